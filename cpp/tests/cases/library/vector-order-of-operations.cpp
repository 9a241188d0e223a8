// expect: ok
// Every change to a vector builds, moves and destroys as libstdc++ does.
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

int main() {
  std::vector<Loud> v;
  Loud x(9);
  SHOW(v.emplace_back(1));
  SHOW(v.push_back(x));
  SHOW(v.push_back(Loud(3)));
  SHOW(v.insert(v.begin(), x));
  SHOW(v.insert(v.begin() + 1, Loud(4)));
  SHOW(v.emplace(v.begin() + 2, 5));
  SHOW(v.insert(v.begin(), Loud(6)));
  SHOW(v.erase(v.begin() + 1, v.begin() + 3));
  SHOW(v.insert(v.begin() + 1, 2, x));
  SHOW(v.insert(v.end() - 1, {7, 8, 9}));
  SHOW(v.insert(v.end() - 1, {1, 2}));
  SHOW(v.resize(2));
  SHOW(v.shrink_to_fit());
  SHOW(v.resize(3));
  SHOW(v.resize(6, x));
  SHOW(v.reserve(7));
  std::vector<Loud> w(2);
  SHOW(w = v);
  SHOW(v.assign(2, x));
  SHOW(w = v);
  SHOW(v.pop_back());
  SHOW(w = std::move(v));
  SHOW(std::erase(w, x));
  SHOW(std::cout << v.capacity() << " " << w.capacity());
}
