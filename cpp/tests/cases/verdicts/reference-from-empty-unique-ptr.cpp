// expect: ok
// says: reference to no object
#include <memory>
using namespace std;

int main() {
  unique_ptr<int> p;
  int& r = *p;  // guilty
  int* q = nullptr;
  (void)r;
}
