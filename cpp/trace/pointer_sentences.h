// pointer_sentences.h: the steps in which smart pointers count, delete and change hands. The same words serve for the
// library's pointers and the student's own.
#pragma once

#include "trace/causes.h"
#include "trace/summary.h"

namespace playground::trace {

void tellCount(const Trace& trace, const CountCell& cell, StepSummary& summary);
void tellDeletion(const Trace& trace, StepSummary& summary);

// What the smart pointers that this step wrote to now hold. False if it wrote to none.
bool tellHandover(const Trace& trace, StepSummary& summary);

// "owns `Node#1`, whose count is 2", "is null".
std::string describePointer(const Trace& trace, SmartPointer pointer);

}  // namespace playground::trace
