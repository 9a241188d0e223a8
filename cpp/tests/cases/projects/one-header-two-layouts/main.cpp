// expect: compile-error
// says: laid out in one way
typedef long Item;
#include "stack.h"
int main() { return Stack().size(); }
