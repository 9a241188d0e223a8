// misuse.h: small facts about a pointer that outlasted its object, on which the advice rests.
#pragma once

#include "blame/trail.h"

namespace playground::blame {

// A variable that is itself a pointer or a container, as against a field, an element or a global.
bool isPlainVariable(const Analysis& run, Pointer place);
// Whether a reference was bound to a part of an object, rather than to all of it.
bool isOnlyOfPart(const History& history, const Hop& reference);
// Whether the fault follows that deletion further down one function, with no loop gone round in between.
bool isUsedRightAfter(const History& history, Position deletion);

// The parameter of a call that could have taken the object out of its keeper before it ended: the latest one that was
// given the object after it had been put there, and whose own object is the keeper's.
std::optional<Hop> missedChance(const History& history, const Hop& keeper, const Ending& ending);

}  // namespace playground::blame
