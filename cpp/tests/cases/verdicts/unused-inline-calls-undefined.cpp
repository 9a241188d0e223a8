// expect: ok
#include <cstdio>
struct Meter {
  int calibrate();                         // not written yet
  int corrected() { return calibrate(); }  // never called
  int plain() { return 3; }
};
int main() { std::printf("%d\n", Meter().plain()); }
