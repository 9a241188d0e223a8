// auditor.h: follows a run, and after each operation of a home-made pointer compares every count that it touched with
// the number of pointers that share it.
//
// An operation is blamed only if it found the count right and left it wrong. Whatever else changes a count, such as a
// friend function or a manual `retain()`, is taken to know what it is doing.
#pragma once

#include <map>
#include <vector>

#include "audit/finding.h"

namespace playground::audit {

class Auditor {
 public:
  explicit Auditor(const trace::Trace& trace) : trace_(trace), memory_(trace.memory()), findings_(trace) {}

  // Before the event is applied.
  void see(const Event& event);
  // After all the events of a step have been.
  void catchUp();
  // At the end of the run. In no order.
  std::vector<Finding> finish();

 private:
  struct Account {
    Ledger ledger;
    bool isClaimed = false;  // an operation under way has touched it
    bool isHarmed = false;   // it was deleted under its owners, or outlives them all
    std::optional<Finding> miscount{};
    std::optional<Finding> undeleted{};
  };
  struct Holder {
    const trace::PointerClass* type;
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

  void reread(Pointer address, const trace::PointerClass* type);
  void forget(Pointer address);
  void transfer(Pointer address, Holder& holder, Pointer account);
  void touch(Pointer key);
  [[nodiscard]] std::optional<Balance> balanceOf(const Ledger& ledger) const;
  void settle(Pointer key, const Operation* operation);
  void judge(Account& account, const Operation& operation, Balance now);
  void judgeSeparateCounts(Account& account, const Operation& operation);
  void judgeWhole(const Operation& operation);
  void judgeFault(const Fault& fault);
  [[nodiscard]] bool wasDeletedBy(const Operation& operation, AllocationId id) const;

  const trace::Trace& trace_;
  const trace::Memory& memory_;
  Findings findings_;
  std::map<Pointer, Account> accounts_;  // by the address of the count
  std::map<Pointer, Holder> holders_;    // every live counted pointer, by its address
  std::vector<Context> contexts_{Context{}};
  std::optional<Event> unseen_;  // a write that has yet to be looked at
  std::vector<Finding> found_;
};

}  // namespace playground::audit
