// expect: ok
// The fixed-size aggregates, and the order of a tuple's elements.
#include <array>
#include <iostream>
#include <string>
#include <tuple>
#include <utility>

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

int main() {
  {
    std::tuple<Loud, Loud> both(1, 2);
    auto moved = std::move(both);
    SHOW(both = moved);
  }
  auto record = std::make_tuple(1, std::string("two"), 3.5);
  auto& [number, word, real] = record;
  int first = 0;
  std::tie(first, std::ignore, real) = std::make_tuple(7, 0, 1.25);
  std::cout << "\n"
            << number << word << first << std::get<2>(record) << std::get<std::string>(record) << "\n";
  std::tie(first, number) = std::make_pair(4, 5);
  std::cout << (std::tie(first, number) < std::make_tuple(4, 6)) << (record == record) << std::tuple_size_v<decltype(record)>;
  std::cout << std::apply([](int a, int b) { return a * b; }, std::make_pair(first, number)) << "\n";

  std::array<int, 3> three = {3, 1, 2};
  auto [a, b, c] = three;
  std::array<int, 3> zeros{};
  zeros.swap(three);
  std::cout << a << b << c << zeros.back() << three.size() << (three < zeros) << std::exchange(a, 9) << sizeof three << "\n";
  try {
    three.at(3);
  } catch (const std::exception& error) {
    std::cout << error.what();
  }
}
