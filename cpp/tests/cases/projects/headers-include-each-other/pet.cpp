#include "pet.h"
Pet::Pet(std::weak_ptr<Owner> owner) : owner(owner) {}
int Pet::ownersAge() const { return owner.lock()->age; }
const char* Pet::home() { return __FILE__; }
