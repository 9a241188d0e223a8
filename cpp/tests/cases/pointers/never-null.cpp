// expect: ok
// It refuses to be null, so only a pointer that was moved from has no counter.
#include <cassert>
#include <utility>

template <class T>
class Sure {
  T* object;
  long* count;

  static void drop(T* object, long* count) {
    if (count == nullptr) return;  // without: moved-from
    *count -= 1;
    if (*count > 0) return;
    delete object;
    delete count;
  }

 public:
  explicit Sure(T* raw) : object(raw), count(new long(1)) { assert(raw != nullptr); }
  Sure(const Sure& other) : object(other.object), count(other.count) {
    *count += 1;
  }
  Sure(Sure&& other) : object(other.object), count(other.count) {
    other.count = nullptr;
  }
  ~Sure() {
    drop(object, count);
  }
  Sure& operator=(const Sure& other) {
    *other.count += 1;
    T* old = std::exchange(object, other.object);
    drop(old, std::exchange(count, other.count));
    return *this;
  }
  T* operator->() const { return object; }
};

int main() {
  Sure<int> a(new int(1));
  Sure<int> b(std::move(a));
  a = b;
}
