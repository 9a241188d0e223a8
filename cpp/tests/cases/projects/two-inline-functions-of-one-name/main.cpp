// expect: ok
#include <iostream>
inline int limit() { return 2; }  // guilty
int theirs();
int main() { std::cout << limit() << theirs() << "\n"; }
