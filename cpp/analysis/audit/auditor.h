// auditor.h: follows a run, and after each operation of a home-made pointer compares every count that it touched with
// the number of pointers that share it, and sees that the address and the counter have stayed together. auditor.cpp
// keeps the accounts, and judgement.cpp finds fault with them.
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
  Moment startedAtZero{};            // if it did, it is taken to count the other owners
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
    Moment weakShare{};      // where the weak count started at 1, which stands for all the owners together
    std::optional<Finding> miscount{};
    std::optional<Finding> undeleted{};
    std::optional<Finding> premature{};  // its first owner was made while the object was being constructed
  };
  struct Holder {
    const PointerClass* type;
    Pointer account = 0;
  };
  struct Context {
    Operation operation{};
    std::size_t frames = 0;  // on the stack while it runs
    std::vector<Pointer> claimed{};
    Moment latestZero{};  // where it last stored 0 on the heap
    Moment latestWeakStore{};
    bool writesHeap = false;
    std::map<Pointer, Balance> weakChanges{};  // by block: what it has added to the weak count and to the weak pointers
  };

  void enter(const Event& event);
  void begin(Operation operation, std::size_t frames);
  void end(bool isCompleted);
  void noteSource(const ir::Local* parameter, Pointer value);
  void noteWrite(const Event& event);
  void noteWeakChange(const Event& store, Context& context) const;
  void seeCopy(const Event& event, Pointer address, const ir::Shape& shape);
  void seeEnd(const Event& event, std::uint32_t size);
  void rereadBetween(Pointer first, Pointer end);

  void reread(Pointer address, const PointerClass* type);
  void forget(Pointer address);
  void transfer(Pointer address, Holder& holder, Pointer account);
  void touch(Pointer key);
  [[nodiscard]] std::optional<Balance> balanceOf(const SharedCount& shared) const;
  void settle(Pointer key, const Context* blamed);

  [[nodiscard]] Finding blame(Mistake mistake, const Operation& operation, const SharedCount& shared, Balance now,
                              AllocationId about = 0) const;
  [[nodiscard]] Finding blameSelfAssignment(const Operation& operation) const;
  void judgeFirstOwner(Account& account, const Context& context, Balance& now);
  void judge(Account& account, const Operation& operation, Balance now);
  void judgeOwnersWeakShare(Account& account, const Context& context);
  void judgeSeparateCounts(Account& account, const Operation& operation);
  void judgeStaticCount(const Operation& operation);
  void judgeArithmetic(const Event& store);
  void judgeObjectCopy(const Event& write, Pointer end);
  void judgeWhole(const Context& context);
  void judgeWeak(const Context& context);
  void judgeTaking(const Context& context);
  void judgePair(const Operation& operation, SmartPointer pointer, PointerValue before, PointerValue offered);
  void judgeFault(const Fault& fault);
  [[nodiscard]] bool wasDeletedBy(const Operation& operation, AllocationId id) const;
  [[nodiscard]] const SharedCount* countBehind(const PointerClass& type, Pointer counter) const;
  [[nodiscard]] bool leftNull(const Finding& finding) const;
  [[nodiscard]] PointerValue valueOf(Pointer holder) const;
  [[nodiscard]] bool isLive(AllocationId id) const { return id != 0 && memory_.isLive(makePointer(id)); }

  const StepView& view_;
  const Memory& memory_;
  std::map<Pointer, Account> accounts_;  // by the address of the count
  std::map<Pointer, Holder> holders_;    // every live counted pointer, by its address
  std::vector<Context> contexts_{Context{}};
  std::optional<Event> unseen_;  // a write that has yet to be looked at
  std::vector<Finding> found_;
  std::map<Pointer, Finding> latent_;             // by pointer: what matters only if it is still so at a fault
  std::map<Pointer, AllocationId> staticCounts_;  // the latest object of each
  std::set<const ir::Shape*> startingAtOne_;      // the classes whose first owner has been seen to make the count 1
  std::set<const ir::Shape*> startingAtZero_;
  std::set<const ir::Shape*> adopting_;  // those whose first owner has found it 1, and left it so
};

// These must leave every count right by themselves. Any other may be one half of something, such as `detach()`.
inline bool standsAlone(OperationKind kind) {
  return kind != OperationKind::Other && kind != OperationKind::Construction;
}

// In the order in which their operations began, so a member comes before those that it calls.
std::vector<Finding> audit(const Analysis& run);

}  // namespace playground::analysis
