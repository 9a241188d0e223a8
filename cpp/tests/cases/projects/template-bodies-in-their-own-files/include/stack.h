#pragma once
template <class T>
struct Stack {
  void push(T value);
  T top;
};
#include "stack.tpp"
