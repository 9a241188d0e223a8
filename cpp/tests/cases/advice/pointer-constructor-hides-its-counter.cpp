// expect: uninitialized-read
// fixed: \{ count = new int
template <class T>
class Ref {
  T* target;
  int* count;

 public:
  Ref(T* raw) : target(raw) { int* count = new int(1); }  // cause
  Ref(const Ref& other) : target(other.target), count(other.count) { ++*count; }
  ~Ref() {
    if (--*count > 0) return;
    delete target;
    delete count;
  }
  T& operator*() const { return *target; }
};
int main() {
  Ref<int> first(new int(0));
  Ref<int> second = first;
  return *second;
}
