// keepers.h: which of the student's classes is in charge of each block on the heap.
//
// It is the class whose member freed the block or, if nothing did, made it or could delete it. So a list keeps its
// nodes, but not the objects that `main` makes and lends to it.
#pragma once

#include <vector>

#include "run/run.h"

namespace playground::trials {

class Keepers {
 public:
  explicit Keepers(const Run& run);

  // Null if it is no class.
  [[nodiscard]] const ir::Shape* of(AllocationId block) const { return keepers_[block]; }

 private:
  std::vector<const ir::Shape*> keepers_;
};

// Whether it is that class, or has it as a base or a member at any depth.
bool holds(const ir::Shape& whole, const ir::Shape* part);

// The heap blocks to which an object leads, each once.
std::vector<AllocationId> reachOf(const replay::Memory& memory, const ir::Shape& type, Pointer object);

// A class with a raw pointer, and a member that allocates or frees. If `within` is given, that or a part of it.
// Null if there is none.
const ir::Shape* ownerByHand(const ir::Program& program, const ir::Shape* within = nullptr);
// Whether a class template with `->` has a destructor or such a part, as an iterator does not.
bool hasOwningPointer(const ir::Program& program);
// Whether Check my class is worth offering.
inline bool hasClassToCheck(const ir::Program& program) {
  return ownerByHand(program) != nullptr && !hasOwningPointer(program);
}

}  // namespace playground::trials
