// pointer_sentences.h: the steps in which smart pointers count, delete and change hands. The same words serve for the
// library's pointers and the student's own.
#pragma once

#include "analysis/causes.h"
#include "narration/names.h"
#include "narration/summary.h"

namespace playground::narration {

void tellCount(const StepView& view, const CountCell& cell, StepSummary& summary);
void tellDeletion(const StepView& view, StepSummary& summary);
// Follows the sentence on an object's deletion: what is left of it, and what still points to it, by the view's step.
std::string tellRemains(const StepView& view, const Entry& object);
// For a step in which a pointer changed a null's count: the same without the counter.
std::string tellNull(const StepView& view);

// What the smart pointers that this step wrote to now hold. False if it wrote to none.
bool tellHandover(const StepView& view, StepSummary& summary);

// Completes a sentence about the object whose destructor is running in that frame: "goes out of scope".
std::string whyItEnds(const StepView& view, std::size_t frame);

// "owns `Node#1`, whose count is 2", "is null".
std::string describePointer(const StepView& view, SmartPointer pointer);

}  // namespace playground::narration
