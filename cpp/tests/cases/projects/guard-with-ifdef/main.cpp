// expect: compile-error
// fixed: #ifndef
#include "stack.h"
int main() {
  Stack stack;  // here
}
