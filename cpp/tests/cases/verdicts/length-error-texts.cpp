// expect: ok
// never: \w
#include <cstdio>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>
using namespace std;

template <class F>
void t(F f) {
  try {
    f();
  } catch (length_error& e) {
    puts(e.what());
  }
}

int main() {
  string s = "a";
  vector<int> v{1};
  size_t n = -1;
  t([&] { s.append(n, 'x'); });
  t([&] { s.reserve(n); });
  t([&] { string(n, 'x'); });
  t([&] { s.assign(n, 'x'); });
  t([&] { s.insert(0, n, 'x'); });
  t([&] { s.resize(n); });
  t([&] { s.append("a", n); });

  t([&] { v.resize(n); });
  t([&] { v.resize(n, 1); });
  t([&] { v.insert(v.end(), n, 1); });
  t([&] { v.assign(n, 1); });
  t([&] { v.reserve(n); });
  cout << s.max_size() << ' ' << v.max_size() << ' ' << vector<bool>().max_size();
}
