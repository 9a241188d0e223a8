#ifndef PERSON_H
#define PERSON_H
#include <string>
struct Person {
  string name;  // here
  int age();
  std::size_t legs;
};
#endif
