// expect: leak 1
// says: destructor of a `map<int, int>` never runs
#include <map>
#include <new>
using namespace std;

int main() {
  alignas(8) char b[64];
  auto* m = new (b) map<int, int>;
  (*m)[1] = 2;
}
