// expect: ok
// An optional builds and ends its value in place.
#include <iostream>
#include <optional>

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

std::optional<int> half(int n) {
  if (n % 2) return std::nullopt;
  return n / 2;
}

int main() {
  std::optional<Loud> a;
  SHOW(a = Loud(1));
  SHOW(a = Loud(2));
  SHOW(a.emplace(3));
  std::optional<Loud> b = a;
  SHOW(a.reset());
  SHOW(a.swap(b));
  SHOW(b = std::move(a));
  SHOW(a = std::nullopt);
  SHOW(a = std::make_optional<Loud>(4));
  std::optional<int> n = half(8);
  std::cout << "\n"
            << *n << half(3).value_or(-1) << (n == 4) << (half(1) < n) << (n != std::nullopt) << b->id << sizeof n;
  n = {};
  try {
    n.value();
  } catch (const std::bad_optional_access& error) {
    std::cout << error.what();
  }
}
