// expect: dangling
#include <utility>

struct Box {
  int number;
};
Box pack() { return {1}; }

int main() {
  int&& kept = pack().number;
  int&& lost = std::move(pack().number);
  return kept + lost;  // here
}
