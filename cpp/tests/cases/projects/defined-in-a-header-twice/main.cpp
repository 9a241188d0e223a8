// expect: compile-error
// says: `live`
// fixed: inline int live
// says: extern|inline
#include "count.h"
int main() { add(); }
