// container_stories.h: a use of a container's storage where it has no element.
#pragma once

#include "narration/story.h"

namespace playground::narration {

// The element has been removed, or the storage freed.
void tellStaleElement(const StepView& view, const Fault& fault, Story& story);
void tellInvalidIterator(const StepView& view, const Fault& fault, Story& story);
void tellPastTheEnd(const StepView& view, const Fault& fault, Story& story);

}  // namespace playground::narration
