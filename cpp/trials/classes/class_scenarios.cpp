#include "trials/classes/class_scenarios.h"

#include <array>

namespace playground::trials {
namespace {

using enum ir::FunctionKind;

constexpr auto kClassScripts = std::to_array<ClassScript>({
    {"destroy", "At its end it frees all that it owns.", Destructor, R"(
// Nothing is done to `OBJECT` before it ends.

TYPE empty{};
)"},
    {"copy", "A copy holds the same, in memory of its own.", CopyConstructor, R"(
TYPE copy(OBJECT);  // copy OBJECT
TYPE copyOfCopy(copy);  // copyOfCopy OBJECT

TYPE other ARGUMENTS;
TYPE copy(other);  // copy other
)"},
    {"assign", "Assignment lets go of the old contents and copies the new.", CopyAssignment, R"(
TYPE other ARGUMENTS;
other = OBJECT;  // other OBJECT
other = OBJECT;  // other OBJECT

TYPE other ARGUMENTS;
OBJECT = other;  // OBJECT other
)",
     R"(
TYPE other(OBJECT);  // other OBJECT
other = OBJECT;  // other OBJECT
)"},
    {"self-assign", "Assigning it to itself changes nothing.", CopyAssignment, R"(
TYPE& same = OBJECT;
OBJECT = same;  // OBJECT OBJECT
)",
     "", "do nothing when both sides are one object. Begin it with `if (this == &other) return *this;`."},
    {"pass and return", "It can be passed by value and returned.", Ordinary, R"(
auto relay = [](TYPE parameter) { return parameter; };
TYPE result = relay(OBJECT);  // result OBJECT

auto relay = [](TYPE parameter) { return parameter; };
TYPE result = relay(std::move(OBJECT));  // result OBJECT
)"},
    {"move", "A move hands the contents over, and only one of the two frees them.", MoveConstructor, R"(
TYPE moved(std::move(OBJECT));  // moved OBJECT

TYPE other ARGUMENTS;
TYPE moved(std::move(other));  // moved other
)"},
    {"move-assign", "Assigning by a move lets go of the old contents and takes the new.", MoveAssignment, R"(
TYPE other ARGUMENTS;
other = std::move(OBJECT);  // other OBJECT
OBJECT = std::move(other);  // OBJECT other

TYPE other ARGUMENTS;
OBJECT = std::move(other);  // OBJECT other
)",
     R"(
TYPE other(OBJECT);  // other OBJECT
other = std::move(OBJECT);  // other OBJECT

TYPE other(std::move(OBJECT));
OBJECT = std::move(other);  // OBJECT other
)"},
});

// In the order of ir::FunctionKind, from CopyConstructor on.
constexpr auto kSpecialMembers = std::to_array<SpecialMember>({
    {"copy constructor", "give every field its value, and copy all the elements, in order, into memory of its own."},
    {"move constructor", "take over every field, and leave its source with null pointers."},
    {"destructor", "free all that the object owns: each block once, and in the way that it was allocated."},
    {"copy assignment",
     "first free the old contents, and then copy every field, and all the elements into memory of its own."},
    {"move assignment",
     "first free the old contents, then take over every field, and leave its source with null pointers."},
});

}  // namespace

std::span<const ClassScript> classScripts() { return kClassScripts; }

const SpecialMember& specialMember(ir::FunctionKind kind) {
  return kSpecialMembers[static_cast<std::size_t>(kind) - static_cast<std::size_t>(CopyConstructor)];
}

}  // namespace playground::trials
