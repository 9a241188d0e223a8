// history_notes.h: the notes that tell where a value came from, and how an object ended.
#pragma once

#include "analysis/routes.h"
#include "blame/decisions.h"
#include "narration/story.h"

namespace playground::narration {

using blame::Hop;
using blame::HopKind;
using blame::Trail;

// Whether it is a place that the student has a name for.
bool isNamed(const Analysis& run, const Hop& hop);
// The shape of the variable or field that is there: a pointer's, a reference's or a smart pointer's.
const ir::Shape* shapeAt(const Analysis& run, Pointer place);
// A parameter gets its value at the call.
Moment momentOfHop(const History& history, const Hop& hop);
// At the head of its function.
Moment momentOfEntry(const History& history, const blame::Call& call);
// "`remove`", "the destructor of `g`".
std::string nameOfCall(Story& story, const blame::Call& call);
// The pointer that the faulty access went through; empty if it has no name.
std::string nameOfFollowed(Story& story, const Route& route, AllocationId target);

// Where `keeper` was made to point to the target, and where the address was next copied from it.
void noteCopies(Story& story, const Trail& trail, const Hop& keeper, std::string_view target);
// Where a heap object was deleted and through what, followed by `sequel`. Returns the smart pointer that did it.
SmartPointer noteDeletion(Story& story, AllocationId id, const blame::Ending& ending, std::string_view sequel);
// The calls that were under way at that position and are over by `until`, as an aside.
void noteCalls(Story& story, Position position, Position until = kNever);
// Likewise, only the call in which the run stopped.
void noteCaller(Story& story);
void noteGuard(Story& story, const std::optional<blame::Guard>& guard);
void noteLastTest(Story& story, const blame::Call& call, Position before = kNever);
// Where the numbers that an expression read at that position got their values. Returns the places it read.
std::vector<Hop> noteIngredients(Story& story, const ir::Node* expression, Position position);

}  // namespace playground::narration
