// cause_stories.h: the classic causes, whatever harm they led to. Each returns whether it found its cause, and has then
// told it, with its remedy and any fix.
#pragma once

#include "blame/idle.h"
#include "narration/history_notes.h"

namespace playground::narration {

bool tellIdle(Story& story, const blame::Harm& harm, Position before);
// Notes an object of that type that was lost before the fault. Returns whether that had a recognised cause.
bool tellEarlierLoss(Story& story, const ir::Shape* type);
bool tellOutParameter(Story& story, Pointer unset);
bool tellSelfInitialization(Story& story, Pointer unset);
bool tellSharedByCopy(Story& story, const blame::Ending& ending, const Trail& used);
// The assignment was under way at that position.
bool tellSelfAssignment(Story& story, Position position);
bool tellBrokenInverse(Story& story, AllocationId object, Position position);

}  // namespace playground::narration
