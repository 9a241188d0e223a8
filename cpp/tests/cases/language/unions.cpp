// expect: ok
// A text that keeps short contents inside itself, in an anonymous union; and a named union.
#include <cstdio>
#include <cstring>

class Text {
  bool isShort;
  union {
    char inside[12];
    struct {
      char* data;
      int length;
    } outside;
  };

 public:
  Text(const char* text) : isShort(std::strlen(text) < sizeof inside) {
    if (!isShort) outside = {new char[std::strlen(text) + 1], int(std::strlen(text))};
    std::strcpy(isShort ? inside : outside.data, text);
  }
  ~Text() {
    if (!isShort) delete[] outside.data;
  }
  const char* get() const { return isShort ? inside : outside.data; }
};

union Number {
  int whole;
  double real = 2.5;
  Number* next;
};
struct Tagged {
  char tag;
  union {
    short small;
    long large;
  };
  int after;
};

int main() {
  Text brief("brief"), lengthy("too long to fit inside");
  std::printf("%s, %s, %zu\n", brief.get(), lengthy.get(), sizeof(Text));
  Number first{1}, second{}, third{.next = &first}, copy = third;
  Tagged tagged{'s', 3, 4};
  std::printf("%g %d %d %d %zu\n", second.real, copy.next->whole, tagged.small, tagged.after, sizeof tagged);
}
