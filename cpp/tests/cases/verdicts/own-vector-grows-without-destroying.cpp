// expect: leak 2
// says: destructor of a `vector<int>` never runs
#include <memory>
#include <new>
#include <string>
#include <vector>
using namespace std;

struct P {
  string name;
  vector<int> marks;
};

int main() {
  allocator<P> a;
  P* p = a.allocate(1);
  new (p) P{string(20, 'a'), {1}};
  P* q = a.allocate(2);
  new (q) P(*p);
  a.deallocate(p, 1);
  q->~P();
  a.deallocate(q, 2);
}
