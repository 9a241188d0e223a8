// expect: ok
// never: \w
#include <algorithm>
#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int main() {
  vector<int> v;
  v.reserve(10);
  for (int i = 0; i < 6; i++) v.push_back(i);
  v.clear();
  v.resize(4);
  v.insert(v.begin() + 1, 3, 7);
  v.pop_back();
  v.insert(v.end(), {1, 2});
  v.assign(9, 2);
  v.assign({1, 2, 3});

  int* p = &v[2];
  v.erase(v.begin());
  v.push_back(8);
  cout << *p;
  v.emplace(v.begin(), 5);
  vector<int> w = v;
  w = {1};
  w = v;
  w.shrink_to_fit();
  w.insert(w.begin(), v.begin(), v.end());

  for (auto it = w.begin(); it != w.end();)
    if (*it == 2) it = w.erase(it);
    else ++it;

  w.erase(remove(w.begin(), w.end(), 3), w.end());
  rotate(w.begin(), w.begin() + 1, w.end());
  for (int x : w) cout << x;
  priority_queue<int> q;
  q.push(1);
  q.push(4);
  q.pop();
  q.push(2);
  cout << q.top();

  vector<vector<string>> g(2);
  g[0].push_back("a");
  g.pop_back();
  g.emplace_back(3, "b");
  g[1].clear();
  g[1].push_back("c");
  g.erase(g.begin());
  cout << g[0][0];

  vector<array<int, 2>> t(2);
  t.pop_back();
  t.push_back({1, 2});
  t.clear();
  t.resize(2);
  cout << t[1][1];
  struct E {};
  vector<E> es(2);
  es.clear();
  es.push_back(E());
  for (E e : es) cout << "e";
}
