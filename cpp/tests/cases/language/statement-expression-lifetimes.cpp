// expect: ok
#include <cstdio>
#include <memory>
#include <string>
struct Tag {
  int id;
  Tag(int id) : id(id) { std::printf("make %d\n", id); }
  Tag(const Tag& other) : id(other.id + 100) { std::printf("copy %d\n", id); }
  Tag(Tag&& other) : id(other.id + 200) { std::printf("move %d\n", id); }
  ~Tag() { std::printf("end %d\n", id); }
};
#define MAX(a, b) ({ __typeof__(a) left = (a); auto right = (b); left > right ? left : right; })
#define TRY(p) ({ auto checked = (p); if (!checked) return -1; *checked; })
int sum(const Tag& a, Tag b, int c) { return a.id + b.id + c; }
int twice(std::shared_ptr<int> p) { return Tag(7).id + TRY(p) * 2; }
Tag made(bool early) {
  Tag result(20);
  return ({ Tag inner(21); if (early) return result; inner; });
}
template <class T>
T larger(T a, T b) { return MAX(a, b); }
struct Holder {
  Tag tag;
  int n;
  Holder(int k) : tag(({ Tag local(k); Tag(k + 1); })), n(({ int square = k * k; square; })) {}
};
int main() {
  Tag copied = ({ Tag a(1); Tag b(2); a; });
  Tag moved = ({ Tag a(3); std::move(a); });
  const Tag& kept = ({ Tag a(4); Tag(Tag(5).id + 1); });
  ({ Tag a(8); a; });
  ({ std::puts("void"); });
  ({});
  std::printf("%d\n", sum(({ Tag a(9); a; }), ({ Tag b(10); b;; }), ({ Tag c(11); ({ Tag d(12); c.id + d.id; }); })));
  std::printf("%d\n", twice(std::make_shared<int>(4)));
  std::printf("%d\n", twice(nullptr));
  made(true);
  made(false);
  for (int i = 0; i < 5; ++i) {
    int n = Tag(30).id + ({ Tag t(31 + i); if (i == 0) continue; if (i == 2) break; i; });
    std::printf("turn %d\n", n);
  }
  try {
    sum(Tag(40), ({ Tag t(41); throw t.id; t; }), 0);
  } catch (int id) {
    std::printf("caught %d\n", id);
  }
  int left = 3;
  while (({ Tag t(50); --left; })) std::printf("left %d\n", left);
  std::printf("%d %s\n", 1 + MAX(2, 9) * larger(4, 3), larger<std::string>("a", "b").c_str());
  std::printf("%d\n", 100 + ({ int total = 0; for (int i = 0; i < 4; ++i) switch (i) { case 1: break; default: total += i; } total; }));
  std::printf("%d\n", ({ int r; try { throw 5; } catch (int k) { r = k; } r; }));
  std::printf("%s %zu\n", ({ "text"; }), sizeof(({ char c[9]; c; })));
  Holder holder(60);
  auto add = [&](int k) { return ({ int both = k + left; both + holder.n; }); };
  std::printf("%d %d\n", add(1), ({ Tag t(70); t; }).id);
  left = Tag(80).id + ({ Tag t(81); if (left == 0) goto out; 1; });
out:
  std::puts("out");
}
