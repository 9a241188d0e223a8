// expect: ok
// A map builds, copies and destroys its elements in libstdc++'s order.
#include <iostream>
#include <map>
#include <tuple>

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
  std::map<int, Loud> m;
  for (int key : {5, 2, 8, 1, 9, 3, 7, 4, 6}) m.emplace(key, key);
  SHOW(m.emplace(5, 50));
  SHOW(m.insert({5, Loud(51)}));
  SHOW(m.insert(std::make_pair(10, Loud(10))));
  SHOW(m.insert(std::make_pair(10, 11)));
  SHOW(m[11] = Loud(11));
  SHOW(m.try_emplace(11, 12));
  SHOW(m.insert_or_assign(11, Loud(13)));
  SHOW(m.emplace(std::piecewise_construct, std::forward_as_tuple(0), std::forward_as_tuple(14)));
  SHOW(m.erase(5));
  SHOW(m.erase(m.begin(), m.find(3)));
  SHOW(0);
  std::map<int, Loud> copy = m;
  SHOW(m.erase(m.lower_bound(8), m.end()));
  SHOW(copy = m);
  SHOW(m = std::move(copy));
  SHOW(0);
}
