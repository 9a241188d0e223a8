// expect: ok
// says: `all` still leads there
#include <memory>
#include <vector>
using namespace std;

struct N {
  vector<shared_ptr<N>> e;
};
N* all[2];

int main() {
  auto a = make_shared<N>(), b = make_shared<N>();
  a->e.push_back(b);
  b->e.push_back(a);  // guilty
  all[1] = a.get();
}
