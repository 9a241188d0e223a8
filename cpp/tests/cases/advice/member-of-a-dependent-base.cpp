// expect: compile-error
// fixed: this->size
template <class T>
struct Bag {
  int size = 0;
};
template <class T>
struct Stack : Bag<T> {
  bool isEmpty();
};
template <class T>
bool Stack<T>::isEmpty() {
  return size == 0;  // here
}
int main() { Stack<int> stack; }
