#include "list.h"
inline int List::size() { return 0; }  // cause
