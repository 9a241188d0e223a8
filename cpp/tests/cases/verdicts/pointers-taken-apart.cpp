// expect: ok
// never: \w
#include <cstdint>
#include <cstring>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int one() { return 1; }
int two() { return 2; }
struct V {
  virtual int f() { return 3; }
};
void sw(void* a, void* b, size_t n) {
  char *x = (char*)a, *y = (char*)b;
  for (; n--; x++, y++) {
    *x ^= *y;
    *y ^= *x;
    *x ^= *y;
  }
}

int main() {
  int (*a)() = one, (*b)() = two;
  sw(&a, &b, sizeof a);
  cout << a() << b();
  int *p = new int[2]{5, 6}, *q = p + 1;
  sw(&p, &q, 8);
  cout << *p;
  delete[] q;
  unsigned h = 0;
  for (int i = 0; i < 8; i++) h += ((unsigned char*)&a)[i];
  vector<char> buf(8);
  memcpy(buf.data(), &a, 8);
  vector<char> b2;
  for (char c : buf) b2.push_back(c);
  memcpy(&b, b2.data(), 8);
  cout << b();
  string s((char*)&a, 8);
  memcpy(&b, s.data(), 8);
  cout << b();
  cout << memcmp(&a, &b, 8);
  uint32_t half[2];
  memcpy(half, &a, 8);
  swap(half[0], half[1]);
  swap(half[0], half[1]);
  memcpy(&b, half, 8);
  cout << b();
}
