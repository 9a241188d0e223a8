// hierarchy.h: what a run needs to know of base classes, and of arrays within arrays.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "program/program.h"

namespace playground {

// Where each public `base` lies from the start of a `derived`, which counts as its own base. That is a whole object,
// unless `table` is given: then it has a pointer to that, `pointerOffset` bytes from its start.
std::vector<std::int32_t> baseOffsets(const ir::Shape& derived, const ir::Shape& base,
                                      const ir::VirtualTable* table = nullptr, std::int32_t pointerOffset = 0);

// From the pointer that holds `table`. Nothing if the object has no such base.
std::optional<std::int32_t> distanceToVirtualBase(const ir::VirtualTable& table, const ir::Shape& base);
bool hasVirtualBase(const ir::Shape& shape);

// Through private bases too.
bool isOrDerivesFrom(const ir::Shape& shape, const ir::Shape* base);

// If a handler for `caught` takes a `thrown`, the offset of the base that it sees in the object or the pointer's
// target.
std::optional<std::int32_t> matchHandler(const ir::Shape& thrown, const ir::Shape* caught);

// Within a variable-length `array`, the shape that `written` has with its real lengths, or that which is `outer` levels
// around it. Null if there is none.
const ir::Shape* realShape(const ir::Shape* array, const ir::Shape& written, int outer = 0);

// An empty class has no bytes of its own: as a base, it shares its address with something else.
bool isEmptyClass(const ir::Shape& shape);

}  // namespace playground
