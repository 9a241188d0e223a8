// Empty lists are copied and assigned too.
#include "list.h"

int main() {
  const List none;
  List a = none;
  a.push(1);
  a = none;
  a.print();
}
