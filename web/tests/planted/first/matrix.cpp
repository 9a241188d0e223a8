#include <iostream>
#include <utility>

class Matrix {
 public:
  Matrix(int r, int c) : rows(r), cols(c) { allocate(); }

  Matrix(const Matrix& m) : rows(m.rows), cols(m.cols) {
    allocate();
    for (int r = 0; r < rows; ++r) {
      for (int c = 0; c < cols; ++c) {
        cell[r][c] = m.cell[r][c];
      }
    }
  }

  Matrix(Matrix&& m) noexcept : rows(m.rows), cols(m.cols), cell(m.cell) {
    m.cell = nullptr;
    m.rows = 0;
  }

  Matrix& operator=(Matrix m) {
    std::swap(rows, m.rows);
    std::swap(cols, m.cols);
    std::swap(cell, m.cell);
    return *this;
  }

  ~Matrix() {
    for (int r = 0; r < rows; ++r) {
      delete[] cell[r];
    }
    delete[] cell;
  }

  double& operator()(int r, int c) { return cell[r][c]; }

  Matrix transposed() const {
    Matrix t(cols, rows);
    for (int r = 0; r < rows; ++r) {
      for (int c = 0; c < cols; ++c) {
        t.cell[c][r] = cell[r][c];
      }
    }
    return t;
  }

  void deleteRow(int which) {
    delete[] cell[which];
    for (int r = which + 1; r < rows; ++r) {
      cell[r - 1] = cell[r];
    }
    --rows;
  }

  void addColumn(double fill) {
    for (int r = 0; r < rows; ++r) {
      double* wider = new double[cols + 1];
      for (int c = 0; c < cols; ++c) {
        wider[c] = cell[r][c];
      }
      wider[cols] = fill;
      delete[] cell[r];
      cell[r] = wider;
    }
    ++cols;
  }

  void display() const {
    for (int r = 0; r < rows; ++r) {
      for (int c = 0; c < cols; ++c) {
        std::cout << cell[r][c] << '\t';
      }
      std::cout << '\n';
    }
  }

 private:
  void allocate() {
    cell = new double*[rows];
    for (int r = 0; r < rows; ++r) {
      cell[r] = new double[cols]();
    }
  }

  int rows;
  int cols;
  double** cell;
};

int main() {
  Matrix a(2, 3);
  a(0, 1) = 1.5;
  a(1, 2) = 4;
  Matrix b = a;
  b.addColumn(9);
  a = b.transposed();
  a.deleteRow(1);
  Matrix c = std::move(a);
  c.display();
  b.display();
}
