// expect: leak 1
// says: `lambda#1` leaks with it
#include <functional>
#include <map>
#include <string>
using namespace std;

struct S {
  string s = string(40, 'a');
  map<int, int> m{{1, 2}};
  function<void()> f = [] {};
};

int main() {
  new S;
}
