// expect: compile-error
// says: include each other
#include "a.h"
int main() {}
