// expect: compile-error
// says: include each other
// fixed: struct Owner;
#include "owner.h"
int main() { Owner owner; }
