// expect: leak 3
// says: overwritten before its destructor has run
#include <memory>
#include <new>
#include <string>
using namespace std;

template <class T>
struct Vec {
  T* d = (T*)::operator new(4 * sizeof(T));
  size_t n = 0;
  void push(const T& x) { new (d + n++) T(x); }
  void pop() { --n; }
  ~Vec() {
    destroy(d, d + n);
    ::operator delete(d);
  }
};

int main() {
  Vec<string> v;
  for (int i = 0; i < 3; i++) {
    v.push(string(20, 'a'));
    v.pop();
  }
}
