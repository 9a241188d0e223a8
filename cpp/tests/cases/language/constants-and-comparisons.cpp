// expect: ok
// Constexpr functions where a constant is needed, `noexcept` as a question, and `<=>`.
#include <array>
#include <compare>
#include <iostream>
#include <string>

constexpr int factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }
constexpr int roundUp(int n) {
  int power = 1;
  while (power < n) power *= 2;
  return power;
}

struct Version {
  int major;
  std::string name;
  auto operator<=>(const Version&) const = default;
};
struct Weight {
  double grams;
  auto operator<=>(double other) const { return grams <=> other; }
};
struct Risky {
  Risky(Risky&&);
};
enum class Side : char;
enum class Side : char { Left,
                         Right };

int main() {
  std::array sizes{1, 2, 3};
  alignas(long) char buffer[roundUp(factorial(3)) + sizes.size()];
  static_assert(factorial(5) == 120);
  std::cout << sizeof buffer << ' ' << sizeof(decltype(sizes)::value_type) << "\n";
  std::cout << (Version{1, "a"} < Version{1, "b"}) << (Version{2, "a"} <= Version{1, "b"})
            << (Version{1, "a"} == Version{1, "a"}) << (1.0 < Weight{2}) << (Weight{2} >= 3.0) << "\n";
  std::string text;
  Risky* risky = nullptr;
  std::cout << noexcept(std::string(std::move(text))) << noexcept(Risky(std::move(*risky))) << "\n";
  using enum Side;
  std::cout << int(Right) << (0 ?: 7) << "\n";
}
