#include "node.h"
struct List {
  Node* head;
};
