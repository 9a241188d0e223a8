// expect: ok
// never: \w
#include <iostream>
#include <memory>
#include <optional>
#include <vector>
using namespace std;

struct N {
  N* next = nullptr;
  int v = 0;
  N& self() { return *this; }
};
void take(N*& p) {}
void cr(N* const& p) {}
template <class T>
void fw(T&& x) {}
void fn() {}

int main() {
  N* p = nullptr;
  take(p);
  cr(nullptr);
  fw(p);
  fw(nullptr);
  fw(fn);
  N*& r = p;
  vector<N*> v{nullptr};
  for (auto& x : v) take(x);
  N* q = *v.begin();
  auto [a, b] = pair<N*, int>{};
  int arr[2];
  int* e = &arr[2];
  shared_ptr<N*> sp = make_shared<N*>();
  take(*sp);
  optional<N*> o = p;
  take(*o);
  auto lam = [&r, &p] { return r == p; };
  cout << lam();
}
