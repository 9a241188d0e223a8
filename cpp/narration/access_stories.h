// access_stories.h: the faults of a pointer that leads somewhere it should not.
#pragma once

#include "narration/story.h"

namespace playground::narration {

void tellNullDereference(const StepView& view, const Fault& fault, Story& story);
void tellUseAfterEnd(const StepView& view, const Fault& fault, Story& story);
void tellOutOfBounds(const StepView& view, const Fault& fault, Story& story);
void tellUninitializedRead(const StepView& view, const Fault& fault, Story& story);

}  // namespace playground::narration
