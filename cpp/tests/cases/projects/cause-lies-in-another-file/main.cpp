// expect: use-after-free
#include "list.h"
int main() {
  List list;
  list.push(1);
  int& first = list.front();
  list.pop();
  return first;  // here
}
