// expect: compile-error
template <class T>
class P {
  template <class T>
  friend class P;  // here
};
int main() { P<int> p; }
