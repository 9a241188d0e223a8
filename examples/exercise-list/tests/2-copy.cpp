// A copy has nodes of its own, in the same order.
// points: 2
#include "list.h"

int main() {
  List a;
  a.push(1);
  a.push(2);
  List b = a;
  b.push(3);
  a.print();
  b.print();
}
