// standing.h: how each pointer stands to an object at a step, even half way through an operation.
//
// A pointer's address and its share of the count change one after the other. The ledger knows which call made each
// change, so a pointer that is between the two can be told from one whose class counts wrongly.
#pragma once

#include <vector>

#include "analysis/analysis.h"

namespace playground::analysis {

enum class Relation : std::uint8_t {
  Owning,
  Weak,
  Raw,
  Dangling,
  LettingGo,  // it has given up its share, and still has the address
  Uncounted,  // it has the address, and is about to add to the count
};

// Of an owner that is counted, though it does not point there.
enum class Transit : std::uint8_t { None, Arriving, Leaving };

struct Standing {
  Holder holder{};  // empty for `make_shared` itself, which holds the first share while it builds the object
  Relation relation = Relation::Raw;
  Transit transit = Transit::None;
};

// These two are of a smart pointer.
bool isInDestructor(const StepView& view, const Holder& holder);
AllocationId objectOf(const StepView& view, const Holder& holder);

// An aliasing `shared_ptr` owns what it does not point to, and so does a pointer whose counter has the address.
inline bool ownsByCounter(const Holder& holder) {
  return holder.isOwner() && (!holder.smart->isHomeMade || holder.smart->isTargetInCounter);
}
// All that point to the entry's object, or to its counter, whatever they are in the middle of.
std::vector<Holder> holdersOf(const StepView& view, const Entry& entry, bool isOfCounter);

// Those that point to an object which has ended, apart from the weak ones and the owner that is ending it.
std::vector<Holder> danglingPointers(const StepView& view, const Entry& object);

// To the entry's object, or to its counter. This reads the count's whole history.
std::vector<Standing> standingsOf(const StepView& view, const Entry& entry, bool isOfCounter);

}  // namespace playground::analysis
