// containers.h: which container a place belongs to, and what has become of the element there.
#pragma once

#include "analysis/analysis.h"

namespace playground::analysis {

struct Container {
  const ir::Shape* shape = nullptr;  // null if it is not known
  Pointer address = 0;
  bool exists = false;

  [[nodiscard]] bool isText() const;
};

// The one that allocated the block in which `place` lies.
Container ownerOfStorage(const Memory& memory, Pointer place);
// The one whose elements lie there.
Container containerOf(const Memory& memory, Pointer place);
// Whether the elements that lay at `place` now lie elsewhere, rather than having been removed.
bool hasMovedFrom(const Memory& memory, const Container& container, Pointer place);
// The latest time that those bytes were destroyed.
Moment removalOf(const StepView& view, Pointer place);
// Whether the call that has just returned gave this vector larger storage.
bool hasRegrown(const StepView& view, Pointer vector);

}  // namespace playground::analysis
