// expect: ok
// never: \w
#include <algorithm>
#include <iostream>
#include <list>
#include <vector>
using namespace std;

int main() {
  vector<int> v{1, 2, 3, 4};
  for (int i = v.size() - 1; i >= 0; i--)
    if (v[i] % 2 == 0) v.erase(v.begin() + i);
  for (auto it = v.rbegin(); it != v.rend();)
    if (*it == 3) it = decltype(it)(v.erase(next(it).base()));
    else ++it;
  cout << v.size();
  list<int> l{1, 2, 3};
  for (int x : l)
    if (x == 1) l.remove(2);
  for (auto it = l.begin(); it != l.end();) l.erase(it++);
  vector<int> c{1, 2};
  for (int x : vector<int>(c)) c.erase(c.begin());
}
