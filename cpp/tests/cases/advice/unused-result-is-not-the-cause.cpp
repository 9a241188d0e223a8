// expect: leak 1
// never: strcpy
#include <cstring>
int main() {
  char* text = new char[3];
  strcpy(text, "hi");
}
