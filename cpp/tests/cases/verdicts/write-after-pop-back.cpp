// expect: use-after-free
// says: `v` shrank here
#include <vector>
using namespace std;

int main() {
  vector<int> v{1, 2};
  int& r = v.back();
  v.pop_back();
  r = 3;  // here
}
