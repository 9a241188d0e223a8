// catalog.h: what each block on the heap is, over the whole run: its number, which counter counts it, when it was lost.
#pragma once

#include <deque>
#include <map>

#include <vector>

#include "analysis/pointer_classes.h"

namespace playground::analysis {

enum class EntryKind : std::uint8_t {
  Object,
  Counter,
  CountedObject,  // make_shared's block: a counter and its object
  Storage,        // the library's, for the elements of a container
  Static,         // a global of the Java runtime's kind; only a vtable is given a box
};

struct Entry {
  AllocationId id = 0;
  std::uint32_t ordinal = 0;  // among the objects of its type
  StepNumber first = 0;
  StepNumber ended = kNever;  // its object's: a CountedObject's ends before the block is freed
  StepNumber last = kNever;   // at which it is still there, as a ghost too

  const PointerClass* countedBy = nullptr;  // set if a count lies in it
  std::uint32_t countedAt = 0;              // the offset of which countedBy->count is a part
  AllocationId object = 0;                  // that the count is of; 0 for a null pointer's
  AllocationId counter = 0;                 // the first that counted this object
  AllocationId heldBy = 0;                  // where the first pointer with this counter was
  const ir::Shape* owner = nullptr;         // the std::function of a lambda; an orphan's container, if that is known

  Moment lost{kNever};             // when it became unreachable
  StepNumber miscounted = kNever;  // since when the audit blames its count
  std::uint32_t cycle = 0;         // shared by all that own each other

  EntryKind kind = EntryKind::Object;
  bool isRuntime = false;  // a class object, a vtable or a part of one
  bool isOrphan = false;   // the library's, and leaked because its owner's destructor never ran

  [[nodiscard]] bool hasObject() const { return kind == EntryKind::Object || kind == EntryKind::CountedObject; }
  [[nodiscard]] bool hasCounter() const { return kind == EntryKind::Counter || kind == EntryKind::CountedObject; }
  [[nodiscard]] bool leaksAsCounter() const { return kind == EntryKind::Counter || (hasCounter() && isOrphan); }
};

struct SecondCounter {
  Moment made;
  AllocationId object = 0;
  AllocationId counter = 0;
  SmartPointer pointer;
};

// The count that a store changes.
struct CountCell {
  AllocationId counter = 0;  // 0 if the count is in `pointer`
  AllocationId object = 0;
  SmartPointer pointer{};
  bool isWeak = false;
};

class Catalog {
 public:
  Catalog(const Recording& recording, const PointerClasses& pointers)
      : recording_(recording), pointers_(pointers), numbers_(recording.allocations.size()) {}

  // ---- Filling it in, over one replay
  void see(const View& view, const Event& event, bool isForRuntime);
  void finishStep(StepNumber step, const StepFacts& facts);
  void finish(StepNumber lastStep);

  // Counts the entries from 1, for tables that have a row for each; 0 if there is none.
  [[nodiscard]] std::uint32_t numberOf(AllocationId id) const { return id < numbers_.size() ? numbers_[id] : 0; }
  [[nodiscard]] const Entry* find(AllocationId id) const {
    return numberOf(id) != 0 ? &entries_[numberOf(id) - 1] : nullptr;
  }
  Entry* edit(AllocationId id) { return const_cast<Entry*>(find(id)); }
  [[nodiscard]] const std::deque<Entry>& entries() const { return entries_; }
  [[nodiscard]] const std::vector<SecondCounter>& secondCounters() const { return secondCounters_; }
  // The earliest; null if the object never had two.
  [[nodiscard]] const SecondCounter* secondCounterOf(AllocationId object) const;

  // The object that a block holds, without the library's wrapping. Its shape is null if the memory is untyped.
  [[nodiscard]] Part objectIn(AllocationId id) const;
  [[nodiscard]] std::optional<CountCell> countAt(const Memory& memory, Pointer address) const;
  // Where in a counter, or in an object that holds its own count, the number of owners and of weak pointers lie.
  [[nodiscard]] std::optional<Part> countIn(const Entry& entry) const;
  [[nodiscard]] std::optional<Part> weakCountIn(const Entry& entry) const;

 private:
  void add(AllocationId id, StepNumber step, bool isForRuntime);
  void noteOwner(Entry& owned, Pointer field);
  void noteEnd(const Memory& memory, const Event& event, StepNumber step);
  void link(const Memory& memory, SmartPointer pointer, Moment now);

  const Recording& recording_;
  const PointerClasses& pointers_;
  std::deque<Entry> entries_;           // in the order of their ids
  std::vector<std::uint32_t> numbers_;  // by allocation
  std::vector<SecondCounter> secondCounters_;
  std::map<Pointer, const ir::Shape*> builtInBytes_;  // the containers that were built in arrays of characters
  Pointer unlinked_ = 0;                              // the field to which the last event stored a new counter
};

bool isVtable(const ir::Shape* shape);
inline bool isArray(const Allocation& block) { return block.kind == AllocationKind::NewArray || block.count() > 1; }

}  // namespace playground::analysis
