// limit_stories.h: runs that the playground ends for reasons of its own, and a stack that really is too small.
#pragma once

#include "trace/story.h"

namespace playground::trace {

// "10,000 nested calls", "64 MiB of memory".
std::string nameOfLimit(const Fault& limit);

void tellLimit(Trace& trace, const Fault& fault, Story& story);
void tellRefusal(const Fault& fault, Story& story);
void tellFullStack(Trace& trace, const Fault& fault, Story& story);

}  // namespace playground::trace
