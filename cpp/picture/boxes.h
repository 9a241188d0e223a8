// boxes.h: the boxes of the step on show, with their rows. Arrows are not yet resolved, and nothing is marked changed.
#pragma once

#include "picture/scene.h"

namespace playground::picture {

Box globalsBox(const Scene& scene);
// Whether `index`, in Memory::frames, is the user's, or the library's with an owner or an object of the user's among
// its variables.
bool isFrameDrawn(const Scene& scene, std::size_t index);
Box frameBox(const Scene& scene, std::size_t index);
Box objectBox(const Scene& scene, const analysis::Entry& entry);
Box counterBox(const Scene& scene, const analysis::Entry& entry);

inline bool hasObjectBox(const analysis::Entry& entry) { return entry.kind != analysis::EntryKind::Counter; }

// "Node#1", or nothing for a null pointer's counter.
std::string countedTitle(const analysis::StepView& view, const analysis::Entry& counter);
std::string counterTitle(const analysis::StepView& view, const analysis::Entry& counter);

}  // namespace playground::picture
