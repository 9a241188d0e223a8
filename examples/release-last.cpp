// Let go last
template <typename T>
class Ptr {
  T* addr;
  int* counter;

  static void release(T* addr, int* counter) {
    if (--*counter == 0) {
      delete addr;
      delete counter;
    }
  }

 public:
  Ptr(T* addr = nullptr)
      : addr(addr), counter(new int(1)) {}
  Ptr(const Ptr& other)
      : addr(other.addr), counter(other.counter) {
    ++*counter;
  }
  ~Ptr() { release(addr, counter); }
  Ptr& operator=(const Ptr& right) {
    if (addr == right.addr) return *this;
    T* oldAddr = addr;
    int* oldCounter = counter;
    addr = right.addr;
    counter = right.counter;
    ++*counter;
    release(oldAddr, oldCounter);
    return *this;
  }
  T* operator->() const { return addr; }
};

struct Node {
  int value;
  Ptr<Node> next;
};

int main() {
  Ptr<Node> head = new Node{1, new Node{2}};
  head = head->next;

  Node* loop = new Node{3};
  loop->next = loop;
  loop->next = nullptr;
}

/* Lesson
Watch: Both assignments finish with their two sides before anything is
  deleted.
About: Letting go can delete any number of objects, and either side of the
  assignment may be inside one of them. So remember the old fields, take the
  new ones, and let go as the very last act. Our `Ptr` works in this order.
Try: Remove the test for equal addresses and add `head = head;`. In this
  order, is the test still needed for safety?
Tools: inside
Expect: ok
*/
