#include <iostream>
#include "ptr.h"
using namespace std;
using __rt::Ptr;
#define TRACE(...)

template <typename T>
class Handle {
 public:
  Handle(T* addr) : addr(addr) { TRACE(addr); }
  ~Handle() {
    TRACE();
    delete addr;
  }
  T* operator->() const { return addr; }

 private:
  T* addr;
};

struct Link {
  Ptr<Link> next;
};

int main() {
  Handle<Link> handle(new Link);
  Ptr<Link> tail = new Link;
  handle->next = tail;
  cout << (handle->next == tail) << endl;
}
