// expect: ok
#include <iostream>
#include "owner.h"
int main() {
  auto owner = std::make_shared<Owner>();
  owner->pet = std::make_shared<Pet>(owner);
  std::cout << owner->pet->ownersAge() << " " << __FILE__ << " " << Pet::home() << "\n";
}
