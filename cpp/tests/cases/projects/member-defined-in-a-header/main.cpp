// expect: compile-error
// fixed: inline int List::size
#include "list.h"
int main() { return List().size(); }
