// expect: compile-error
template <class T>
class P {
  template <class T>  // here
  friend class P;
};
int main() { P<int> p; }
