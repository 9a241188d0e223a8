// expect: compile-error
// fixed: List::size
struct List {
  int size() const;
};
int size() const { return 0; }  // here
int main() { return List().size(); }
