// expect: ok
// A throw destroys finished members, elements and temporaries, last made first.
#include <iostream>

struct Noisy {
  const char* name;
  Noisy(const char* name) : name(name) { std::cout << "+" << name << " "; }
  Noisy(const Noisy& other) : name(other.name) { std::cout << "copy " << name << " "; }
  ~Noisy() { std::cout << "-" << name << "\n"; }
};

int budget = 0;
const char* spend(const Noisy&) {
  if (budget-- == 0) throw 1;
  return "paid";
}

struct Item : Noisy {
  Noisy extra{spend("fee")};
  Item() : Noisy("item") {}
};

struct Pair {
  Noisy left;
  Noisy right;
};

template <typename Action>
void attempt(int allowed, Action action) {
  budget = allowed;
  try {
    action();
  } catch (int) {
    std::cout << "thrown\n";
  }
}

int main() {
  attempt(2, [] { Item items[3]; });
  attempt(3, [] { delete[] new Item[2][2]; });
  attempt(0, [] { Pair pair{"left", spend("temporary")}; });
  attempt(1, [] { Noisy list[] = {spend("a"), spend("b")}; });
  attempt(0, [] { delete new Noisy(spend("argument")); });
}
