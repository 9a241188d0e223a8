#pragma once
#include "pet.h"
struct Owner {
  Pet pet;
};
