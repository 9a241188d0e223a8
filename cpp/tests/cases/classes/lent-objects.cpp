// expect: leak 1
// The stack does not own the pets, and `main` has a leak of its own. The stack can only be moved.
#include <iostream>
#include <utility>

struct Pet {
  int age;
};

template <typename T>
class Stack {
 public:
  Stack() : items(new T[8]) {}
  Stack(Stack&& other) : items(other.items), top(other.top) {
    other.items = nullptr;  // without: move
  }
  Stack& operator=(Stack&& other) {
    std::swap(items, other.items);
    std::swap(top, other.top);  // without: move-assign
    return *this;
  }
  ~Stack() { delete[] items; }  // without: destroy

  void push(T item) { items[++top] = item; }
  T pop() { return items[top--]; }

 private:
  T* items;
  int top = -1;
};

int main() {
  new Pet{1};  // here
  Stack<Pet*> pets;
  pets.push(new Pet{3});
  pets.push(new Pet{4});
  for (int i = 0; i < 2; ++i) {
    Pet* pet = pets.pop();
    std::cout << pet->age << "\n";
    delete pet;
  }
}
