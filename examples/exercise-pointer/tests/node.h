#include <cassert>
#include "counted.h"

struct Node {
  int value;
  Counted<Node> next;
};
