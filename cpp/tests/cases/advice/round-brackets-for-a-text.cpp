// expect: out-of-bounds
// fixed: new char\[6\]
#include <cstring>
int main() {
  char* text = new char(6);  // cause
  strcpy(text, "hello");     // here
  delete[] text;
}
