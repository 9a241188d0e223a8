// class_scenarios.h: the scripts of "Check my class". class_bench.h puts one into the student's program.
//
// A script is passages of C++ with a blank line between them, and each is run alone. A line's comment says that after
// it the first object must hold what the second did, and share nothing with it. The words in capitals are:
//
//   OBJECT      the object that the program built
//   TYPE        its class
//   ARGUMENTS   what another is made from: nothing, or what the program made it from. The passage is run for each
#pragma once

#include <span>
#include <string_view>

#include "program/program.h"

namespace playground::trials {

constexpr std::string_view kMakeOther = "TYPE other ARGUMENTS;";

struct ClassScript {
  const char* name;
  const char* description;
  ir::FunctionKind member;  // the one under test; Ordinary if it only uses those of other scripts
  const char* passages;
  const char* lastResort = "";  // if none of those can be written. It needs a second member
  const char* duty = nullptr;   // in place of the member's usual one
};

// The first is the destructor's, and a constructor's comes before that of the like assignment.
std::span<const ClassScript> classScripts();

struct SpecialMember {
  const char* name;
  const char* duty;  // completes "It must "
};

const SpecialMember& specialMember(ir::FunctionKind kind);

}  // namespace playground::trials
