// deletion_stories.h: the faults of handing memory back.
#pragma once

#include "narration/story.h"

namespace playground::narration {

void tellDoubleDelete(const StepView& view, const Fault& fault, Story& story);
void tellInvalidDelete(const StepView& view, const Fault& fault, Story& story);
void tellMismatchedDelete(const StepView& view, const Fault& fault, Story& story);
void tellWrongTypeDelete(const StepView& view, const Fault& fault, Story& story);

}  // namespace playground::narration
