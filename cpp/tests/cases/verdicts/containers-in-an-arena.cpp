// expect: ok
// never: \w
// A buffer goes back to the program whole, and its capacity is what was asked for, whatever block it lies in.
#include <cstdio>
#include <cstring>
#include <new>
#include <string>
#include <vector>
alignas(16) char arena[8192];
size_t used;
struct Free {
  Free* next;
};
Free* freed;
void* operator new(size_t n) {
  printf("+%zu ", n);
  void* p = arena + used;
  used += (n + 15) / 16 * 16 + 16;
  return p;
}
void operator delete(void* p) noexcept {
  printf("- ");
  memset(p, 0, 16);
  ((Free*)p)->next = freed;
  freed = (Free*)p;
}
int main() {
  std::vector<int> v;
  for (int i = 0; i < 5; i++) v.push_back(i);
  v.clear();
  std::string a(20, 'a'), b(40, 'b');
  a = std::move(b);
  b += "x";
  a.clear();
  a += "q";
  puts(b.c_str());
  printf("%zu %zu\n", a.capacity(), b.capacity());
  std::vector<int> w{1};
  printf("%d\n", w[0]);
}
