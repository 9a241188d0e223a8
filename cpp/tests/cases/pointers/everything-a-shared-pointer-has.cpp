// expect: ok
// A control block that knows how to end its object, with a weak twin, casts and a factory.
#include <cstddef>
#include <utility>

struct Control {
  long strong = 1;
  long weak = 1;  // all the owners together count as one
  virtual ~Control() = default;
  virtual void dispose() = 0;
  void dropWeak() {
    if (--weak == 0) delete this;
  }
  void dropStrong() {
    if (--strong > 0) return;
    dispose();
    dropWeak();
  }
};

template <class U, class D>
struct Holding : Control {
  U* object;
  D deleter;
  Holding(U* object, D deleter) : object(object), deleter(deleter) {}
  void dispose() override { deleter(object); }
};

template <class T>
class Weak;

template <class T>
class Shared {
  template <class U>
  friend class Shared;
  template <class U>
  friend class Weak;
  T* object = nullptr;
  Control* control = nullptr;

 public:
  Shared() = default;
  Shared(std::nullptr_t) {}
  template <class U>
  explicit Shared(U* raw) : Shared(raw, [](U* dying) { delete dying; }) {}
  template <class U, class D>
  Shared(U* raw, D deleter) : object(raw) {
    control = new Holding<U, D>(raw, deleter);
  }
  template <class U>
  Shared(const Shared<U>& owner, T* part) : object(part), control(owner.control) {
    if (control) ++control->strong;  // without: aliasing
  }
  Shared(const Shared& other) : object(other.object), control(other.control) {
    if (control) ++control->strong;
  }
  template <class U>
  Shared(const Shared<U>& other) : object(other.object), control(other.control) {
    if (control) ++control->strong;
  }
  Shared(Shared&& other) noexcept : object(other.object), control(other.control) {
    other.object = nullptr;  // without: left by a move
    other.control = nullptr;
  }
  template <class U>
  Shared(Shared<U>&& other) : object(other.object), control(other.control) {
    other.object = nullptr;
    other.control = nullptr;  // without: upcast by move
  }
  explicit Shared(const Weak<T>& weak) {
    if (weak.expired()) throw "expired";
    object = weak.object;
    control = weak.control;
    ++control->strong;  // without: owner from weak
  }
  ~Shared() {
    if (control) control->dropStrong();
  }

  Shared& operator=(const Shared& other) {
    Shared(other).swap(*this);
    return *this;
  }
  Shared& operator=(Shared&& other) noexcept {
    Shared(std::move(other)).swap(*this);
    return *this;
  }
  template <class U>
  Shared& operator=(const Shared<U>& other) {
    Shared(other).swap(*this);
    return *this;
  }
  template <class U>
  Shared& operator=(Shared<U>&& other) {
    Shared(std::move(other)).swap(*this);  // without: upcast-assign by move
    return *this;
  }
  void reset() {
    Shared().swap(*this);
  }
  template <class U>
  void reset(U* raw) {
    Shared(raw).swap(*this);
  }
  void swap(Shared& other) noexcept {
    std::swap(object, other.object);
    std::swap(control, other.control);
  }

  T* get() const { return object; }
  T& operator*() const { return *object; }
  T* operator->() const { return object; }
  explicit operator bool() const { return object != nullptr; }
  long use_count() const { return control ? control->strong : 0; }
};

template <class T>
class Weak {
  friend class Shared<T>;
  T* object = nullptr;
  Control* control = nullptr;

 public:
  Weak() = default;
  Weak(const Shared<T>& owner) : object(owner.object), control(owner.control) {
    if (control) ++control->weak;
  }
  Weak(const Weak& other) : object(other.object), control(other.control) {
    if (control) ++control->weak;  // without: weak copy
  }
  Weak(Weak&& other) noexcept {
    swap(other);
  }
  ~Weak() {
    if (control) control->dropWeak();
  }
  Weak& operator=(Weak other) {
    swap(other);
    return *this;
  }
  void reset() {
    Weak().swap(*this);  // without: weak reset()
  }
  void swap(Weak& other) noexcept {
    std::swap(object, other.object);
    std::swap(control, other.control);
  }
  bool expired() const { return control == nullptr || control->strong == 0; }
  Shared<T> lock() const {
    if (expired()) return nullptr;
    return Shared<T>(*this);
  }
};

template <class T>
void swap(Shared<T>& a, Shared<T>& b) {
  a.swap(b);  // without: swap(a, b)
}

template <class T, class... A>
Shared<T> makeShared(A&&... arguments) {
  return Shared<T>(new T(std::forward<A>(arguments)...));
}

template <class T, class U>
Shared<T> staticCast(const Shared<U>& from) {
  return Shared<T>(from, static_cast<T*>(from.get()));
}

template <class T, class U>
Shared<T> dynamicCast(const Shared<U>& from) {
  T* object = dynamic_cast<T*>(from.get());
  if (object == nullptr) return nullptr;
  return Shared<T>(from, object);
}

int main() {
  Shared<int> a = makeShared<int>(1);
  Weak<int> w = a;
  Shared<int> b = w.lock();
  a.reset(new int(2));
  b = std::move(a);
}
