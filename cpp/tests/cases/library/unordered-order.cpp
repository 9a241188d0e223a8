// expect: ok
// Hash tables iterate, and so destroy, in libstdc++'s order.
#include <iostream>
#include <string>
#include <unordered_map>
#include <unordered_set>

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

template <class C>
void show(const C& all) {
  for (const auto& element : all) std::cout << element << " ";
  std::cout << "\n";
}

int main() {
  std::unordered_set<int> numbers;
  for (int i = 0; i < 70; ++i) numbers.insert(i * 37 % 101);
  for (int i = 0; i < 101; i += 3) numbers.erase(i);
  show(numbers);
  numbers.reserve(200);
  std::unordered_set<int> copy = numbers;
  copy.insert({211, 0, 422});
  show(copy);
  std::cout << copy.bucket_count() << (copy == numbers) << sizeof copy << "\n";
  show(std::unordered_set<std::string>{"one", "two", "three", "a rather longer word", ""});

  std::unordered_map<std::string, Loud> m;
  SHOW(m["a"]);
  SHOW(m.emplace("b", 2));
  SHOW(m.emplace("b", 3));
  SHOW(m.insert({"c", 4}));
  SHOW(m.insert(std::make_pair(std::string("c"), 5)));
  auto other = m;
  SHOW(other = m);
  SHOW(m.erase("b"));
  try {
    m.at("b");
  } catch (const std::out_of_range& error) {
    std::cout << error.what();
  }
}
