#pragma once
#include <cstdio>
#include <iostream>
#include <memory>
#include <stdexcept>
#include <vector>
struct Shape {
  virtual ~Shape();
  virtual int area() const = 0;
};
struct Square : Shape {
  int area() const override;
};
struct Refusal : std::runtime_error {
  using runtime_error::runtime_error;
};
struct Noisy {
  const char* name;
  Noisy(const char* name) : name(name) { std::printf("+%s ", name); }
  ~Noisy() { std::printf("-%s ", name); }
};
inline Noisy shared("inline");
class Widget {
  struct Parts;
  std::unique_ptr<Parts> parts;

 public:
  Widget();
  ~Widget();
};
inline auto counter() {
  return [n = 0]() mutable { return ++n; };
}
inline int ticket() {
  static int issued = 0;
  return ++issued;
}
int advance(decltype(counter())& next);
int (*chosen())();
extern int table[];
extern const int kLimit;
std::vector<std::unique_ptr<Shape>> makeShapes();
void refuse();
