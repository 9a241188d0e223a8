// expect: ok
// A copy has less room and its own number, and an assignment keeps the old storage if it can.
#include <iostream>

namespace course {

class Vector {
 public:
  explicit Vector(int room = 2) : data(new int[room]), room(room) {}
  Vector(const Vector& other) : Vector(other.size + 1) {
    size = other.size;
    for (int i = 0; i < size; ++i) data[i] = other.data[i];  // without: copy
  }
  Vector& operator=(const Vector& other) {
    if (room < other.size) {
      delete[] data;  // without: assign
      data = new int[other.room];
      room = other.room;  // without: assign
    }
    size = other.size;  // without: assign
    for (int k = 0; k < other.size; ++k) data[k] = other.data[k];
    return *this;
  }
  ~Vector() { delete[] data; }

  void push(int value) {
    if (size == room) {
      int* larger = new int[room *= 2];
      for (int i = 0; i < size; ++i) larger[i] = data[i];
      delete[] data;
      data = larger;
    }
    data[size++] = value;
  }
  int pop() { return data[--size]; }

 private:
  static inline int made = 0;
  int* data;
  int room;
  int size = 0;
  int serial = ++made;
};

}  // namespace course

int main() {
  course::Vector* numbers = new course::Vector;
  for (int i = 1; i < 7; ++i) numbers->push(i * 10);
  std::cout << numbers->pop() + numbers->pop() << "\n";
  numbers->push(7000);
  delete numbers;
}
