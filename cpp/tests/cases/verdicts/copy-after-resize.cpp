// expect: use-after-free
// says: removed from `v`
#include <iostream>
#include <vector>
using namespace std;

struct P {
  char c;
  int x;
};

int main() {
  vector<P> v(3);
  P* p = &v[2];
  v.resize(1);
  P q = *p;  // here
  cout << q.x;
}
