// expect: ok
#include <iostream>
#include "log.h"
struct Service {
  Log& log;
} service{shared};
int main() { std::cout << service.log.level << service.log.lines << "\n"; }
