// expect: ok
#include <cstdio>
#include <memory>
#include <vector>
struct Tag {
  int id;
  Tag(int id) : id(id) { std::printf("make %d\n", id); }
  Tag(const Tag& other) : id(other.id + 100) { std::printf("copy %d\n", id); }
  ~Tag() { std::printf("end %d\n", id); }
  explicit operator bool() const { return id % 10 != 3; }
};
struct Point {
  int x, y;
};
Tag retry() {
  int tries = 0;
again:
  Tag result(10 + tries);
  if (++tries < 3) goto again;
  return result;
}
Point skipped() {
  goto fill;
  Point p;
fill:
  p.x = 1;
  p.y = 2;
  return p;
}
template <class T>
int find(const std::vector<std::vector<T>>& rows, T wanted) {
  int seen = 0;
  for (const auto& row : rows) {
    Tag guard(20);
    for (T value : row) {
      if (value == wanted) goto found;
      ++seen;
    }
  }
  return -1;
found:
  return seen;
}
void copy(char* to, const char* from, int count) {
  int turns = (count + 2) / 3;
  switch (count % 3) {
    case 0:
      do {
        *to++ = *from++;
        case 2:
          *to++ = *from++;
        case 1:
          *to++ = *from++;
      } while (--turns > 0);
  }
  *to = 0;
}
int main() {
  Tag first = retry();
  std::printf("%d %d\n", skipped().y, find<int>({{1, 2}, {3, 4}}, 4));
  int i = 0;
  goto inside;
  while (i < 3) {
    int scratch;
    std::puts("top");
  inside:
    scratch = i++;
    Tag t(30 + scratch);
  }
  {
    Tag outer(40);
    try {
      auto p = std::make_shared<Tag>(41);
      if (i == 3) goto left;
    } catch (...) {
    }
    std::puts("not here");
  }
left:
  try {
    throw Tag(50);
  } catch (const Tag&) {
    if (++i < 6) goto left;
  }
  if (i == 0) {
  other:
    std::puts("other");
  } else {
    Tag t(60);
    goto other;
  }
  char text[9];
  copy(text, "abcde", 5);
  std::puts(text);
  for (int n = 70; Tag t = n; std::printf("next %d\n", t.id), ++n) {
    Tag body(n + 10);
    if (n == 71) continue;
    for (int k = 2; int left = k; k = left - 1) std::printf("k %d\n", k);
  }
  switch (i)
  case 6:
    std::puts("six");
  switch (i) {
    int unset;
    default:
      goto six;
    case 1:
      break;
    case 2:
    six:
      unset = 6;
      std::printf("%d\n", unset);
  }
  [] { goto left; left: std::puts("a lambda has its own labels"); }();
}
