// expect: ok
// says: no file `scores.txt`
#include <cstdio>
#include <fstream>
#include <iostream>
int main() {
  std::ifstream in("scores.txt");  // guilty
  int n = 4;
  in >> n;
  std::cout << !in << in.is_open() << n << !std::ofstream("nowhere/out.txt") << !std::fstream("new.txt")
            << !fopen("scores.txt", "r") << '\n';
}
