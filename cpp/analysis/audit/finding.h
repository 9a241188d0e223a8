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
  Pointer source = 0;  // the pointer that it was given by reference
  Moment start{};
  PointerValue before{};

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
  std::int64_t count = 0;
  std::int64_t holders = 0;

  [[nodiscard]] std::int64_t excess() const { return count - holders; }
};

// Each comment says what Finding::about is.
enum class Mistake : std::uint8_t {
  Miscount,
  SeparateCounts,   // each pointer has a count of its own: the pointer whose count is wrong
  DeletedEarly,     // what was deleted under its owners
  NotDeleted,       // what outlives its last owner
  KeptOldCounter,   // the new object, which now shares the old one's counter
  Revived,          // a count that had reached 0 is raised again
  LostToItself,     // the object that an assignment to itself let go of
  ReleasedTooSoon,  // what the assignment deleted before it had finished with it
};

struct Finding {
  Mistake mistake = Mistake::Miscount;
  Operation operation;
  StepNumber step = 0;
  Pointer about = 0;
  std::vector<AllocationId> victims{};
  bool isCertain = false;  // otherwise it is told only if a victim then comes to harm

  // The count in question, if there is one.
  Pointer counter = 0;
  AllocationId object = 0;
  std::optional<Balance> before{};
  Balance now{};

  // As the report shows it.
  [[nodiscard]] Name kind() const {
    if (mistake == Mistake::LostToItself || mistake == Mistake::ReleasedTooSoon) return "early-release";
    return mistake == Mistake::NotDeleted ? "missing-delete" : "wrong-count";
  }
  // A fault that follows from it, but at no victim.
  [[nodiscard]] std::optional<FaultKind> consequence() const {
    if (mistake == Mistake::Revived) return FaultKind::StackOverflow;
    return mistake == Mistake::LostToItself ? std::optional(FaultKind::NullDereference) : std::nullopt;
  }
};

}  // namespace playground::analysis
