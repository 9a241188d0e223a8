// expect: ok
#include <iostream>
#include "bag.h"
int main() { std::cout << Bag<int>{7}.take() << "\n"; }
