// expect: ok
// The less common members of the three pointers, and raw storage.
#include <iostream>
#include <memory>
#include <new>

struct Loud {
  int id;
  Loud(int id = 0) : id(id) { std::cout << " +" << id; }
  Loud(const Loud& other) : id(other.id) { std::cout << " c" << id; }
  Loud(Loud&& other) noexcept : id(other.id) { std::cout << " m" << id; }
  Loud& operator=(const Loud& other) { return note(" c=", other); }
  Loud& operator=(Loud&& other) { return note(" m=", other); }
  ~Loud() { std::cout << " -" << id; }
  Loud& note(const char* what, const Loud& other) {
    std::cout << what << (id = other.id);
    return *this;
  }
  bool operator<(const Loud& other) const { return id < other.id; }
  bool operator==(const Loud& other) const { return id == other.id; }
};

#define SHOW(...) (std::cout << "\n" #__VA_ARGS__ ":", __VA_ARGS__)

struct Base {
  virtual ~Base() = default;
};
struct Derived : Base, std::enable_shared_from_this<Derived> {
  Loud part{1};
};

int main() {
  std::shared_ptr<Base> base = std::make_unique<Derived>();
  auto derived = std::dynamic_pointer_cast<Derived>(base);
  std::shared_ptr<Loud> part(derived, &derived->part);
  std::weak_ptr<Derived> weak = derived->weak_from_this();
  SHOW(std::cout << weak.use_count() << (base == derived) << part.owner_before(base) << sizeof base);
  SHOW(base = derived = nullptr);
  SHOW(part.reset(new Loud(2), [](Loud* loud) { delete loud; }));
  try {
    std::shared_ptr<Derived> late(weak);
  } catch (const std::bad_weak_ptr& error) {
    std::cout << error.what();
  }
  auto many = std::make_unique<Loud[]>(2);
  SHOW(many[1].id = 3);
  SHOW(many.reset());
  std::unique_ptr<Loud, void (*)(Loud*)> custom(new Loud(4), [](Loud* loud) { delete loud; });
  SHOW(std::cout << sizeof many << sizeof custom);

  std::allocator<Loud> source;
  Loud* raw = source.allocate(2);
  SHOW(std::uninitialized_fill_n(raw, 1, *custom));
  SHOW(new (raw + 1) Loud(5));
  SHOW(std::destroy(raw, raw + 2));
  source.deallocate(raw, 2);
}
