#pragma once
#include "ptr.h"
inline int start = 4;
int twice(int value);
struct Node {
  int value;
  __rt::Ptr<Node> next;
};
