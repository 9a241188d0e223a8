// expect: use-after-free
// says: old storage of `v`
#include <vector>
using namespace std;

int main() {
  vector<int> v{1};
  auto it = v.begin();
  v.push_back(2);
  v.insert(it, 3);  // here
}
