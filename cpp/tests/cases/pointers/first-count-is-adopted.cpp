// expect: ok
// Objects start at 1, and `adoptRef` takes that count over. The base knows its subclass, so it needs no table.
#include <utility>

template <class Self>
class RefCounted {
  mutable unsigned count = 1;

 public:
  void ref() const {
    ++count;
  }
  void deref() const {
    if (--count == 0) delete static_cast<const Self*>(this);
  }
};

template <class T>
class RefPtr {
  T* object = nullptr;

 public:
  enum AdoptTag { Adopt };
  RefPtr() = default;
  RefPtr(T* raw) : object(raw) {
    if (object) object->ref();
  }
  RefPtr(T* raw, AdoptTag) : object(raw) {}
  RefPtr(const RefPtr& other) : RefPtr(other.object) {}
  RefPtr(RefPtr&& other) : object(other.object) {
    other.object = nullptr;  // without: move
  }
  template <class U>
  RefPtr(const RefPtr<U>& other) : RefPtr(other.get()) {}
  ~RefPtr() {
    if (object) object->deref();
  }
  RefPtr& operator=(RefPtr other) {
    std::swap(object, other.object);
    return *this;
  }
  void clear() {
    T* old = std::exchange(object, nullptr);
    if (old) old->deref();  // without: clear()
  }
  T* get() const { return object; }
  T* operator->() const { return object; }
};

template <class T>
RefPtr<T> adoptRef(T* raw) {
  return RefPtr<T>(raw, RefPtr<T>::Adopt);
}

struct Page : RefCounted<Page> {};

int main() {
  RefPtr<Page> a = adoptRef(new Page);
  RefPtr<Page> b = a.get();
  a.clear();
}
