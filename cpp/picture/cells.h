// cells.h: one value, or the start of one arrow, as it is now.
#pragma once

#include "picture/cast.h"

namespace playground::picture {

// Said in place of an arrow whose target has ended and has no box.
constexpr Name kDanglingText = "dangling";

RowCell valueCell(const Cast& cast, const ir::Shape& shape, Pointer address);
// An arrow's `to` is set only if it leads to a whole box on the heap.
RowCell cellPointingTo(const Cast& cast, Pointer target, const ir::Shape* pointee, ArrowKind kind);
// The same, for the pointer that is stored at `address`.
RowCell pointerCell(const Cast& cast, const ir::Shape& shape, Pointer address, ArrowKind kind);
// The kind of arrow that the field at `address` starts, while its target lives.
ArrowKind arrowKindAt(const trace::Trace& trace, Pointer address);
// The heap box that an arrow of this kind to `target` ends in or on.
std::optional<BoxId> heapBoxAt(const Cast& cast, Pointer target, ArrowKind kind);
// For a pointer whose target has no row.
std::string textForUndrawn(const Cast& cast, const Arrow& arrow);

}  // namespace playground::picture
