// An assignment that deletes its own left side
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
  Node* loop = new Node{3};
  loop->next = loop;
  loop->next = nullptr;
}

/* Lesson
Watch: The node's only owner is its own `next`. Clearing it deletes the node
  in the middle of the assignment.
About: Here it is the left side that lives inside the old object. Letting go
  first destroys the very `Ptr` that is being assigned to, and the lines
  after that write to freed memory.
Try: Remove the last line of `main`. What is the verdict now?
Repaired: release-last
Tools: inside
Expect: use-after-free
*/
