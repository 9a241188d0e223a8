#include "list.h"  // here
int length() { return 0; }
