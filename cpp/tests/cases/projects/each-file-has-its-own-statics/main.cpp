// expect: ok
#include <iostream>
#include "tally.h"
static int helper() { return 2; }
namespace {
struct Local {
  int n = 7;
};
}  // namespace
int main() {
  int STEP = bump() + bump();
  std::cout << made << " " << seen << " " << mine << " " << calls<int>() << " " << helper() << " " << Local().n << " " << STEP << "\n";
}
