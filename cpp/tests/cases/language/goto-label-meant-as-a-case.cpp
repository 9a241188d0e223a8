// expect: ok
// says: `case2` is only a label
// never: `shared` is only a label
#include <cstdio>
int main() {
  for (int choice = 1; choice <= 3; ++choice) {
    switch (choice) {
      case 1:
        goto shared;
      case2:  // guilty
        std::puts("two");
        break;
      case 3:
      shared:
        std::puts("odd");
    }
  }
}
