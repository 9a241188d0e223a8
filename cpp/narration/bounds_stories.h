// bounds_stories.h: an access outside an array or a block.
#pragma once

#include "narration/story.h"

namespace playground::narration {

void tellOutOfBounds(const StepView& view, const Fault& fault, Story& story);

}  // namespace playground::narration
