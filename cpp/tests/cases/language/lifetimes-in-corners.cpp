// expect: ok
// Function try blocks, what a lambda does and does not copy, and atexit among the statics.
#include <cstdlib>
#include <iostream>

struct Noisy {
  int id;
  Noisy(int id) : id(id) { std::cout << "+" << id << " "; }
  Noisy(const Noisy& other) : id(other.id + 10) { std::cout << "+" << id << " "; }
  ~Noisy() { std::cout << "-" << id << " "; }
  auto later() const {
    return [*this] { return id; };
  }
};

struct Guarded {
  Noisy part;
  Guarded() try : part(1) { throw 0; } catch (int) {
    std::cout << "handler ";
  }
};

Noisy first(2);

int main() {
  try {
    Guarded guarded;
  } catch (int) {
    std::cout << "rethrown\n";
  }
  std::atexit([] { std::cout << "atexit "; });
  static Noisy second(3);
  Noisy local(4);
  std::cout << [=] { return sizeof local; }() << ' ' << local.later()() << "\n";
}
