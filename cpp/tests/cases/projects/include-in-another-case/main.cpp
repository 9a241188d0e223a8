// expect: compile-error
// says: letter case
// fixed: "List.h"[^$]*"List.h"
#include "list.h"
int main() { return length(); }
