// expect: compile-error
// fixed: #include "tree.h"
#include <iostream>
int main() {
  Tree tree;  // here
}
