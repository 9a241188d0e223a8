// expect: ok
// An exception lives until the last handler that holds it ends, however that ends.
#include <iostream>

struct Noisy {
  const char* name;
  Noisy(const char* name) : name(name) { std::cout << "+" << name << " "; }
  Noisy(const Noisy& other) : name(other.name) { std::cout << "copy " << name << " "; }
  ~Noisy() { std::cout << "-" << name << "\n"; }
};

struct Loud : Noisy {
  using Noisy::Noisy;
};

void pass() {
  try {
    throw;
  } catch (Noisy& again) {
    std::cout << "inner " << again.name << "\n";
  }
}

int main() {
  try {
    try {
      throw Loud("first");
    } catch (...) {
      pass();
      Noisy local("local");
      throw;
    }
  } catch (Noisy byValue) {
    std::cout << "by value\n";
  }
  for (int i = 0; i < 2; ++i) {
    try {
      try {
        throw Noisy("second");
      } catch (const Noisy&) {
        if (i == 0) continue;
        throw Noisy("third");
      }
    } catch (const Noisy& last) {
      std::cout << "caught " << last.name << "\n";
    }
  }
}
