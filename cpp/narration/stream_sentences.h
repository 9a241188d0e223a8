// stream_sentences.h: what was read and written, and reads that failed as the cause of a later problem.
#pragma once

#include <string>

#include "narration/story.h"

namespace playground::narration {

// Of the steps after `since`, up to the view's. Empty if they have no Transfer.
std::string tellTransfers(const StepView& view, StepNumber since);

// Each says whether that is the cause: of an endless loop, or of a variable that has no value.
bool tellEndlessFailedReads(Story& story);
bool tellFailedRead(Story& story, Pointer unset);

}  // namespace playground::narration
