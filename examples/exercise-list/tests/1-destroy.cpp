// A list deletes all its nodes.
#include "list.h"

int main() {
  List a;
  a.push(1);
  a.push(2);
}
