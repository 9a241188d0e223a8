// expect: ok
// never: \w
#include <memory>
using namespace std;

struct N {
  shared_ptr<N> next;
};

int main() {
  for (int i = 0; i < 3; i++) {
    auto a = make_shared<N>();
    a->next = a;
    N* raw = a.get();
    a.reset();
    if (i == 0) raw->next = nullptr;
    else if (i == 1) raw->next.reset();
    else raw->next = shared_ptr<N>();
  }

  auto h = make_shared<N>();
  h->next = make_shared<N>();
  h = h->next;
  h = h->next;
}
