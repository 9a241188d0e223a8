// expect: leak 1
// says: `weak_ptr<int>`
#include <cstdlib>
#include <memory>
#include <new>
using namespace std;

int main() {
  auto sp = make_shared<int>(1);
  auto* p = (weak_ptr<int>*)malloc(16);
  new (p) weak_ptr<int>(sp);
  free(p);
}
