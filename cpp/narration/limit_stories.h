// limit_stories.h: runs that the playground ends for reasons of its own, and a stack that really is too small.
#pragma once

#include "narration/story.h"

namespace playground::narration {

// "10,000 nested calls", "64 MiB of memory".
std::string nameOfLimit(const Fault& limit);

void tellLimit(const StepView& view, const Fault& fault, Story& story);
void tellRefusal(const Fault& fault, Story& story);
void tellFullStack(const StepView& view, const Fault& fault, Story& story);

}  // namespace playground::narration
