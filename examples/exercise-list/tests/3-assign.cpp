// Assignment deletes the old nodes.
// points: 2
#include "list.h"

int main() {
  List a, b;
  a.push(1);
  a.push(2);
  b.push(3);
  b = a;
  b.print();
}
