// expect: leak 1
// never: strcpy
#include <cstring>
struct Text {
  char* chars;
  Text(const char* from) : chars(new char[strlen(from) + 1]) { strcpy(chars, from); }
  ~Text() {}  // cause
};
int main() { return Text("brief").chars[0] - 'b'; }
