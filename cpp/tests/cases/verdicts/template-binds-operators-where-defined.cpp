// expect: ok
#include <iostream>
struct Animal {};
struct Cat : Animal {};
std::ostream& operator<<(std::ostream& out, const Animal&) { return out << "animal "; }
void size(long) { std::cout << "long\n"; }
template <class T>
void show(T given, int number) {
  std::cout << Cat() << given;
  size(number);
}
std::ostream& operator<<(std::ostream& out, const Cat&) { return out << "cat "; }
void size(int) { std::cout << "int\n"; }
int main() { show(Cat(), 1); }
