// expect: use-after-free
using namespace std;

void cp(void* d, const void* s, size_t n) {
  char* x = (char*)d;
  const char* y = (const char*)s;
  while (n--) *x++ = *y++;
}

int main() {
  int *p = new int, *q;
  cp(&q, &p, 8);
  delete p;
  *q = 1;  // here
}
