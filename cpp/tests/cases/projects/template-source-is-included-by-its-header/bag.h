#ifndef BAG_H
#define BAG_H
template <class T>
struct Bag {
  T item;
  T take();
};
#include "bag.cpp"
#endif
