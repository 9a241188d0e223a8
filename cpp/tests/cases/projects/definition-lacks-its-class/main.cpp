// expect: compile-error
// fixed: List::size
#include "list.h"
int main() {
  return List().size();  // here
}
