// expect: ok
struct W;
struct S {
  explicit S(int* p) { delete p; }
  S(const W&) {}
};
struct W {
  W(const S&) {}
};
int main() { S s{new int(1)}; }
