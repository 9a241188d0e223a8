// expect: ok
// Two classes that share a block with two counts, and an object that can name its own owners.
struct Counts {
  int strong;
  int weak;
};

template <typename T>
class WeakPtr;
template <typename T>
class EnableFromThis;

template <typename T>
class SharedPtr {
  friend class WeakPtr<T>;
  T* data;
  Counts* counts;

  void introduce(EnableFromThis<T>* object) {
    if (object) object->self = *this;
  }
  void introduce(...) {}

 public:
  SharedPtr() : data(nullptr), counts(nullptr) {}
  explicit SharedPtr(T* raw) : data(raw), counts(new Counts{1, 0}) {
    introduce(raw);  // without: sharedFromThis
  }
  SharedPtr(const SharedPtr& other) : data(other.data), counts(other.counts) {
    if (counts != nullptr) counts->strong++;
  }
  SharedPtr& operator=(const SharedPtr& other) {
    SharedPtr kept(other);
    Reset();
    data = kept.data;
    counts = kept.counts;
    if (counts != nullptr) counts->strong++;
    return *this;
  }
  ~SharedPtr() {
    Reset();
  }
  void Reset() {
    if (counts != nullptr && --counts->strong == 0) {
      counts->weak++;  // without: weak lifetime
      delete data;
      if (--counts->weak <= 0) delete counts;
    }
    data = nullptr;  // without: Reset()
    counts = nullptr;
  }
  T* get() const { return data; }
  T* operator->() const { return data; }
};

template <typename T>
class WeakPtr {
  T* data = nullptr;
  Counts* counts = nullptr;

  void watch(T* newData, Counts* newCounts) {
    if (newCounts != nullptr) newCounts->weak++;
    if (counts != nullptr && --counts->weak == 0 && counts->strong == 0) delete counts;
    data = newData;
    counts = newCounts;
  }

 public:
  WeakPtr() {}
  WeakPtr(const SharedPtr<T>& owner) {
    watch(owner.data, owner.counts);
  }
  WeakPtr(const WeakPtr& other) {
    watch(other.data, other.counts);
  }
  WeakPtr& operator=(const WeakPtr& other) {
    watch(other.data, other.counts);  // without: weak assign
    return *this;
  }
  WeakPtr& operator=(const SharedPtr<T>& owner) {
    watch(owner.data, owner.counts);  // without: weak assign an owner
    return *this;
  }
  ~WeakPtr() {
    watch(nullptr, nullptr);
  }
  bool expired() const {
    if (counts == nullptr) return true;  // without: weak expired
    return counts->strong == 0;
  }
  SharedPtr<T> lock() const {
    SharedPtr<T> owner;
    if (expired()) return owner;
    owner.data = data;
    owner.counts = counts;
    counts->strong++;  // without: weak lock
    return owner;
  }
};

template <typename T>
class EnableFromThis {
  friend class SharedPtr<T>;
  WeakPtr<T> self;

 public:
  SharedPtr<T> sharedFromThis() { return self.lock(); }
};

int main() {
  SharedPtr<int> a(new int(1));
  WeakPtr<int> w = a;
  SharedPtr<int> b = w.lock();
  a.Reset();
  b = a;
  b = w.lock();
}
