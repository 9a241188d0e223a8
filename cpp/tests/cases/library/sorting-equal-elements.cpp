// expect: ok
// The sorts leave equal elements where libstdc++ does, and sort() moves as it does.
#include <algorithm>
#include <iostream>
#include <vector>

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

using Numbers = std::vector<int>;

template <class Arrange>
void show(Arrange arrange) {
  Numbers all;
  for (int i = 0; i < 60; ++i) all.push_back(i * 43 % 61);
  arrange(all.begin(), all.end(), [](int a, int b) { return a / 10 < b / 10; });
  for (int n : all) std::cout << n << " ";
  std::cout << "\n";
}

int main() {
  show([](auto first, auto last, auto less) { std::sort(first, last, less); });
  show([](auto first, auto last, auto less) { std::stable_sort(first, last, less); });
  show([](auto first, auto last, auto less) { std::partial_sort(first, first + 15, last, less); });
  show([](auto first, auto last, auto less) { std::nth_element(first, first + 25, last, less); });
  show([](auto first, auto last, auto less) { std::make_heap(first, last, less); });
  show([](auto first, auto last, auto) { std::partition(first, last, [](int n) { return n % 3 == 0; }); });
  show([](auto first, auto last, auto) { std::stable_partition(first, last, [](int n) { return n % 3 == 0; }); });
  Loud few[] = {3, 1, 4, 2};
  SHOW(std::sort(few, few + 4));
}
