// expect: ok
#include <iostream>
#include <string>
int main() {
  std::string word = "pointer", other = "appoint";
  std::cout << word.compare(0, 5, other, 2, 5) << (word.compare(0, 6, other, 2) > 0) << (word.compare(1, 2, other, 2, 2) < 0)
            << word.compare(0, 2, "post", 2) << "\n";
}
