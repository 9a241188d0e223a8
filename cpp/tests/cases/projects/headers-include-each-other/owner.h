#ifndef OWNER_H
#define OWNER_H
#include <memory>
#include "pet.h"
struct Pet;
struct Owner {
  int age = 40;
  std::shared_ptr<Pet> pet;
};
#endif
