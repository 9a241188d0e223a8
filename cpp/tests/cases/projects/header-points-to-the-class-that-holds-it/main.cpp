// expect: compile-error
// fixed: struct Owner;
#include "pet.h"
#include "owner.h"
int main() { Owner owner; }
