// expect: use-after-free
// says: loop is still going through `v`
#include <string>
#include <vector>
using namespace std;

int main() {
  vector<string> v{"a", "b", "c"};
  for (auto& x : v)
    if (x == "a") v.erase(v.begin());  // here
}
