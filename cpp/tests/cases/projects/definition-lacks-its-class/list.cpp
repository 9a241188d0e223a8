#include "list.h"
int size() { return 0; }  // cause
