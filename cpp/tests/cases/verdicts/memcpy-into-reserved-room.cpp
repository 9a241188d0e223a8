// expect: out-of-bounds
#include <cstring>
#include <vector>
using namespace std;

int main() {
  vector<int> v;
  v.reserve(8);
  int a[2] = {1, 2};
  memcpy(v.data(), a, 8);  // here
}
