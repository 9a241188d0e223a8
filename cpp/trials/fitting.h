// fitting.h: finds the student's pointer, and by trying, how a program has to use it.
#pragma once

#include <optional>

#include "trials/bench.h"
#include "trials/members.h"

namespace playground::trials {

struct Fit {
  const WrittenClass* pointer = nullptr;
  Interface interface;
  Bench bench;
  bool adopts = false;             // objects start with a count of 1, and the constructor from `T*` adds to that
  bool hasUnclaimedCount = false;  // the same, but nothing shows who should give up that first count
};

// The class templates with `->`, those with a destructor first.
std::vector<const WrittenClass*> possiblePointers(const WrittenProgram& program);
bool hasDestructor(const WrittenClass& written);

// `isProgramClean` says that the student's own `main` ends with no leak or fault. Throws CompileError if no class fits.
Fit fitPointer(const WrittenProgram& program, bool isProgramClean);

}  // namespace playground::trials
