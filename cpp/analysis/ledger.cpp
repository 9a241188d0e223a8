#include "analysis/ledger.h"

#include <algorithm>
#include <cassert>

#include "analysis/actions.h"
#include "program/roles.h"
#include "source/sorting.h"

namespace playground::analysis {
namespace {

bool isWeak(const ir::Shape* shape) { return shape != nullptr && shape->role == role::kWeak; }

// A container's own links, and the like. What a library class holds for the student is not one.
bool isLibrarysOwn(const ir::Field& field) {
  if (field.span.isUser() || !field.name.starts_with("__")) return false;
  if (field.role == role::kTarget || field.role == role::kPayload) return false;
  return !field.role.empty() || !field.isPublic;
}

}  // namespace

// ---- Filling it in

void Ledger::see(const View& view, const Event& event) {
  view_ = &view;
  event_ = &event;
  if (event.kind == EventKind::Allocate || isWrite(event.kind)) {
    if (catalog_.numberOf(allocationOf(event.address)) > accounts_.size()) accounts_.emplace_back();
    if (Account* account = accountOf(event.address)) noteUse(*account);
    if (event.kind == EventKind::Count && event.site == kNoSite) noteChangeBetweenSteps(view, event);
  } else if (leavesFrame(event.kind)) {
    // `this` is a pointer too. That of a library call is none that the student could see.
    const Frame& frame = view.memory().frames().back();
    if (Account* account = accountOf(frame.self); account != nullptr && belongsToUser(frame.function))
      noteUse(*account);
  }
}

Ledger::Account* Ledger::accountOf(Pointer target) {
  const std::uint32_t number = catalog_.numberOf(allocationOf(target));
  return number != 0 ? &accounts_[number - 1] : nullptr;
}

void Ledger::noteUse(Account& account) const {
  const ir::Shape* destroyed = event_->kind == EventKind::Destroy ? recording_.sites[event_->origin].shape : nullptr;
  if (isWeak(view_->memory().frames().back().owner()) || isWeak(destroyed)) return;
  // A Destroy follows the destructor, whose last step is the one in which the student sees the object let go.
  const StepNumber step = view_->step() - (destroyed != nullptr && destroyed->destructor != nullptr ? 1 : 0);
  if (step >= account.lastHeld.step) account.lastHeld = {step, event_->site};
}

void Ledger::pointerBegan(Pointer address, Pointer target) {
  Account* account = accountOf(target);
  if (account == nullptr) return;
  holds_.push_back({address, {view_->step(), event_->site}, kNever, account->latestHold});
  account->latestHold = static_cast<std::uint32_t>(holds_.size());
  [[maybe_unused]] const bool isNew = openHolds_.emplace(address, account->latestHold).second;
  assert(isNew);
}

void Ledger::pointerEnded(Pointer address, Pointer target) {
  Account* account = accountOf(target);
  const auto open = account != nullptr ? openHolds_.find(address) : openHolds_.end();
  if (open == openHolds_.end()) return;
  holds_[open->second - 1].ended = view_->step();
  openHolds_.erase(open);
  noteUse(*account);
}

void Ledger::noteCountChange(const View& view) {
  const Event& event = view.facts().event;
  ir::Scalar scalar = recording_.sites[event.origin].scalar;
  if (event.kind == EventKind::Store && !ir::isInteger(scalar)) return;
  const Entry* entry = catalog_.find(allocationOf(event.address));
  if (entry == nullptr) return;
  auto offset = static_cast<std::uint32_t>(offsetOf(event.address));
  if (event.kind == EventKind::Allocate) {
    // make_shared sets its count in the step that allocates it.
    if (entry->kind != EntryKind::CountedObject) return;
    offset = *offsetOfCountIn(*entry);
    scalar = catalog_.countIn(*entry)->shape->scalar;
  }
  const std::optional<PointerAction> action = currentAction(view.memory(), pointers_);
  const auto count =
      static_cast<std::int64_t>(view.memory().readRemains(makePointer(entry->id) + offset, scalar).value_or(0));
  const std::uint32_t call = action ? view.memory().frames()[action->frame].id : 0;
  countChanges_.push_back({view.step(), entry->id, offset, call, count, action ? action->pointer : SmartPointer{}});
}

void Ledger::noteChangeBetweenSteps(const View& view, const Event& event) {
  const Entry* entry = catalog_.find(allocationOf(event.address));
  if (entry == nullptr || offsetOfCountIn(*entry) != static_cast<std::uint32_t>(offsetOf(event.address))) return;
  const std::optional<PointerAction> action = currentAction(view.memory(), pointers_);
  changesBetweenSteps_.push_back({.step = view.step(),
                                  .counter = entry->id,
                                  .count = static_cast<std::int64_t>(event.value),
                                  .by = action ? action->pointer : SmartPointer{}});
}

void Ledger::finish() {
  openHolds_ = {};
  std::erase_if(countChanges_, [this](const CountChange& change) {
    return change.offset != offsetOfCountIn(*catalog_.find(change.counter));
  });
}

std::optional<std::uint32_t> Ledger::offsetOfCountIn(const Entry& entry) const {
  const std::optional<Part> count = catalog_.countIn(entry);
  return count ? std::optional(entry.countedAt + count->offset) : std::nullopt;
}

// ---- Reading it

std::vector<Hold> Ledger::holdsOn(AllocationId object) const {
  std::vector<Hold> holds;
  const std::uint32_t account = catalog_.numberOf(object);
  for (std::uint32_t next = account != 0 ? accounts_[account - 1].latestHold : 0; next != 0;) {
    const LinkedHold& hold = holds_[next - 1];
    holds.push_back({hold.address, hold.began, hold.ended});
    next = hold.earlier;
  }
  return holds;
}

std::optional<Holder> Ledger::holderAt(Pointer address) const {
  if (const SmartPointer smart = pointers_.around(address)) return Holder{smart.address, smart.type->shape, smart.type};
  const ir::Shape* whole = recording_.allocations[allocationOf(address)].shape;
  if (whole == nullptr || isLibraryLocal(recording_, address)) return std::nullopt;
  const Part part = pathTo(*whole, offsetOf(address)).back();
  if (part.field != nullptr && isLibrarysOwn(*part.field)) return std::nullopt;
  return Holder{address, part.shape};
}

std::vector<Holder> Ledger::holdersAt(AllocationId object, StepNumber step, StepNumber since) const {
  std::vector<Holder> holders;
  for (const Hold& hold : holdsOn(object)) {
    if (hold.began.step < since) break;
    if (!hold.lastsAt(step)) continue;
    if (const std::optional<Holder> holder = holderAt(hold.address)) holders.push_back(*holder);
  }
  // Both fields of a pointer from make_shared lead into one block.
  sortBy(holders, &Holder::address);
  const auto isSame = [](const Holder& a, const Holder& b) { return a.address == b.address; };
  holders.erase(std::unique(holders.begin(), holders.end(), isSame), holders.end());
  return holders;
}

Moment Ledger::lastHeld(AllocationId object) const { return accounts_[catalog_.numberOf(object) - 1].lastHeld; }

std::vector<CountChange> Ledger::countChangesOf(AllocationId counter) const {
  const Entry& entry = *catalog_.find(counter);
  std::vector<CountChange> changes;
  for (const CountChange& change : changesBetweenSteps_) {
    if (change.counter == counter) changes.push_back(change);
  }
  const bool needsSorting = !changes.empty();
  auto change = std::ranges::lower_bound(countChanges_, entry.first, {}, &CountChange::step);
  for (; change != countChanges_.end() && change->step <= entry.last; ++change) {
    if (change->counter == counter) changes.push_back(*change);
  }
  if (needsSorting) sortBy(changes, &CountChange::step);
  return changes;
}

std::vector<const CountChange*> Ledger::countChangesBetween(StepNumber after, StepNumber last) const {
  std::vector<const CountChange*> changes;
  auto change = std::ranges::lower_bound(countChanges_, after + 1, {}, &CountChange::step);
  for (; change != countChanges_.end() && change->step <= last; ++change) changes.push_back(&*change);
  return changes;
}

const CountChange* Ledger::countChangeAt(StepNumber step) const {
  const auto change = std::ranges::lower_bound(countChanges_, step, {}, &CountChange::step);
  return change != countChanges_.end() && change->step == step ? &*change : nullptr;
}

}  // namespace playground::analysis
