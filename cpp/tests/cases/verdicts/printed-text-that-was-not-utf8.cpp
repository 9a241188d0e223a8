// expect: ok
// says: UTF-8
#include <cstdio>
#include <iostream>
int main() {
  std::cout << (1 + 2) << " n�meros"  // guilty
            << "\n";
  std::printf("�rvore %d\n", 1);
}
