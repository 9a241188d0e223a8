#include "box.h"
template <class T>
T Box<T>::get() const { return value; }
