// expect: write-to-constant
// says: `S::name`, which is `const`
#include <cstring>
using namespace std;

struct S {
  static const char name[];
};
const char S::name[] = "abc";

int main() {
  strcpy((char*)S::name, "x");  // here
}
