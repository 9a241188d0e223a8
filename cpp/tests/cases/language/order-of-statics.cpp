// expect: ok
// Constants and empty smart pointers are there before any constructor runs, and inline variables come next.
#include <cstdio>
#include <memory>

struct Noisy {
  const char* name;
  Noisy(const char* name) : name(name) { std::printf("+%s ", name); }
  ~Noisy() { std::printf("-%s ", name); }
};

struct Registry {
  static std::shared_ptr<Noisy> current;
  static const char* title;
  Registry() { current = std::make_shared<Noisy>(title); }
};

Registry registry;
std::shared_ptr<Noisy> Registry::current;
const char* Registry::title = "registered";
Noisy plain("plain");
inline Noisy early("inline");

int main() { std::printf("\n%ld\n", Registry::current.use_count()); }
