// expect: ok
// never: \w
#include <deque>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <new>
#include <string>
using namespace std;

template <class T>
struct Vec {
  T* d = nullptr;
  size_t n = 0, c = 0;
  void push(T x) {
    if (n == c) {
      T* e = (T*)::operator new((c = c * 2 + 1) * sizeof(T));
      for (size_t i = 0; i < n; i++) {
        new (e + i) T(move(d[i]));
        d[i].~T();
      }
      ::operator delete(d);
      d = e;
    }
    new (d + n++) T(move(x));
  }
  void pop() { d[--n].~T(); }
  ~Vec() {
    destroy(d, d + n);
    ::operator delete(d);
  }
};

int main() {
  Vec<string> v;
  for (int i = 0; i < 9; i++) {
    v.push(string(i * 4, 'a'));
    if (i % 3 == 0) v.pop();
  }
  Vec<map<int, int>> m;
  m.push({{1, 2}});
  m.push({});
  Vec<deque<int>> q;
  q.push({1});
  q.push({2});
  Vec<function<int()>> f;
  f.push([] { return 1; });
  f.push(nullptr);
  cout << v.d[2] << f.d[0]() << q.d[0][0];
}
