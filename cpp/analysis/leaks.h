// leaks.h: what can no longer be reached when the run stops, since when, and why it was not freed.
//
// A block was last reachable when it, or any lost block that leads to it, was last held. So one look at the final
// memory dates every loss, and no step needs a search of the heap.
#pragma once

#include <vector>

#include "analysis/ledger.h"

namespace playground::analysis {

enum class LeakCause : std::uint8_t { Cycle, HeldByLeak, Lost };

struct Leak {
  AllocationId object = 0;
  LeakCause cause = LeakCause::Lost;
  Moment lost{};
  AllocationId root = 0;  // the lost object, or the first of the cycle, that it hangs from; else itself
};

struct OwningPointer {
  Pointer address = 0;
  AllocationId target = 0;
};

// Objects that own each other when the program has ended, and are no leak only because a raw global leads to them.
struct KeptCycle {
  AllocationId global = 0;
  std::vector<AllocationId> objects{};
};

// What a run leaves on the heap. docs/verdicts.md defines a leak. Each list is in the order of allocation.
struct Aftermath {
  std::vector<Leak> leaks{};
  std::vector<Leak> leakedFunctions{};  // what a std::function in one of those holds: drawn, but the library's own
  std::vector<KeptCycle> keptCycles{};
  std::uint32_t reachableObjects = 0;
  std::uint32_t unfreedBlocks = 0;  // of any kind, leaked or not
  bool hasOpenCalls = false;        // `exit` left the variables of these as they were
};

// `memory` is at the last step. Also fills in each entry's `lost`, `cycle` and `isOrphan`. In a run that was cut short,
// what was last held at step `undecided` or later may only be on its way to a variable, and is not called lost.
Aftermath findLeaks(const Memory& memory, const PointerClasses& pointers, const Ledger& ledger, Catalog& catalog,
                    StepNumber undecided);

// How a library's block came to be left behind by its owner.
struct Orphaning {
  bool isOwnerFreed = false;  // rather than overwritten
  bool isByWrongDelete = false;
  bool isByByteCopy = false;
};

Orphaning orphaningOf(const Recording& recording, const Entry& orphan);

// A shortest way from `object` along owning pointers back to itself.
std::vector<OwningPointer> cycleThrough(AllocationId object, const Memory& memory, const PointerClasses& pointers,
                                        const Catalog& catalog);

}  // namespace playground::analysis
