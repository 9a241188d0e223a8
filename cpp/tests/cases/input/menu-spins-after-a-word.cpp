// expect: limit
// says: trying to read after a read has failed.*`"quit"` is not a number
#include <iostream>
int main() {
  int choice = 1;
  while (choice != 9) {
    std::cerr << "1. Add a name to the list\n2. Remove a name from the list\n3. Show the list\n9. Quit\nYour choice: ";
    std::cin >> choice;  // cause
  }
}
