// expect: use-after-free
// says: moved to other storage
#include <vector>
using namespace std;

int main() {
  vector<int> v{1, 2, 3};
  for (int x : v) v.push_back(x);  // here
}
