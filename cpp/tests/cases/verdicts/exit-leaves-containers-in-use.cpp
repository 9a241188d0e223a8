// expect: ok
// never: \w
#include <cstdlib>
#include <map>
#include <string>
#include <vector>
using namespace std;

int main() {
  string s(40, 'a');
  vector<int> v{1};
  map<int, int> m{{1, 2}};
  exit(0);
}
