// expect: compile-error
// fixed: #pragma once
#include "node.h"  // cause
#include "list.h"
int main() { List list; }
