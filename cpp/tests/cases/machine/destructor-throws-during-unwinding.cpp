// expect: uncaught-exception
// A destructor may throw and catch while another exception passes, but may not let its own out.
#include <iostream>

struct Noisy {
  const char* name;
  Noisy(const char* name) : name(name) { std::cout << "+" << name << " "; }
  Noisy(const Noisy& other) : name(other.name) { std::cout << "copy " << name << " "; }
  ~Noisy() { std::cout << "-" << name << "\n"; }
};

struct Careful {
  ~Careful() {
    try {
      throw Noisy("own");
    } catch (const Noisy&) {
    }
  }
};

struct Careless {
  ~Careless() noexcept(false) {
    throw 2;  // here
  }
};

int main() {
  try {
    Noisy outer("outer");
    Careless careless;
  } catch (int number) {
    std::cout << "caught " << number << "\n";
  }
  try {
    Careless careless;
    Careful careful;
    throw 1;
  } catch (...) {
    std::cout << "not reached\n";
  }
}
