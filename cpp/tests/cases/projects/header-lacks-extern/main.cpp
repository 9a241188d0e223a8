// expect: compile-error
// fixed: extern int total
#include "total.h"
int total = 0;  // here
int main() {}
