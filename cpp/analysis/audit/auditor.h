// auditor.h: follows a run, and after each operation of a home-made pointer compares every count that it touched with
// the number of pointers that share it.
//
// An operation is blamed only if it found the count right and left it wrong. Whatever else changes a count, such as a
// friend function or a manual `retain()`, is taken to know what it is doing.
#pragma once

#include <map>
#include <set>
#include <vector>

#include "analysis/audit/finding.h"

namespace playground::analysis {

// One count of a home-made pointer, and the pointers that share it. The ledger knows memory only between steps, and an
// operation can begin and end within one, so the auditor keeps its own.
struct SharedCount {
  const PointerClass* type = nullptr;  // of the first pointer to share it
  Pointer counter = 0;                 // the object, if each pointer has a count of its own
  AllocationId object = 0;
  std::set<Pointer> holders{};
  std::optional<Balance> settled{};  // after the latest operation
};

class Auditor {
 public:
  explicit Auditor(const StepView& view) : view_(view), memory_(view.memory()) {}

  // Before the event is applied.
  void see(const Event& event);
  // After all the events of a step have been.
  void catchUp();
  // At the end of the run. In no order.
  std::vector<Finding> finish();

 private:
  struct Account {
    SharedCount shared;
    bool isClaimed = false;  // an operation under way has touched it
    bool isHarmed = false;   // it was deleted under its owners, or outlives them all
    std::optional<Finding> miscount{};
    std::optional<Finding> undeleted{};
  };
  struct Holder {
    const PointerClass* type;
    Pointer account = 0;
  };
  struct Context {
    Operation operation{};
    std::size_t frames = 0;  // on the stack while it runs
    std::vector<Pointer> claimed{};
  };

  void enter(const Event& event);
  void begin(Operation operation, std::size_t frames);
  void end(bool isCompleted);
  void noteSource(const Event& event);
  void seeCopy(const Event& event, Pointer address, const ir::Shape& shape);
  void seeEnd(const Event& event, std::uint32_t size);
  void rereadBetween(Pointer first, Pointer end);

  void reread(Pointer address, const PointerClass* type);
  void forget(Pointer address);
  void transfer(Pointer address, Holder& holder, Pointer account);
  void touch(Pointer key);
  [[nodiscard]] std::optional<Balance> balanceOf(const SharedCount& shared) const;
  void settle(Pointer key, const Operation* operation);
  [[nodiscard]] Finding blame(Mistake mistake, const Operation& operation, const SharedCount& shared, Balance now,
                              AllocationId about = 0) const;
  [[nodiscard]] Finding blameSelfAssignment(const Operation& operation) const;
  void judge(Account& account, const Operation& operation, Balance now);
  void judgeSeparateCounts(Account& account, const Operation& operation);
  void judgeWhole(const Operation& operation);
  void judgeFault(const Fault& fault);
  [[nodiscard]] bool wasDeletedBy(const Operation& operation, AllocationId id) const;

  const StepView& view_;
  const Memory& memory_;
  std::map<Pointer, Account> accounts_;  // by the address of the count
  std::map<Pointer, Holder> holders_;    // every live counted pointer, by its address
  std::vector<Context> contexts_{Context{}};
  std::optional<Event> unseen_;  // a write that has yet to be looked at
  std::vector<Finding> found_;
};

// In the order of the run.
std::vector<Finding> audit(const Analysis& run);

}  // namespace playground::analysis
