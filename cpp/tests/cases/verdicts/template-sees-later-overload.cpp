// expect: ok
#include <cstdio>
struct Animal {};
struct Cat : Animal {};
void greet(const Animal&) { std::puts("animal"); }
template <class T>
void visit(T) {
  greet(Cat());  // does not depend on T, so it is bound here
}
void greet(const Cat&) { std::puts("cat"); }
int main() { visit(0); }
