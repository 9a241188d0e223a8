#include "list.h"
int length() { return 0; }
