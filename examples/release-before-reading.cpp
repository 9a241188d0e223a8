// Letting go too early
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
    release(addr, counter);
    addr = right.addr;
    counter = right.counter;
    ++*counter;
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
}

/* Lesson
Watch: `right` is a field of the very node that the assignment deletes.
About: This assignment lets go of the old object and then reads the right
  side. That seems natural, and usually works. But in `head = head->next`
  the right side lives inside the old object, and is gone by the time it is
  read.
Try: Add `Ptr<Node> keep = head;` before the assignment. The bug is still
  there; why does it not show?
Repaired: release-last
Tools: inside
Expect: use-after-free
*/
