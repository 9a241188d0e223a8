// expect: ok
// says: `copy_backward`
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
  vector<int> v{1, 2, 3, 4};
  copy(v.begin(), v.end() - 1, v.begin() + 1);  // guilty
  for (int x : v) cout << x;
}
