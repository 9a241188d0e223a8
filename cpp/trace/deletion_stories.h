// deletion_stories.h: the faults of handing memory back.
#pragma once

#include "trace/story.h"

namespace playground::trace {

void tellDoubleDelete(Trace& trace, const Fault& fault, Story& story);
void tellInvalidDelete(Trace& trace, const Fault& fault, Story& story);
void tellMismatchedDelete(Trace& trace, const Fault& fault, Story& story);
void tellWrongTypeDelete(Trace& trace, const Fault& fault, Story& story);

}  // namespace playground::trace
