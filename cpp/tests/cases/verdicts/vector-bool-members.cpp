// expect: ok
// never: \w
#include <algorithm>
#include <cstdio>
#include <iostream>
#include <iterator>
#include <map>
#include <numeric>
#include <stack>
#include <stdexcept>
#include <vector>
using namespace std;

int main() {
  vector<bool> v(3);
  cout << sizeof v << v.capacity();
  for (auto b : v) b = true;
  v[1] = false;
  v.push_back(v[1]);
  v[0].flip();
  swap(v[0], v[2]);
  for (bool b : v) cout << b;
  sort(v.begin(), v.end());
  reverse(v.begin(), v.end());
  cout << count(v.begin(), v.end(), true);

  const vector<bool> c = v;
  auto x = c[0];
  cout << x << (c == v) << c.back() << *c.rbegin() << *v.rbegin();
  v.resize(70, true);
  cout << v.capacity();
  v.assign(2, false);
  v.insert(v.begin(), true);
  v.erase(v.begin() + 1);
  v.flip();
  fill(v.begin(), v.begin() + 1, true);
  v.pop_back();
  v.shrink_to_fit();
  cout << v.capacity() << v.front();

  vector<vector<bool>> g(2, vector<bool>(2, true));
  g[0][1] = !g[1][0];
  if (g[0][0] && !g[0][1]) cout << "y";
  vector<bool> l{true, false};
  l = {false};
  cout << l.size() << accumulate(c.begin(), c.end(), 0) << (find(c.begin(), c.end(), false) - c.begin()) << all_of(l.begin(), l.end(), [](bool b) { return b; });

  try {
    l.at(4);
  } catch (out_of_range& e) {
    cout << e.what();
  }
  int n = l[0] + 1;
  l[0] = 5;
  cout << (l[0] ? "t" : "f") << n << (l[0] == true) << (l[0] == c[0]) << (l[0] != v[0]) << *max_element(v.begin(), v.end());
  printf("%d", (int)l[0]);
  vector<bool> m = move(l);
  swap(m, l);
  l[0] = l[0] | false;
  erase(l, true);
  cout << l.empty();
  vector<int> is{0, 2};
  vector<bool> fi(is.begin(), is.end());
  cout << fi[1];
  map<int, vector<bool>> mm;
  mm[1].emplace_back(true);
  cout << mm[1][0];
  copy(fi.begin(), fi.end(), back_inserter(l));
  cout << l.size();
  stack<bool, vector<bool>> pending;
  pending.emplace(false);
  pending.top() = true;
  cout << pending.top();
}
