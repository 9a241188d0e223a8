// finding.h: what the auditor knows of one operation and one count, and the words for what it finds wrong.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "source/diagnostic.h"
#include "trace/trace.h"

namespace playground::audit {

enum class Deed : std::uint8_t { Other, Construction, Copy, Move, CopyAssignment, MoveAssignment, Destruction };

// One call of a member of a pointer class, with its helpers; or a copy or an end that needed no call.
struct Operation {
  const trace::PointerClass* type = nullptr;  // null for what is done outside every pointer's members
  const ir::Function* function = nullptr;
  Deed deed = Deed::Other;
  Pointer self = 0;
  Pointer source = 0;  // the pointer that it was given by reference
  trace::Moment start{};
  trace::PointerValue before{};

  [[nodiscard]] bool isAssignment() const { return deed == Deed::CopyAssignment || deed == Deed::MoveAssignment; }
  [[nodiscard]] bool isCompilers() const { return function == nullptr || function->origin != ir::Origin::User; }
};

// A count, and how many pointers really share it.
struct Balance {
  std::int64_t count = 0;
  std::int64_t holders = 0;

  [[nodiscard]] std::int64_t excess() const { return count - holders; }
};

struct Ledger {
  const trace::PointerClass* type = nullptr;  // of the first pointer to share it
  Pointer counter = 0;                        // the object, if each pointer has a count of its own
  AllocationId object = 0;
  std::set<Pointer> holders{};
  std::optional<Balance> settled{};  // after the latest operation
};

struct Finding {
  Diagnostic warning;
  Span culprit;  // the guilty member's definition, or its class if the compiler wrote it
  Deed deed = Deed::Other;
  std::vector<AllocationId> victims{};
  bool isCertain = false;                  // otherwise it is told only if a victim then comes to harm
  std::optional<FaultKind> consequence{};  // a fault that follows from it, but at no victim
};

// Each is called at the end of the operation, or at the fault within it.
class Findings {
 public:
  explicit Findings(const trace::Trace& trace) : trace_(trace) {}

  [[nodiscard]] Finding miscount(const Operation& operation, const Ledger& ledger, Balance now) const;
  [[nodiscard]] Finding separateCounts(const Operation& operation, const Ledger& ledger, Pointer holder,
                                       Balance now) const;
  [[nodiscard]] Finding deletedEarly(const Operation& operation, const Ledger& ledger, AllocationId deleted) const;
  [[nodiscard]] Finding notDeleted(const Operation& operation, AllocationId kept) const;
  [[nodiscard]] Finding keptOldCounter(const Operation& operation, const Ledger& ledger, AllocationId object) const;
  [[nodiscard]] Finding revived(const Operation& operation, const Ledger& ledger) const;
  [[nodiscard]] Finding lostToItself(const Operation& operation) const;
  [[nodiscard]] Finding releasedTooSoon(const Operation& operation, AllocationId deleted) const;

 private:
  [[nodiscard]] Finding about(const Operation& operation, const char* kind, const std::string& message,
                              std::string advice, std::vector<AllocationId> victims) const;
  [[nodiscard]] std::string causeOfMiscount(const Operation& operation, const Ledger& ledger, Balance now) const;
  [[nodiscard]] std::string selfOf(const Operation& operation) const;
  [[nodiscard]] bool hasConstructorTemplate(const ir::Shape& shape) const;

  const trace::Trace& trace_;
  mutable std::optional<std::set<std::string>> withConstructorTemplates_;
};

}  // namespace playground::audit
