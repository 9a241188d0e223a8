// unset.h: who might have given a value to what never got one.
#pragma once

#include "blame/evaluation.h"

namespace playground::blame {

// The constructor of the class that has a member at `address`.
const Call* constructorOf(const History& history, Pointer address);
// The last of the object's own members that it called; null if there was none.
const Call* helperOf(const History& history, const Call& constructor);
// The latest of the student's functions to be passed a pointer or a reference to a variable since then.
const Call* lastBorrower(const History& history, AllocationId variable, Position since);

// Whether objects of its type that were made elsewhere do have that field set. Then this one may be meant to go
// without, as a list's sentinel is, and the mistake is to read it.
bool isOddOneOut(const History& history, Pointer field);

}  // namespace playground::blame
