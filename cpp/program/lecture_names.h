// lecture_names.h: the names that students write because the lecture does, and what the playground makes of each.
//
// The lecture translates Java to C++ by hand. To the language these are ordinary members.
#pragma once

#include "source/span.h"

namespace playground::lecture {

constexpr Name kData = "__data";      // an array object's pointer to its elements, which it owns though it is raw
constexpr Name kClass = "__class";    // the function that makes a class's Class object: the runtime's work
constexpr Name kDelete = "__delete";  // the slot of a hand-made vtable that deletes an object as its real type
constexpr Name kIsa = "__isa";        // the slot that holds the Class object. Either slot marks a struct as a vtable
constexpr Name kVptr = "__vptr";      // an object's pointer to its hand-made vtable, through which Ptr deletes it

}  // namespace playground::lecture
