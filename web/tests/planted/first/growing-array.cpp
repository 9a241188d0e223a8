#include <iostream>
using namespace std;

class IntArray {
  int* data;
  int size;
  int capacity;

  void grow() {
    capacity = capacity * 2;
    int* bigger = new int[capacity];
    for (int i = 0; i < size; i++) {
      bigger[i] = data[i];
    }
    delete[] data;
    data = bigger;
  }

 public:
  IntArray() : size(0), capacity(2) { data = new int[capacity]; }

  IntArray(const IntArray& other) {
    size = other.size;
    capacity = other.capacity;
    data = new int[capacity];
    for (int i = 0; i < size; i++) {
      data[i] = other.data[i];
    }
  }

  IntArray(IntArray&& other) : data(other.data), size(other.size), capacity(other.capacity) {
    other.data = nullptr;
    other.size = 0;
  }

  ~IntArray() { delete[] data; }

  IntArray& operator=(const IntArray& other) {
    if (this == &other) return *this;
    delete[] data;
    size = other.size;
    capacity = other.capacity;
    data = new int[capacity];
    for (int i = 0; i < size; i++) {
      data[i] = other.data[i];
    }
    return *this;
  }

  void push(int value) {
    if (size == capacity) grow();
    data[size] = value;
    size++;
  }

  int pop() {
    size--;
    return data[size];
  }

  void insertAt(int index, int value) {
    if (size == capacity) grow();
    for (int i = size; i > index; i--) {
      data[i] = data[i - 1];
    }
    data[index] = value;
    size++;
  }

  void removeAt(int index) {
    for (int i = index; i < size - 1; i++) {
      data[i] = data[i + 1];
    }
    size--;
  }

  int& at(int index) { return data[index]; }
  int length() const { return size; }
};

void print(IntArray& numbers) {
  for (int i = 0; i < numbers.length(); i++) {
    cout << numbers.at(i) << " ";
  }
  cout << endl;
}

int main() {
  IntArray numbers;
  for (int i = 1; i <= 4; i++) numbers.push(i * 10);
  numbers.insertAt(0, 5);
  print(numbers);
  IntArray copy = numbers;
  for (int i = 1; i <= 3; i++) copy.push(i);
  print(copy);
  copy.removeAt(2);
  cout << copy.pop() << endl;
  IntArray other;
  other = copy;
  IntArray& same = other;
  other = same;
  other.push(7);
  other.push(8);
  IntArray moved = std::move(other);
  moved.push(9);
  print(moved);
  print(other);
  print(numbers);
}
