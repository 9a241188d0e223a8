// container_stories.h: a use of a container's storage where it has no element.
#pragma once

#include "trace/story.h"

namespace playground::trace {

// The element has been removed, or the storage freed.
void tellStaleElement(Trace& trace, const Fault& fault, Story& story);
void tellInvalidIterator(Trace& trace, const Fault& fault, Story& story);
void tellPastTheEnd(Trace& trace, const Fault& fault, Story& story);

}  // namespace playground::trace
