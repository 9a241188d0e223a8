// expect: ok
// never: \w
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <new>
#include <string>
#include <string_view>
using namespace std;

struct S {
  string n;
  int k[4];
};
struct P {
  int a;
  char b[4];
  string_view v;
};

int main() {
  S s;
  memset(s.k, 0, sizeof s.k);
  P p;
  memset(&p, 0, sizeof p);
  memset(&p, 0, sizeof p);
  S* r = (S*)calloc(1, sizeof(S));
  memset(r, 0, sizeof(S));
  new (r) S;
  r->~S();
  memset(r, 0, sizeof(S));
  free(r);
  string t(4, 'a');
  memset(t.data(), 'b', 4);
  cout << t;
}
