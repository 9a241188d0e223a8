// expect: use-after-free
// says: loop is still going through `l`
#include <algorithm>
#include <list>
using namespace std;

int main() {
  list<int> l{1, 2, 3};
  for (int x : l)  // here
    if (x == 1) l.remove(x);
}
