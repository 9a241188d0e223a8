// expect: ok
// Specialised members, expansion inside parentheses, decltype(auto), the safe bool idiom and __PRETTY_FUNCTION__.
#include <iostream>
#include <memory>
#include <string>

template <class T>
class Handle {
  using Truth = void (Handle::*)() const;

 public:
  T* target;
  explicit Handle(T* target) : target(target) { std::cout << __PRETTY_FUNCTION__ << "\n"; }
  template <class U>
  Handle(const Handle<U>&, int) : target(nullptr) { std::cout << __PRETTY_FUNCTION__ << "\n"; }
  void show() const { std::cout << "any\n"; }
  operator Truth() const { return target ? &Handle::show : 0; }
};
template <>
void Handle<std::string>::show() const { std::cout << "text\n"; }

template <class... A>
void print(A... all) {
  int unused[] = {(std::cout << all, 0)...};
  std::cout << sizeof unused << "\n";
}

struct Closer final {
  void operator()(int* number) const { print("closed ", *number); }
};

int main() {
  int number = 1;
  decltype(auto) copy = number;
  decltype(auto) alias = (number);
  ++alias;
  Handle<int> first(&number);
  Handle<std::string> second(first, 0);
  if (first && !second) second.show();
  std::unique_ptr<int, Closer> owner(&copy);
  std::shared_ptr<void> guard(nullptr, [](...) { print("guard ", 2); });
}
