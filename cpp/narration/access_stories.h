// access_stories.h: an access that found no object, or no value, where it went.
#pragma once

#include "narration/story.h"

namespace playground::narration {

void tellNullDereference(const StepView& view, const Fault& fault, Story& story);
void tellUseAfterEnd(const StepView& view, const Fault& fault, Story& story);
void tellOutOfBounds(const StepView& view, const Fault& fault, Story& story);
void tellUninitializedRead(const StepView& view, const Fault& fault, Story& story);

// How the pointer of a fault came to outlast its heap object, for a use and a second deletion alike.
void tellStalePointer(const Fault& fault, Story& story);

}  // namespace playground::narration
