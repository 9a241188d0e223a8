// expect: compile-error
// says: header
// fixed: Box<T>::get
#include "box.h"
int main() {
  Box<int> box{0};
  return box.get();  // here
}
