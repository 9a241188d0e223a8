// expect: ok
// Both sequences of nodes, and what each change costs.
#include <deque>
#include <iostream>
#include <list>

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

template <class C>
void exercise() {
  C all{1, 2, 3};
  SHOW(all.push_front(Loud(4)));
  SHOW(all.emplace_back(5));
  SHOW(all.emplace(std::next(all.begin()), 6));
  SHOW(all.emplace(std::prev(all.end(), 2), 7));
  SHOW(all.erase(std::next(all.begin())));
  SHOW(all.erase(std::prev(all.end(), 2)));
  SHOW(all.pop_front());
  SHOW(all.resize(2));
  C other(3);
  SHOW(other = all);
  SHOW(all.pop_back());
  SHOW(std::cout << all.front().id << other.back().id << sizeof all);
}

int main() {
  exercise<std::list<Loud>>();
  exercise<std::deque<Loud>>();
  std::list<int> a{5, 1, 4, 1, 3};
  std::list<int> b(2, 2);
  a.sort();
  a.merge(b);
  a.unique();
  a.reverse();
  a.remove(4);
  b.splice(b.end(), a, a.begin());
  a.insert(a.begin(), {8, 9});
  show(a);
  show(b);
  std::deque<int> d;
  for (int i = 0; i < 20; ++i) i % 2 ? d.push_back(i) : d.push_front(i);
  d.erase(d.begin() + 2, d.begin() + 5);
  d[1] = d.at(9);
  show(d);
}
