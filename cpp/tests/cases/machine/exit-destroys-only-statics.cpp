// expect: ok
// exit() unwinds nothing, and a static that is first made while others end is destroyed too.
#include <cstdlib>
#include <iostream>

struct Noisy {
  const char* name;
  Noisy(const char* name) : name(name) { std::cout << "+" << name << " "; }
  Noisy(const Noisy& other) : name(other.name) { std::cout << "copy " << name << " "; }
  ~Noisy() { std::cout << "-" << name << "\n"; }
};

struct Late {
  ~Late() { static Noisy late("late"); }
};

Noisy global("global");
Late late;

void leave() {
  static Noisy inner[2] = {"a", "b"};
  Noisy local("never destroyed");
  std::exit(0);
}

int main() { leave(); }
