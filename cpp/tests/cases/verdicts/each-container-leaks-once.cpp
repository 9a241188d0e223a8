// expect: leak 9
// says: destructor of an `unordered_map<int, int>` never runs
#include <cstdlib>
#include <deque>
#include <functional>
#include <list>
#include <memory>
#include <new>
#include <set>
#include <sstream>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

struct S {
  list<int> l{1, 2};
  deque<int> d{1, 2};
  unordered_map<int, int> u{{1, 2}, {3, 4}};
  function<int()> f = [x = string(30, 'a')] { return 1; };
  vector<shared_ptr<int>> v{make_shared<int>(1)};
  vector<bool> b{true};
  set<int> s{1};
  ostringstream o;
};

int main() {
  S* p = (S*)malloc(sizeof(S));
  new (p) S;
  p->o << string(40, 'x');
  free(p);
}
