// expect: ok
// never: \w
#include <deque>
#include <iostream>
#include <list>
#include <set>
#include <string>
#include <vector>
using namespace std;

template <class Container>
void eraseBothWays(Container all) {
  erase_if(all, [](char c) { return c == 'a'; });
  for (auto it = all.begin(); it != all.end();) it = *it == 'c' ? all.erase(it) : next(it);
  for (char c : all) cout << c;
}

int main() {
  eraseBothWays(string("abc"));
  eraseBothWays(vector<char>{'a', 'b', 'c'});
  eraseBothWays(deque<char>{'a', 'b', 'c'});
  eraseBothWays(list<char>{'a', 'b', 'c'});
  eraseBothWays(set<char>{'a', 'b', 'c'});
}
