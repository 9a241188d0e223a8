// expect: ok
// never: \w
#include <deque>
#include <iostream>
#include <stdexcept>
#include <vector>
using namespace std;

struct T {
  T(int x) {
    if (x == 2) throw runtime_error("a message that is quite long");
  }
};

int main() {
  vector<T> v;
  v.reserve(4);
  try {
    v.emplace_back(1);
    v.emplace_back(2);
  } catch (exception& e) {
    cout << e.what();
  }
  v.emplace_back(3);
  try {
    v.emplace_back(2);
  } catch (...) {
  }
  cout << v.size();
  deque<T> d;
  try {
    d.emplace_back(2);
  } catch (...) {
  }
  cout << d.empty() << (d.begin() == d.end());
}
