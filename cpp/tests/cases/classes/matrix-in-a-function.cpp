// expect: ok
// It has no default constructor, and `main` leaves the building to another function.
#include <iostream>

class Matrix {
 public:
  Matrix(int rows, int columns) : rows(rows), columns(columns) { allocate(); }
  Matrix(const Matrix& other) : Matrix(other.rows, other.columns) { fill(other); }  // without: copy
  Matrix& operator=(const Matrix& other) {
    if (this == &other) return *this;  // without: self-assign
    release();                         // without: assign
    rows = other.rows;
    columns = other.columns;  // without: assign
    allocate();
    fill(other);
    return *this;
  }
  ~Matrix() { release(); }

  double& at(int row, int column) { return cells[row][column]; }

 private:
  void allocate() {
    cells = new double*[rows];
    for (int row = 0; row < rows; ++row) cells[row] = new double[columns]();
  }
  void release() {
    for (int row = 0; row < rows; ++row) delete[] cells[row];  // without: destroy
    delete[] cells;
  }
  void fill(const Matrix& other) {
    for (int i = 0; i < rows * columns; ++i) at(i / columns, i % columns) = other.cells[i / columns][i % columns];
  }

  int rows;
  int columns;
  double** cells;
};

void testMatrix(int height) {
  Matrix m(height, 2);
  m.at(0, 0) = 1.5;
  m.at(2, 1) = 4;
  std::cout << m.at(2, 1) << "\n";
}

int main() { testMatrix(3); }
