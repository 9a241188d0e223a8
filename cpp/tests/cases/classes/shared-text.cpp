// expect: ok
// Copies share their characters, and count.
#include <cstdio>
#include <cstring>

class Text {
 public:
  Text(const char* from) : chars(std::strcpy(new char[std::strlen(from) + 1], from)), users(new int(1)) {}
  Text(const Text& other) : chars(other.chars), users(other.users) {
    ++*users;  // without: copy
  }
  Text& operator=(const Text& other) {
    if (chars == other.chars) return *this;  // without: self-assign
    leave();                                 // without: assign
    chars = other.chars;
    users = other.users;
    ++*users;
    return *this;
  }
  ~Text() { leave(); }

  void print() const { std::puts(chars); }

 private:
  void leave() {
    if (--*users > 0) return;
    delete[] chars;
    delete users;
  }

  char* chars;
  int* users;
};

int main() {
  Text greeting("hello");
  greeting.print();
}
