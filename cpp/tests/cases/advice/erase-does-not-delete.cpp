// expect: leak 1
// says: `v\[0\]`, the last pointer to it, was removed
#include <vector>
int main() {
  std::vector<int*> v;
  for (int i = 0; i < 3; i++) v.push_back(new int(i));
  v.erase(v.begin());
  for (int* p : v) delete p;
}
