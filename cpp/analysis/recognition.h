// recognition.h: finds the student's own smart pointers by watching what their members do.
//
// A class counts if its constructors, destructor or assignment change by one a number that one of its pointers leads
// to. It is a pointer if it also reads like one (`->`, `*` or `get`), or deletes what it points to.
#pragma once

#include <vector>

#include "analysis/pointer_classes.h"

namespace playground::analysis {

std::vector<PointerClass> recognizePointers(const Replay& replay);

}  // namespace playground::analysis
