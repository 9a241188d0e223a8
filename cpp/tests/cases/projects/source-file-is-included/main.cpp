// expect: compile-error
// says: also built on its own
// fixed: "list.h"[^$]*"list.h"
#include "list.cpp"  // here
int main() { return length(); }
