// expect: ok
// Each way out of a switch or loop ends just the objects that were made.
#include <iostream>

struct Noisy {
  const char* name;
  Noisy(const char* name) : name(name) { std::cout << "+" << name << " "; }
  Noisy(const Noisy& other) : name(other.name) { std::cout << "copy " << name << " "; }
  ~Noisy() { std::cout << "-" << name << "\n"; }
};

int choose(int number) {
  Noisy outer("outer");
  switch (Noisy("subject").name[0] ? number : 0) {
    case 0:
      int skipped;
      skipped = 1;
    case 1:
      skipped = 2;
      return Noisy("result").name[0] + skipped;
    default: {
      Noisy inner("inner");
      if (number == 2) break;
    }
    case 4:
      std::cout << "fell through\n";
  }
  return 0;
}

int main() {
  for (int i = 0; i < 5; ++i) std::cout << choose(i) << "\n";
  int turn = 0;
  do {
    const Noisy& kept = turn == 0 ? Noisy("zero") : Noisy("more");
    if (turn == 1 && Noisy("tested").name) continue;
    std::cout << kept.name << "\n";
  } while (Noisy("condition").name && ++turn < 3);
}
