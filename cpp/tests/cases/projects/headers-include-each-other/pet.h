#pragma once
#include <memory>
#include "owner.h"
struct Owner;
struct Pet {
  explicit Pet(std::weak_ptr<Owner> owner);
  int ownersAge() const;
  static const char* home();
  std::weak_ptr<Owner> owner;
};
