// expect: compile-error
// fixed: \nint peek
class List {
  int size = 0;
  friend int peek(const List& list);
};
int List::peek(const List& list) { return list.size; }  // here
int main() { return peek(List()); }
