// expect: ok
// Pointers to fields and to member functions: virtual, overloaded, converted to a derived class, and handed to the library.
#include <functional>
#include <iostream>
#include <memory>

struct Tag {
  virtual ~Tag() {}
  long tag = 9;
};
struct Lamp {
  int watts = 40;
  virtual ~Lamp() {}
  virtual void shine() { std::cout << "lamp " << watts << "\n"; }
  int times(int n) const { return watts * n; }
  int times(int n, int m) const { return watts * n * m; }
};
struct Torch : Tag, Lamp {
  void shine() override { std::cout << "torch " << tag << "\n"; }
};

template <class T, class R, class... A>
R twice(T& object, R (T::*member)(A...), A... arguments) {
  (object.*member)(arguments...);
  return (object.*member)(arguments...);
}

int main() {
  auto torch = std::make_shared<Torch>();
  int Torch::*field = &Lamp::watts;
  torch.get()->*field = 5;
  void (Torch::*shine)() = &Lamp::shine;
  ((*torch).*shine)();
  int (Lamp::*times)(int, int) const = &Lamp::times;
  std::cout << std::invoke(times, torch, 2, 3) << ' ' << sizeof field << ' ' << sizeof shine << "\n";
  std::function<void()> callback = std::bind(&Lamp::shine, torch);
  std::cout << torch.use_count() << ' ' << std::mem_fn(&Lamp::watts)(*torch) << "\n";
  callback();
  Lamp lamp;
  twice(lamp, &Lamp::shine);
  shine = nullptr;
  std::cout << !shine << (field != nullptr) << "\n";
}
