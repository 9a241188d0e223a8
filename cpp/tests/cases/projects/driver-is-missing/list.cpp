// expect: compile-error
// says: No file has a function `main`
#include "list.h"
void List::clear() {}
