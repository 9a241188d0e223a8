// boxes.h: the boxes of the step on show, with their rows. Arrows are not yet resolved, and nothing is marked changed.
#pragma once

#include "picture/cast.h"

namespace playground::picture {

Box globalsBox(const Cast& cast);
// Whether `index`, in Memory::frames, is the user's, or the library's with an owner or an object of the user's among
// its variables.
bool isFrameDrawn(const Cast& cast, std::size_t index);
Box frameBox(const Cast& cast, std::size_t index);
Box objectBox(const Cast& cast, const trace::Entry& entry);
Box counterBox(const Cast& cast, const trace::Entry& entry);

inline bool hasObjectBox(const trace::Entry& entry) { return entry.kind != trace::EntryKind::Counter; }
// The whole run's name for it.
std::string counterTitle(const trace::Trace& trace, const trace::Entry& entry);
bool hasWeakCount(const trace::Trace& trace, const trace::Entry& entry);
// Where its number of owners lies.
std::optional<trace::Part> countIn(const trace::Trace& trace, const trace::Entry& entry);

}  // namespace playground::picture
