#pragma once
#include <cstdio>
struct Device {
  int id;
  explicit Device(int id);
  virtual ~Device();
  virtual const char* kind() const;
};
struct Scanner : virtual Device {
  long dots = 300;
  Scanner();
  const char* kind() const override;
};
struct Fax : virtual Device {
  Fax();
  ~Fax();
};
struct Combo : Fax, Scanner {
  Combo();
};
