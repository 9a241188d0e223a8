typedef int Item;
#include "stack.h"
int Stack::size() { return count; }
