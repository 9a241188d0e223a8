// expect: out-of-bounds
// says: returns `end\(\)`
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
  vector<int> v{1, 2};
  v.push_back(3);
  cout << *find(v.begin(), v.end(), 9);  // here
}
