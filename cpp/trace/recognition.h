// recognition.h: finds the student's own smart pointers by watching what their members do.
//
// A class counts if its constructors, destructor or assignment change by one a number that one of its pointers leads
// to. It is a pointer if it also reads like one (`->`, `*` or `get`), or deletes what it points to.
#pragma once

#include <vector>

#include "trace/pointer_classes.h"

namespace playground::trace {

std::vector<PointerClass> recognizePointers(Replayer& replayer);

}  // namespace playground::trace
