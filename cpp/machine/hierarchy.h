// hierarchy.h: what a run needs to know of base classes.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "program/shape.h"

namespace playground {

// Where each public `base` lies within a `derived`, which counts as its own base.
std::vector<std::uint32_t> baseOffsets(const ir::Shape& derived, const ir::Shape& base);
// Through private bases too.
bool isOrDerivesFrom(const ir::Shape& shape, const ir::Shape* base);

// If a handler for `caught` takes a `thrown`, the offset of the base that it sees in the object or the pointer's
// target.
std::optional<std::uint32_t> matchHandler(const ir::Shape& thrown, const ir::Shape* caught);

// An empty class has no bytes of its own: as a base, it shares its address with something else.
bool isEmptyClass(const ir::Shape& shape);

}  // namespace playground
