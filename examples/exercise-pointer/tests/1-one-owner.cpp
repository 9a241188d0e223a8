// The only owner deletes its object.
#include "node.h"

int main() {
  Counted<int> a = new int(1);
}
