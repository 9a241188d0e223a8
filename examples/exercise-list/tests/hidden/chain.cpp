// A list of what is read, assigned twice in a row.
// points: 2
#include "list.h"

int main() {
  List a, b;
  {
    List read;
    for (int n; std::cin >> n;) read.push(n);
    a = b = read;
  }
  a.push(9);
  a.print();
  b.print();
}
