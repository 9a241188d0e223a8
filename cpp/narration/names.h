// names.h: what the student would call a place or an object at a step.
#pragma once

#include <string>

#include "analysis/analysis.h"
#include "analysis/routes.h"

namespace playground::narration {

using namespace analysis;

// ---- For sentences. All come with backticks.

// "`head`", "`Node#1.next`", "`v[2]`", "the parameter `p`", "a temporary `Ptr<Node>`". The name stops at the part that
// is a `shape`, or else at the innermost that a student can see.
std::string nameOfPlace(const StepView& view, Pointer address, const ir::Shape* shape = nullptr);
inline std::string nameOf(const StepView& view, SmartPointer pointer) {
  return nameOfPlace(view, pointer.address, pointer.type->shape);
}
// The user's function in whose variable `address` lies; empty if there is none.
std::string nameOfCallHolding(const StepView& view, Pointer address);
// What a pointer to a `shape` points to: "`Node#1`", "`x`", "null".
std::string nameOfTarget(const StepView& view, Pointer pointer, const ir::Shape* shape = nullptr);
// "`Node#1`", "the counter of `Node#1`", "the storage of `v`", "`x`".
std::string nameOfAllocation(const StepView& view, AllocationId id);
std::string nameOfCounter(const StepView& view, AllocationId id);
// The vector, list or string that starts there.
std::string nameOfContainer(const StepView& view, Pointer address);
// These two are empty if the user's text there is too long to quote.
std::string nameOfRoute(const StepView& view, const Route& route);
std::string excerptOf(const StepView& view, Span span);

// ---- For labels: "Node#1", "counter of Node#1".

std::string labelOfAllocation(const StepView& view, AllocationId id);
std::string labelOfCounter(const StepView& view, AllocationId id);

// ---- The same at every step

// "Node", "int[3]".
std::string typeOf(const Analysis& run, AllocationId id);
// The library class that should have freed an orphan: "string", "map<int, Node>".
std::string ownerTypeOf(const Analysis& run, AllocationId id);
// Over an object's box: "Node#2".
std::string titleOf(const Analysis& run, AllocationId id);
// "control block" or "counter".
const char* counterNoun(const Analysis& run, AllocationId id);

}  // namespace playground::narration
