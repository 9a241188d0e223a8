// expect: out-of-bounds
// says: past the end of `v`, which has 0 elements
#include <algorithm>
#include <vector>
using namespace std;

int main() {
  vector<int> a{1, 2, 3}, v;
  v.reserve(8);
  copy(a.begin(), a.end(), v.begin());  // here
}
