#pragma once
#include "ptr.h"
struct __Pet {
  int legs;
  static int count(__rt::Ptr<__Pet> __this);
};
typedef __rt::Ptr<__Pet> Pet;
