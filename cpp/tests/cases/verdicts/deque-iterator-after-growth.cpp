// expect: use-after-free
// says: no longer valid
#include <deque>
#include <iostream>
using namespace std;

int main() {
  deque<int> d{1};
  auto it = d.begin();
  for (int i = 0; i < 2000; i++) d.push_back(i);
  cout << *(it + 200);  // here
}
