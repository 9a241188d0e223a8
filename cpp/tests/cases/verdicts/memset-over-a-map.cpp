// expect: ok
// says: `memset` overwrites the bytes of `s.m`
// libstdc++ crashes on the insertion.
#include <cstring>
#include <map>
using namespace std;

struct S {
  int n;
  map<int, int> m;
};

int main() {
  S s;
  memset(&s, 0, sizeof s);  // guilty
  s.m[1] = 2;
}
