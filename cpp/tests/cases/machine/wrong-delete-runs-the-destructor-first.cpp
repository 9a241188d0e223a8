// expect: invalid-delete
// The destructor has run by the time the allocator sees that it never gave out this address.
#include <iostream>

struct Noisy {
  const char* name;
  Noisy(const char* name) : name(name) { std::cout << "+" << name << " "; }
  Noisy(const Noisy& other) : name(other.name) { std::cout << "copy " << name << " "; }
  ~Noisy() { std::cout << "-" << name << "\n"; }
};

int main() {
  Noisy local("local");
  Noisy* pointer = &local;
  delete pointer;  // here
}
