// finding.h: an operation of a student's own counted pointer, and what the auditor finds wrong with one.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/analysis.h"

namespace playground::analysis {

enum class OperationKind : std::uint8_t {
  Other,
  Construction,
  Copy,
  Move,
  CopyAssignment,
  MoveAssignment,
  Destruction
};

// One call of a member of a pointer class, with its helpers; or a copy or an end that needed no call.
struct Operation {
  const PointerClass* type = nullptr;  // null for what is done outside every pointer's members
  const ir::Function* function = nullptr;
  OperationKind kind = OperationKind::Other;
  Pointer self = 0;
  Pointer source = 0;  // the pointer that it was given
  Moment start{};
  PointerValue before{};
  PointerValue after{};
  const PointerClass* sourceType = nullptr;  // set if it was given nothing but another owner
  PointerValue given{};                      // what that held, or the raw address that it was given

  [[nodiscard]] bool isAssignment() const {
    return kind == OperationKind::CopyAssignment || kind == OperationKind::MoveAssignment;
  }
  [[nodiscard]] bool isMove() const { return kind == OperationKind::Move || kind == OperationKind::MoveAssignment; }
  [[nodiscard]] bool isCompilers() const { return function == nullptr || function->origin != ir::Origin::User; }
  // The member's, or its class's if the compiler wrote it.
  [[nodiscard]] Span definition() const { return isCompilers() ? type->shape->span : function->span; }
};

// A count, and how many pointers really share it.
struct Balance {
  std::int64_t count = 0;  // below 0 if it is unsigned and has wrapped around
  std::int64_t holders = 0;
  std::int64_t uncounted = 0;  // 1 if the count started at 0, and so is of the other owners

  [[nodiscard]] std::int64_t excess() const { return count + uncounted - holders; }
};

// Each comment ends with what Finding::about is.
enum class Mistake : std::uint8_t {
  // ---- Of the count
  Miscount,        // the pointer that was moved from, if it still has the counter
  CountedAlready,  // the object came to its first owner with a count, which is now too high
  CopiedCount,     // a copy or an assignment of the object itself took the count along
  WeakMiscount,    // `now` is what was added to the weak count and to the weak pointers: their block
  SeparateCounts,  // each pointer has a count of its own: the pointer whose count is wrong
  StaticCount,     // all objects have one count: the second object
  MovedCounter,    // `++` or `--` changed the pointer to the count: that field
  Revived,         // a count that had reached 0 is raised again

  // ---- Of the address and the counter
  KeptOldCounter,  // a pointer took an address without its counter: that pointer
  KeptOldAddress,  // it took a counter, or gave one up, without the address: that pointer
  NotTaken,        // it took nothing of what it was given: that object
  LeftUnset,       // the field that a constructor did not set

  // ---- Of deleting
  DeletedEarly,       // what was deleted under its owners
  NotDeleted,         // what outlives its last owner
  OwnedTooSoon,       // the object, whose first owner came and went while it was being constructed
  OwnedTooLate,       // the deleted object that was given a new owner
  LostToItself,       // the object that an assignment to itself let go of
  ReleasedTooSoon,    // what the operation deleted before it had finished with it
  DeletedOutOfOrder,  // what one `delete` freed, and the next reads its operand from. It needs no smart pointer
};

// A counter that stopped agreeing with its owners at that step.
struct WrongCount {
  AllocationId counter = 0;
  StepNumber since = 0;
};

struct Finding {
  Mistake mistake = Mistake::Miscount;
  Operation operation;
  StepNumber step = 0;
  Pointer about = 0;
  std::vector<AllocationId> victims{};
  bool isCertain = false;                  // otherwise it is told only if a victim then comes to harm
  std::optional<FaultKind> consequence{};  // a fault that follows from it, but at no victim

  // The count in question, if there is one.
  Pointer counter = 0;
  AllocationId object = 0;
  std::optional<Balance> before{};
  Balance now{};

  // For CountedAlready and CopiedCount, and a count of the other owners: where the count got its first value.
  // For MovedCounter, the `++`.
  Moment origin{};
  Span secondDeletion{};
  bool adoptsElsewhere = false;           // another member of the class takes over an object's first count
  bool startsDiffer = false;              // the class starts some counts at 0, and some at 1
  std::vector<WrongCount> wrongCounts{};  // this one, and the others that the same member spoiled

  [[nodiscard]] bool isOfPointer() const { return mistake >= Mistake::KeptOldCounter && mistake <= Mistake::LeftUnset; }
  // As the report shows it.
  [[nodiscard]] Name kind() const {
    if (mistake == Mistake::NotDeleted) return "missing-delete";
    if (mistake == Mistake::OwnedTooLate) return "wrong-pointer";
    if (mistake >= Mistake::OwnedTooSoon) return "early-release";
    return isOfPointer() ? "wrong-pointer" : "wrong-count";
  }
};

}  // namespace playground::analysis
