#include "box.h"
static int uses = 0;
template <class T>
int Box<T>::use() { return uses++; }
