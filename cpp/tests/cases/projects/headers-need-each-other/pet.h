#pragma once
#include "owner.h"
struct Pet {
  Owner* owner;  // here
};
