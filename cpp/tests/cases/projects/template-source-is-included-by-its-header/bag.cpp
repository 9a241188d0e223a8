#ifndef BAG_CPP
#define BAG_CPP
#include "bag.h"
template <class T>
T Bag<T>::take() { return item; }
#endif
