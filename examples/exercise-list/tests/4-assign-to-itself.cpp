// `a = a` changes nothing.
#include "list.h"

int main() {
  List a;
  a.push(1);
  a = a;
  a.print();
}
