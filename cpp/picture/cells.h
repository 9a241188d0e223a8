// cells.h: one value, or the start of one arrow, as it is now.
#pragma once

#include "picture/scene.h"

namespace playground::picture {

// Said in place of an arrow whose target has ended and has no box.
constexpr Name kDanglingText = "dangling";

RowCell valueCell(const Scene& scene, const ir::Shape& shape, Pointer address);
// An arrow's `to` is set only if it leads to a whole box on the heap.
RowCell cellPointingTo(const Scene& scene, Pointer target, const ir::Shape* pointee, ArrowKind kind);
// The same, for the pointer that is stored at `address`.
RowCell pointerCell(const Scene& scene, const ir::Shape& shape, Pointer address, ArrowKind kind);
// The kind of arrow that the field at `address` starts, while its target lives.
ArrowKind arrowKindAt(const analysis::StepView& view, Pointer address);
// The heap box that an arrow of this kind to `target` ends in or on.
std::optional<BoxId> heapBoxAt(const Scene& scene, Pointer target, ArrowKind kind);
// For a pointer whose target has no row.
std::string textForUndrawn(const Scene& scene, const Arrow& arrow);

}  // namespace playground::picture
