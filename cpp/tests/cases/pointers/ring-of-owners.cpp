// expect: ok
// There is no count: the owners of an object are linked in a ring.
template <class T>
class Linked {
  T* object;
  mutable const Linked* next;

  void join(const Linked& other) {
    object = other.object;
    next = other.next;
    other.next = this;
  }
  // Gives the object if this was its last owner.
  T* depart() {
    if (next == this) return object;
    const Linked* before = next;
    while (before->next != this) before = before->next;
    before->next = next;
    return nullptr;
  }

 public:
  explicit Linked(T* raw = nullptr) : object(raw), next(this) {}
  Linked(const Linked& other) {
    join(other);
  }
  ~Linked() {
    delete depart();
  }
  Linked& operator=(const Linked& other) {
    if (this == &other) return *this;
    T* orphan = depart();
    join(other);
    delete orphan;  // without: assign
    return *this;
  }
  T* operator->() const { return object; }
};

int main() {
  Linked<int> a(new int(1)), b;
  b = a;
  Linked<int> c = b;
  a = Linked<int>(new int(2));
}
