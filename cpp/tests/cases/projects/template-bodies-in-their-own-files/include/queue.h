#ifndef QUEUE_H
#define QUEUE_H
template <class T>
struct Queue {
  void add(T value);
  T last;
};
#include "queue.tcc"
#endif
