// expect: ok
// Without noexcept, growth copies every element before it destroys any.
#include <iostream>
#include <vector>

struct Loud {
  int id;
  Loud(int id = 0) : id(id) { std::cout << " +" << id; }
  Loud(const Loud& other) : id(other.id) { std::cout << " c" << id; }
  Loud(Loud&& other) : id(other.id) { std::cout << " m" << id; }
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
  std::vector<Loud> v{1, 2};
  SHOW(v.push_back(v[0]));
  SHOW(v.reserve(5));
  SHOW(v.insert(v.begin() + 1, 3, v[1]));
  SHOW(v.clear());
}
