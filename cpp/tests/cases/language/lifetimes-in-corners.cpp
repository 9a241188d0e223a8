// expect: ok
// Function try blocks, what a lambda copies, atexit among the statics, and calls that must not be skipped or reordered.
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

struct Slot {
  static const int limit = 1;
  void operator=(int) {}
} slot;
Slot& left() { return std::cout << "left ", slot; }
int right() { return std::cout << "right ", 0; }

int main() {
  try {
    Guarded guarded;
  } catch (int) {
    std::cout << "rethrown\n";
  }
  std::atexit([] { std::cout << "atexit "; });
  static Noisy second(3);
  left() = right();
  std::cout << left().limit << "\n";
  Noisy local(4);
  std::cout << [=] { return sizeof local; }() << ' ' << local.later()() << "\n";
}
