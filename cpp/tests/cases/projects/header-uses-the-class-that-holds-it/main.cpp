// expect: compile-error
// says: into a `.cpp` file
// never: Add `#include
#include "owner.h"
int main() { Owner owner; }
