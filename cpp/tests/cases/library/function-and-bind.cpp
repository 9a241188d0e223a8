// expect: ok
// A std::function owns a copy of its callable.
#include <functional>
#include <iostream>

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

int subtract(int a, int b) { return a - b; }

int main() {
  Loud x(1);
  std::function<int(int)> f;
  SHOW(f = [x](int n) { return x.id + n; });
  auto copy = f;
  auto moved = std::move(f);
  SHOW(std::cout << copy(1) << moved(2) << bool(f) << sizeof f);
  SHOW(copy = nullptr);
  std::function<int(int, int)> plain = subtract;
  std::function<void()> counts = [n = 0]() mutable { std::cout << ++n; };
  counts();
  counts();
  int base = 10;
  auto fromBase = std::bind(subtract, std::ref(base), std::placeholders::_1);
  base = 20;
  SHOW(std::cout << plain(5, 3) << fromBase(1) << std::invoke(std::multiplies<int>(), 2, 4));
  try {
    f(0);
  } catch (const std::bad_function_call& error) {
    std::cout << error.what();
  }
}
