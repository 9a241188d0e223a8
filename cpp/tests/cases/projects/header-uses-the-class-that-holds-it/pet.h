#pragma once
struct Owner;
struct Pet {
  Owner* owner;
  int ownersAge() { return owner->age; }  // here
};
