// expect: ok
// never: \w
#include <algorithm>
#include <cstdint>
#include <cstring>
#include <iostream>
using namespace std;

struct R {
  char name[12];
  int* p;
  short k;
};
void sw(void* a, void* b, size_t n) {
  auto *x = (unsigned char*)a, *y = (unsigned char*)b;
  for (size_t i = 0; i < n; i++) {
    unsigned char t = x[i];
    x[i] = y[i];
    y[i] = t;
  }
}
void cp(void* d, const void* s, size_t n) {
  char* x = (char*)d;
  const char* y = (const char*)s;
  while (n--) x[n] = y[n];
}

int main() {
  R a, b;
  strcpy(a.name, "a");
  strcpy(b.name, "bb");
  a.p = new int(1);
  b.p = new int(2);
  a.k = b.k = 0;
  sw(&a, &b, sizeof a);
  cout << a.name << *a.p << *b.p;
  R c;
  cp(&c, &a, sizeof a);
  a.p = nullptr;
  delete c.p;

  char wire[20];
  cp(wire + 1, &b.p, 8);
  b.p = 0;
  int* back;
  memcpy(&back, wire + 1, 8);
  cout << *back;
  int* z;
  for (int i = 0; i < 8; i++) memcpy((char*)&z + i, (char*)&back + i, 1);
  uintptr_t n;
  memcpy(&n, &z, 8);
  cout << (n == (uintptr_t)z) << (*(unsigned char*)&z == (n & 255));
  int* nul = nullptr;
  sw(&nul, &z, 8);
  cout << !z;
  delete nul;
  int l = 4, *pl = &l, *pm;
  copy((char*)&pl, (char*)&pl + 8, (char*)&pm);
  cout << *pm;
  swap_ranges((char*)&pm, (char*)&pm + 8, (char*)&z);
  cout << *z;
}
