// expect: ok
// says: deletes the object that holds
// AddressSanitizer reports this from within libstdc++.
#include <memory>
using namespace std;

struct N {
  shared_ptr<N> next;
};

int main() {
  auto a = make_shared<N>();
  a->next = a;
  N* raw = a.get();
  a.reset();
  shared_ptr<N> none;
  raw->next = none;  // guilty
}
