// specimens.h: the objects that a program builds, each at the moment at which it owns the most.
//
// A moment is the first time that the run comes to a statement or a closing brace of `main`, or of a plain function in
// its file. A scenario is put in at that place, and so meets the same object.
#pragma once

#include <string>
#include <vector>

#include "trials/classes/keepers.h"
#include "trials/written_classes.h"

namespace playground::trials {

// An object as a function can name it: a variable, what that points to, or its first element.
struct Named {
  Name variable{};
  Span declared{};
  std::string expression{};  // "list", "*list", "lists[0]"
  std::string ending{};      // a statement that destroys it at once
  const ir::Shape* type = nullptr;
  Pointer address = 0;
  bool isShared = false;  // the variable is a counted pointer
};

// The globals and the innermost call's variables that lead to an object of one of the student's classes.
std::vector<Named> objectsInScope(const replay::Memory& memory);

struct Specimen {
  Named object;
  const WrittenFunction* host = nullptr;
  std::uint32_t place = 0;  // in the text of the file with `main`
  std::uint32_t weight = 0;
  std::vector<std::uint32_t> owned{};  // blocks by their `madeStep`, which is the same in a scenario's run
  bool isPlain = true;                 // the library does all its copying and freeing
  bool followsCopy = false;            // the program has copied, moved or assigned an object of its class by then
};

// For each class the best of all moments, and the best before any copy if that is another. The latter comes first.
std::vector<Specimen> findSpecimens(const Run& run, const WrittenProgram& program);

// The copy, move or destructor of a `type` that this event begins, also one so simple that it needs no call. Else
// Ordinary.
ir::FunctionKind specialMemberAt(const Recording& recording, const Event& event, const ir::Shape*& type);

}  // namespace playground::trials
