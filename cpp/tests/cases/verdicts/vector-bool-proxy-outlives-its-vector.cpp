// expect: use-after-free
#include <iostream>
#include <vector>
using namespace std;

int main() {
  auto b = vector<bool>(2)[0];
  cout << b;  // here
}
