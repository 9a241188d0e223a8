#include "box.h"
#include <string>
template <class T>
int Box<T>::made = 10;
template <class T>
Box<T>::Box(T value) : value(value) { made++; }
template <class T>
Box<T>::~Box() = default;
template <class T>
T Box<T>::get() const { return value; }
template <class T>
T twice(T value) { return value + value; }
template <>
const char* name<int>() { return "int"; }
template class Box<int>;
template class Box<std::string>;
template double twice(double);
