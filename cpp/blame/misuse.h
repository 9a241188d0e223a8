// misuse.h: small facts about a pointer that outlasted its object, on which the advice rests.
#pragma once

#include "blame/trail.h"

namespace playground::blame {

// A variable that is itself a pointer or a container, as against a field, an element or a global.
bool isPlainVariable(const Analysis& run, Pointer place);
// Whether a reference was bound to a part of an object, rather than to all of it.
bool isOnlyOfPart(const History& history, const Hop& reference);
bool isByRealloc(const History& history, const Ending& ending);
// Whether the fault follows that deletion further down one function, with no loop gone round in between.
bool isUsedRightAfter(const History& history, Position deletion);
// Whether the statement at which the run stopped assigns to that place, as `cur = cur->next` does.
bool isMovingOn(const History& history, Pointer place);
// Whether that statement came straight after the one with that event, in one call.
bool isNextStatement(const History& history, Position position);
// Whether the condition at which the run stopped goes on to test the pointer at that place.
bool isTestedTooLate(const History& history, Pointer place);

// Where a call began that could have mended the link, and did not: the latest that was given the object, as a part of
// the operation that deleted it or as a member of the container's holder. Or else the destructor of an object whose
// constructor had made the link.
std::optional<Position> missedChance(const History& history, const Hop& keeper, const Ending& ending);

}  // namespace playground::blame
