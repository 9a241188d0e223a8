// expect: ok
#include <fstream>
#include <iostream>
int main() {
  std::ofstream("n.txt") << "12";
  std::ifstream in("n.txt");
  in.seekg(50);
  int n = 1;
  std::cout << !(in >> std::noskipws >> n) << n << in.eof() << '\n';
}
