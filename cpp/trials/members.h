// members.h: what a student's pointer offers, read from its declarations.
//
// A constructor or an assignment is known by what it takes. For the rest the name has to help: `reset()` and `print()`
// look alike.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "trials/written_classes.h"

namespace playground::trials {

enum class Use : std::uint8_t {
  Unknown,       // it may well take or release ownership, but how to call it is not known
  Construction,  // from a `T*` or `nullptr`; a weak pointer's from an owner
  Default,
  FromSubclass,
  FromWeak,
  Aliasing,
  WithDeleter,
  Copy,
  Move,
  ConvertingCopy,
  ConvertingMove,
  Assignment,
  MoveAssignment,
  ConvertingAssignment,
  ConvertingMoveAssignment,
  RawAssignment,
  NullAssignment,
  OwnerAssignment,  // to a weak pointer
  Reset,
  ResetTo,
  Swap,
  FreeSwap,
  Release,
  Factory,
  Adoption,  // takes over an object's first count, without adding to it
  Cast,
  DynamicCast,
  FromThis,
  Observer,
  Watch,  // makes a weak pointer
  Lock,
  Expired,
};

struct Member {
  Use use = Use::Unknown;
  std::string name{};
  std::string call{};       // how a scenario uses it, with `$1` and `$2` for the operands
  std::string signature{};  // empty if the compiler wrote it
  bool isOfWeak = false;
};

struct Interface {
  std::string weak{};  // the weak twin's type, with `$1` for the object's; empty if there is none
  std::vector<Member> members{};

  [[nodiscard]] std::vector<const Member*> all(Use use, bool isOfWeak = false) const;
};

// The public members of the class and of its weak twin, and the functions that make or swap it.
Interface readInterface(const WrittenProgram& program, const WrittenClass& pointer);

}  // namespace playground::trials
