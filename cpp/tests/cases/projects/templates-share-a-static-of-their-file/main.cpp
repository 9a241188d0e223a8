// expect: compile-error
// if fixed: this fix would give each file its own count
#include "box.h"
int main() {
  return Box<int>().use();  // here
}
