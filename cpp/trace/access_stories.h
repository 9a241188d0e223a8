// access_stories.h: the faults of a pointer that leads somewhere it should not.
#pragma once

#include "trace/story.h"

namespace playground::trace {

void tellNullDereference(Trace& trace, const Fault& fault, Story& story);
void tellUseAfterEnd(Trace& trace, const Fault& fault, Story& story);
void tellOutOfBounds(Trace& trace, const Fault& fault, Story& story);
void tellUninitializedRead(Trace& trace, const Fault& fault, Story& story);

}  // namespace playground::trace
