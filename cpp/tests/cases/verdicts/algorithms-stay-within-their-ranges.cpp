// expect: ok
// never: \w
#include <algorithm>
#include <iostream>
#include <iterator>
#include <map>
#include <numeric>
#include <set>
#include <string>
#include <vector>
using namespace std;

int main() {
  vector<int> v{5, 3, 1, 4, 2, 9, 8, 7, 6, 0, 15, 13, 11, 14, 12, 19, 18, 17, 16, 10};
  v.push_back(1);
  v.pop_back();
  auto w = v;
  stable_sort(w.begin(), w.end());
  nth_element(v.begin(), v.begin() + 4, v.end());
  copy(w.begin() + 1, w.end(), w.begin());
  copy_backward(w.begin(), w.end() - 1, w.end());
  move(w.begin() + 2, w.end(), w.begin());
  copy(w.begin(), w.begin(), w.end());
  copy_n(v.begin(), 2, w.begin());
  vector<long> l(3);
  copy_n(v.begin(), 3, l.begin());
  make_heap(v.begin(), v.end());
  pop_heap(v.begin(), v.end());
  v.pop_back();
  v.erase(unique(v.begin(), v.end()), v.end());
  partial_sum(w.begin(), w.end(), w.begin());
  next_permutation(v.begin(), v.end());
  copy(w.rbegin(), w.rend(), ostream_iterator<int>(cout, " "));
  for (auto it = v.begin(); it < v.end(); it += 2) cout << *it;
  vector<string> s{"b", "a"}, t;
  move(s.begin(), s.end(), back_inserter(t));
  vector<string> u(make_move_iterator(t.begin()), make_move_iterator(t.end()));
  cout << u[1] << u.rbegin()->size();
  string e;
  copy(e.begin(), e.end(), e.begin());
  string x = "ab";
  cout << equal(x.begin(), x.end(), x.rbegin()) << *max_element(x.begin(), x.end());
  for (auto it = x.end(); it != x.begin();) cout << *--it;
  char z[3] = {};
  copy(x.begin(), x.end(), z);
  cout << z;
  set<int> st{1, 2};
  map<int, int> mp{{1, 2}};
  cout << *st.rbegin() << mp.rbegin()->second;
}
