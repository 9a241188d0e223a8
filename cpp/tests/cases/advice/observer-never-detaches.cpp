// expect: use-after-free
// says: left `all\[0\]` pointing to it
#include <vector>
struct Observer;
std::vector<Observer*> all;
struct Observer {
  int seen = 0;
  Observer() { all.push_back(this); }
  ~Observer() {}  // cause
};
int main() {
  delete new Observer;
  for (Observer* one : all) one->seen++;
}
