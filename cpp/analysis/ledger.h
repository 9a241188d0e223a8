// ledger.h: for each object, who began and ceased to point to it, when, and who changed its count.
//
// It is filled in one replay. After that, who holds an object at a step is a question for that object's own holds, and
// never a search of memory.
#pragma once

#include <deque>
#include <optional>
#include <unordered_map>
#include <vector>

#include "analysis/catalog.h"

namespace playground::analysis {

// The stretch of the run for which the pointer at `address` led into one object.
struct Hold {
  Pointer address = 0;
  Moment began{};
  StepNumber ended = kNever;  // the first step at whose end it no longer did

  [[nodiscard]] bool lastsAt(StepNumber step) const { return began.step <= step && step < ended; }
};

// A pointer as the student sees it: a smart pointer is one, though it has two fields.
struct Holder {
  Pointer address = 0;
  const ir::Shape* shape = nullptr;
  const PointerClass* smart = nullptr;

  [[nodiscard]] bool isWeak() const { return smart != nullptr && smart->ownership == Ownership::Weak; }
  [[nodiscard]] bool isOwner() const { return smart != nullptr && !isWeak(); }
};

// A step that set a number of owners.
struct CountChange {
  StepNumber step = 0;
  AllocationId counter = 0;  // or the object that holds its own count
  std::uint32_t offset = 0;  // of the count in that
  std::uint32_t call = 0;    // the Frame::id of the member of `by` that made it
  std::int64_t count = 0;    // afterwards
  SmartPointer by{};         // the one that was at work; none for a change by hand
};

class Ledger final : public PointerObserver {
 public:
  Ledger(const Recording& recording, const PointerClasses& pointers, const Catalog& catalog)
      : recording_(recording), pointers_(pointers), catalog_(catalog) {}

  // ---- Filling it in, over one replay. The catalog sees each event first.
  void see(const View& view, const Event& event);
  void pointerBegan(Pointer address, Pointer target) override;
  void pointerEnded(Pointer address, Pointer target) override;
  void finishStep(const View& view) {
    const EventKind kind = view.facts().event.kind;
    // A student's count is set before anything shows that it is one, so any number may be. `finish` sorts them out.
    const bool mayBeHomeMade = kind == EventKind::Store && pointers_.hasHomeMade();
    if (kind == EventKind::Count || kind == EventKind::Allocate || mayBeHomeMade) noteCountChange(view);
  }
  void finish();

  // All that ever pointed into an object of the catalog, the library's own pointers too. The latest comes first.
  [[nodiscard]] std::vector<Hold> holdsOn(AllocationId object) const;
  // By address, without the library's own, and without any that began before `since`.
  [[nodiscard]] std::vector<Holder> holdersAt(AllocationId object, StepNumber step, StepNumber since = 0) const;
  // The pointer that has a field at `address`, unless it is the library's own.
  [[nodiscard]] std::optional<Holder> holderAt(Pointer address) const;
  // When it was last written to or lost a pointer, weak ones aside.
  [[nodiscard]] Moment lastHeld(AllocationId object) const;

  // In the order of the run. Only the first has those that are no step, as when a global `shared_ptr` ends.
  [[nodiscard]] std::vector<CountChange> countChangesOf(AllocationId counter) const;
  [[nodiscard]] std::vector<const CountChange*> countChangesBetween(StepNumber after, StepNumber last) const;
  // Null if that step changed no number of owners on the heap.
  [[nodiscard]] const CountChange* countChangeAt(StepNumber step) const;

 private:
  // Holds are numbered from 1, and each object's are a list through `earlier`.
  struct Account {
    std::uint32_t latestHold = 0;
    Moment lastHeld{};
  };
  struct LinkedHold {
    Pointer address;
    Moment began;
    StepNumber ended;
    std::uint32_t earlier;
  };

  Account* accountOf(Pointer target);
  void noteCountChange(const View& view);
  void noteChangeBetweenSteps(const View& view, const Event& event);
  void noteUse(Account& account) const;
  [[nodiscard]] std::optional<std::uint32_t> offsetOfCountIn(const Entry& entry) const;

  const Recording& recording_;
  const PointerClasses& pointers_;
  const Catalog& catalog_;
  std::deque<Account> accounts_;  // in the catalog's order
  std::deque<LinkedHold> holds_;
  std::deque<CountChange> countChanges_;
  std::vector<CountChange> changesBetweenSteps_;

  // While it is being filled.
  std::unordered_map<Pointer, std::uint32_t, AddressHash> openHolds_;  // by address
  const View* view_ = nullptr;
  const Event* event_ = nullptr;  // the one being applied
};

}  // namespace playground::analysis
