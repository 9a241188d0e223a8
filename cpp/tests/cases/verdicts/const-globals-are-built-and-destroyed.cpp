// expect: ok
// never: \w
#include <deque>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <string>
#include <vector>
using namespace std;

struct C {
  int n;
  C() {
    n = 1;
    n++;
  }
  ~C() { n = 0; }
};
const C c;
const string s = "a string that is long enough";
const vector<int> v{1, 2};
const map<int, int> m{{1, 2}};
const shared_ptr<int> p = make_shared<int>(1);
struct M {
  mutable int k = 0;
};
const M mm;
int x;
int* const px = &x;
const function<int()> fn = [n = 0]() mutable { return ++n; };
const deque<int> dq{1};
const unique_ptr<int> up;
const C cs[2];

int main() {
  auto q = p;
  *q = 2;
  mm.k++;
  *px = 3;
  fn();
  cout << c.n << s << v[1] << m.at(1) << *p << fn() << *dq.begin();
  static const string l = "x";
  cout << l;
}
