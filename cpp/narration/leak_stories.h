// leak_stories.h: how an object that is on no cycle of owners was lost.
#pragma once

#include "narration/story.h"

namespace playground::narration {

// `names` are those of the group's objects, and `rest` is the sentence on what leaks with them.
void tellLoss(const LeakGroup& group, std::string_view names, std::string_view rest, Story& story);

}  // namespace playground::narration
