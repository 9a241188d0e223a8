// expect: ok
#include <iostream>
#include <string>
#include <memory>
#include <optional>
using namespace std;
struct T {
  string s;
  T(string text) : s(text) { cout << "+" << s; }
  T(const T& o) : s(o.s + "'") { cout << "+" << s; }
  ~T() { cout << "-" << s; }
};
struct Agg {
  T a;
  T b;
};
int f(bool e) {
  Agg x{T("a"), ({ if (e) return 1; T("b"); })};
  return 0;
}
int g(bool e) {
  T* p = new T(({ T q("q"); if (e) throw 1; q.s; }));
  delete p;
  return 0;
}
int fact(int n) {
  return n < 2 ? 1 : ({ int m = fact(n - 1); static int calls; ++calls; m * n; });
}
struct K {
  int n = 2;
  int m() {
    return ({ auto l = [&] { return ({ int z = n; z + 1; }); }; l() * this->n; });
  }
};
template <class... A>
int sum(A... a) {
  return ({ (a + ...); });
}
constexpr int cx(int n) {
  switch (n) {
    case 1:
      return 5;
    default:
      break;
  }
  return 0;
}
int main() {
  f(false);
  cout << "\n";
  try {
    g(true);
  } catch (int) {
  }
  g(false);
  cout << "\n";
  bool yes = true;
  T t = yes ? ({ T u("u"); u; }) : T("v");
  cout << "\n";
  t = ({ T w("w"); w; });
  cout << "\n";
  yes && ({ T k("k"); true; });
  !yes && ({ T k("no"); true; });
  cout << fact(5) << K().m() << sum(1, 2) << cx(yes) << "\n";
  int arr[({ int k = 2; k; })];
  cout << sizeof arr << ({ arr[0] = 3; arr; })[0] << "\n";
  switch (({ T chosen("s"); 2; })) {
    case 2:
      cout << ({ switch (1) { case 1: break; } 7; });
  }
  do {
    cout << ({ int i = 0; again: if (++i < 3) goto again; i; });
  } while (({ T d("d"); false; }));
  for (char c : ({ string s = "xy"; s; })) cout << c;
  int n = 3;
  {
    int i = 0;
  top:
    T v[0 + 1] = {T("z")};
    int w[n];
    w[0] = i;
    if (++i < 3) goto top;
  }
  auto [p, q] = ({ pair<int, int> r{1, 2}; r; });
  cout << p << q << "\n";
  f(true);
}
