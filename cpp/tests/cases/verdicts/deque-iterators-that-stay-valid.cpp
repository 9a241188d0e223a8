// expect: ok
// never: \w
#include <algorithm>
#include <deque>
#include <iostream>
#include <iterator>
using namespace std;

int main() {
  deque<int> d{1, 2, 3};
  int& r = d[1];
  for (int i = 0; i < 40; i++) {
    d.push_back(i);
    d.push_front(i);
  }
  cout << r;

  auto it = d.begin() + 5;
  auto e = d.end();
  d.pop_front();
  cout << *it << (e - it);
  d.pop_back();
  cout << *it;

  deque<int> o{9};
  d.swap(o);
  cout << *it << *++it;
  deque<int> m = move(o);
  cout << *it;

  for (auto i = m.begin(); i != m.end();)
    if (*i % 2) i = m.erase(i);
    else ++i;

  sort(m.begin(), m.end());
  m.erase(unique(m.begin(), m.end()), m.end());
  m.insert(m.begin() + 2, {7, 8});
  m.insert(m.end(), 2, 5);

  copy(d.begin(), d.end(), inserter(m, m.begin() + 1));
  m.resize(15);
  erase(m, 8);
  m.erase(m.begin() + 1, m.begin() + 3);

  for (auto i = m.rbegin(); i != m.rend(); ++i) cout << *i << ' ';
  m = d;
  m.clear();
  m.push_front(1);
  cout << m.front() << sizeof m << sizeof it;
  deque<int> z;
  cout << (z.begin() == z.end());
  z.assign(3, 4);
  z.emplace(z.begin() + 1, 3);
  cout << z[1];
}
