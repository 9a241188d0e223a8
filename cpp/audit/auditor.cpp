#include "audit/auditor.h"

#include <algorithm>

namespace playground::audit {
namespace {

using trace::CountHome;
using trace::Ownership;
using trace::PointerClass;

// A broken pointer in a loop goes wrong in the same few ways again and again.
constexpr std::size_t kMostFindings = 256;
constexpr std::size_t kMostSeparateCounts = 16;

const PointerClass* countedClass(const trace::Trace& trace, const ir::Shape* shape) {
  const PointerClass* type = trace.pointers.find(shape);
  return type != nullptr && type->isHomeMade && type->ownership != Ownership::Sole ? type : nullptr;
}

Deed deedOf(const trace::Trace& trace, const ir::Function& function) {
  if (function.kind == ir::FunctionKind::Destructor) return Deed::Destruction;
  if (function.kind == ir::FunctionKind::MoveAssignment) return Deed::MoveAssignment;
  if (trace::isAssignment(function)) return Deed::CopyAssignment;
  if (function.kind == ir::FunctionKind::MoveConstructor) return Deed::Move;
  if (!trace::isConstructor(function)) return Deed::Other;
  const ir::Shape* given = function.parameters.size() == 1 ? function.parameters[0]->shape : nullptr;
  const bool copies =
      given != nullptr && given->kind == ir::ShapeKind::Reference && countedClass(trace, given->target) != nullptr;
  if (!copies) return Deed::Construction;
  return given->name.ends_with("&&") ? Deed::Move : Deed::Copy;
}

// Even if no weak pointer was recognised, a second number in the block may be what keeps it.
bool mayHaveWeakCount(const PointerClass& type) {
  const auto isNumber = [](const trace::Part& part) { return trace::isInteger(*part.shape); };
  return type.weakCount || (type.home == CountHome::Apart &&
                            std::ranges::count_if(trace::membersOf(*type.counter.shape->target), isNumber) > 1);
}

// These must leave every count right by themselves. Any other may be one half of something, such as `detach()`.
bool standsAlone(Deed deed) { return deed != Deed::Other && deed != Deed::Construction; }

}  // namespace

// ---- Following the run

void Auditor::see(const Event& event) {
  catchUp();
  switch (event.kind) {
    case EventKind::Call:
      return enter(event);
    case EventKind::Return:
    case EventKind::Unwind:
      if (contexts_.back().frames == memory_.frames().size()) end(event.kind == EventKind::Return);
      return;
    case EventKind::Store:
      noteSource(event);
      [[fallthrough]];
    case EventKind::Fill:
    case EventKind::Write:
    case EventKind::Copy:
      unseen_ = event;
      return;
    case EventKind::Destroy:
      return seeEnd(event, event.size);
    case EventKind::Free:
      seeEnd(event, memory_.allocationAt(event.address).size);
      if (memory_.allocationAt(event.address).isHeap()) unseen_ = event;
      return;
    default:
      return;
  }
}

void Auditor::catchUp() {
  if (!unseen_) return;
  const Event event = *std::exchange(unseen_, std::nullopt);
  const Site& origin = trace_.site(event.origin);
  if (event.kind == EventKind::Copy && origin.shape != nullptr && event.size > 0) {
    for (std::uint32_t at = 0; at < event.size; at += std::max(origin.shape->size, 1U))
      seeCopy(event, event.address + at, *origin.shape);
  }
  std::uint32_t size = event.kind == EventKind::Store ? sizeOf(origin.scalar) : event.size;
  if (event.kind == EventKind::Free) size = memory_.allocationAt(event.address).size;
  rereadBetween(event.address, event.address + size);
}

void Auditor::enter(const Event& event) {
  const ir::Function& function = *trace_.site(event.origin).function;
  const Operation& outer = contexts_.back().operation;
  const std::size_t frames = memory_.frames().size() + 1;
  const PointerClass* type = countedClass(trace_, function.owner);
  const bool isOnSame = outer.type != nullptr && event.address - outer.self < outer.type->shape->size;
  // The compiler's member may leave the counting to a field's own.
  if (isOnSame && outer.isCompilers() && function.origin == ir::Origin::User)
    contexts_.back().operation.function = &function;
  if (type == nullptr) {
    // What the object's destructor does is not the doing of the pointer that deletes it.
    if (outer.type != nullptr && !isOnSame && function.kind == ir::FunctionKind::Destructor)
      contexts_.push_back({{}, frames});
    return;
  }
  const Deed deed = deedOf(trace_, function);
  if (outer.type != nullptr && (isOnSame || !standsAlone(deed))) {
    if (trace::isConstructor(function)) reread(event.address, type);
    return;
  }
  begin({type, &function, deed, event.address, 0, {trace_.replayer.step(), event.site}}, frames);
}

void Auditor::begin(Operation operation, std::size_t frames) {
  if (operation.function != nullptr && operation.self != 0) {
    reread(operation.self, operation.type);
    operation.before = readPointer(memory_, *operation.type, operation.self);
  }
  // Where the enclosing operation has things right so far, this one answers for itself.
  std::erase_if(contexts_.back().claimed, [this](Pointer key) {
    Account& account = accounts_.at(key);
    const std::optional<Balance> now = balanceOf(account.ledger);
    if (!now || now->excess() != 0 || now->holders == 0) return false;
    account.isClaimed = false;
    account.ledger.settled = now;
    return true;
  });
  contexts_.push_back({operation, frames});
}

void Auditor::end(bool isCompleted) {
  const Operation operation = contexts_.back().operation;
  if (operation.deed == Deed::Destruction) forget(operation.self);
  const std::vector<Pointer> claimed = std::move(contexts_.back().claimed);
  contexts_.pop_back();
  const bool isJudged = isCompleted && operation.type != nullptr && found_.size() < kMostFindings;
  if (isJudged) judgeWhole(operation);
  for (const Pointer key : claimed) settle(key, isJudged ? &operation : nullptr);
}

// A reference parameter is stored first of all.
void Auditor::noteSource(const Event& event) {
  Context& context = contexts_.back();
  const ir::Function* function = context.operation.function;
  if (function == nullptr || context.frames != memory_.frames().size() || function->parameters.empty()) return;
  const ir::Local* first = function->parameters[0];
  if (first->shape->kind == ir::ShapeKind::Reference &&
      trace_.site(memory_.allocationAt(event.address).origin).local == first) {
    context.operation.source = event.value;
  }
}

// Where all that the compiler's copy does is copy bytes, there is no call.
void Auditor::seeCopy(const Event& event, Pointer address, const ir::Shape& shape) {
  if (const PointerClass* type = countedClass(trace_, &shape)) {
    if (contexts_.back().operation.self == address) return;
    const ir::Node* node = trace_.site(event.origin).operation;
    const Deed deed = node != nullptr && node->isAssignment ? Deed::CopyAssignment : Deed::Copy;
    begin({type, nullptr, deed, address, 0, {trace_.replayer.step(), event.site}}, 0);
    reread(address, type);
    end(true);
  } else if (shape.kind == ir::ShapeKind::Array && shape.target->kind >= ir::ShapeKind::Array) {
    for (std::uint32_t i = 0; i < shape.length; ++i) seeCopy(event, address + i * shape.target->size, *shape.target);
  } else {
    for (const ir::Field& field : shape.fields) {
      if (field.shape != nullptr) seeCopy(event, address + field.offset, *field.shape);
    }
  }
}

// Any pointer that is still there ends without a destructor.
void Auditor::seeEnd(const Event& event, std::uint32_t size) {
  for (auto next = holders_.lower_bound(event.address); next != holders_.end() && next->first < event.address + size;) {
    const auto [address, holder] = *next++;
    if (contexts_.back().operation.self == address || address + holder.type->shape->size > event.address + size)
      continue;
    const bool lacksDestructor = holder.type->shape->destructor == nullptr;
    begin({lacksDestructor ? holder.type : nullptr,
           nullptr,
           Deed::Destruction,
           address,
           0,
           {trace_.replayer.step(), event.site}},
          0);
    end(true);
  }
}

void Auditor::rereadBetween(Pointer first, Pointer end) {
  auto holder = holders_.upper_bound(first);
  if (holder != holders_.begin()) --holder;
  for (; holder != holders_.end() && holder->first < end; ++holder) {
    if (holder->first + holder->second.type->shape->size > first) reread(holder->first, holder->second.type);
  }
  for (auto account = accounts_.lower_bound(first); account != accounts_.end() && account->first < end;)
    touch(account++->first);
}

// ---- Keeping the accounts

void Auditor::reread(Pointer address, const PointerClass* type) {
  if (type->ownership != Ownership::Shared) return;
  Holder& holder = holders_.try_emplace(address, Holder{type}).first->second;
  const trace::PointerValue value = readPointer(memory_, *type, address);
  const bool isSeparate = type->home == CountHome::InPointer;
  const Pointer counter = !value.isSet ? 0 : isSeparate ? value.target : value.counter;
  const Pointer key = allocationOf(counter) == 0 ? 0 : counter + (isSeparate ? 0 : type->count.offset);
  if (key != 0) {
    Ledger& ledger = accounts_.try_emplace(key, Account{{type, counter}}).first->second.ledger;
    if (!ledger.settled) ledger.object = allocationOf(value.target);
  }
  if (key != holder.account) transfer(address, holder, key);
}

void Auditor::forget(Pointer address) {
  const auto found = holders_.find(address);
  if (found == holders_.end()) return;
  transfer(address, found->second, 0);
  holders_.erase(found);
}

void Auditor::transfer(Pointer address, Holder& holder, Pointer account) {
  if (const Pointer old = std::exchange(holder.account, account); old != 0) {
    accounts_.at(old).ledger.holders.erase(address);
    touch(old);
  }
  if (account == 0) return;
  accounts_.at(account).ledger.holders.insert(address);
  touch(account);
}

void Auditor::touch(Pointer key) {
  Account& account = accounts_.at(key);
  if (account.isClaimed) return;
  if (contexts_.back().operation.type == nullptr) return settle(key, nullptr);
  account.isClaimed = true;
  contexts_.back().claimed.push_back(key);
}

// A count that has been deleted is as good as 0.
std::optional<Balance> Auditor::balanceOf(const Ledger& ledger) const {
  const std::int64_t holders = std::ssize(ledger.holders);
  if (ledger.type->home == CountHome::InPointer) return Balance{holders, holders};
  if (memory_.stateAt(ledger.counter + ledger.type->count.offset) == ByteState::Destroyed) return Balance{0, holders};
  const std::optional<std::int64_t> count = readCount(memory_, ledger.counter, ledger.type->count);
  return count ? std::optional(Balance{*count, holders}) : std::nullopt;
}

// `operation` is null if nobody is to be blamed.
void Auditor::settle(Pointer key, const Operation* operation) {
  Account& account = accounts_.at(key);
  Ledger& ledger = account.ledger;
  account.isClaimed = false;
  // Not sooner: half way through an assignment, a null's counter may sit beside the new address.
  if (ledger.object == 0 && operation != nullptr && !ledger.holders.empty()) {
    const Pointer holder = *ledger.holders.begin();
    ledger.object = allocationOf(readPointer(memory_, *holders_.at(holder).type, holder).target);
  }
  const std::optional<Balance> now = balanceOf(ledger);
  if (operation != nullptr && ledger.type->home == CountHome::InPointer) {
    judgeSeparateCounts(account, *operation);
  } else if (operation != nullptr && now) {
    judge(account, *operation, *now);
  }
  // A destructor that forgets to count can hide a copy that forgot too, but only for a while.
  const bool isMended =
      now && now->excess() == 0 && (operation == nullptr || operation->deed != Deed::Destruction || now->holders == 0);
  if (isMended && ledger.type->home != CountHome::InPointer) account.miscount.reset();
  if (!ledger.holders.empty()) account.undeleted.reset();
  const bool isCounterLive = memory_.isLive(ledger.counter);
  const bool isAllLive = isCounterLive && (ledger.object == 0 || memory_.isLive(makePointer(ledger.object)));
  account.isHarmed = ledger.holders.empty() ? isCounterLive : !isAllLive;
  ledger.settled = now;
  if (ledger.holders.empty() && !isCounterLive && !account.miscount && !account.undeleted) accounts_.erase(key);
}

// ---- Judging

bool Auditor::wasDeletedBy(const Operation& operation, AllocationId id) const {
  const Allocation& allocation = memory_.allocation(id);
  return id != 0 && allocation.isHeap() && !memory_.isLive(makePointer(id)) &&
         allocation.freedStep + 1 >= operation.start.step;
}

void Auditor::judge(Account& account, const Operation& operation, Balance now) {
  const Ledger& ledger = account.ledger;
  // An object with a count inside may come to its first pointer with owners of another kind.
  const bool wasRight = ledger.settled ? ledger.settled->excess() == 0 : ledger.type->home == CountHome::Apart;
  // A weak pointer may well count itself in with the owners.
  const bool isExcused = operation.type->ownership == Ownership::Weak && now.excess() > 0;
  if (!wasRight || isExcused || account.miscount) return;
  const AllocationId counter = allocationOf(ledger.counter);
  const auto isKept = [this](AllocationId id) { return id != 0 && memory_.isLive(makePointer(id)); };
  if (now.holders > 0 && wasDeletedBy(operation, counter)) {
    const bool keepsIt = ledger.holders.contains(operation.self) && now.holders == 1;
    account.miscount = keepsIt
                           ? findings_.miscount(operation, ledger, now)
                           : findings_.deletedEarly(operation, ledger,
                                                    wasDeletedBy(operation, ledger.object) ? ledger.object : counter);
  } else if (now.excess() != 0) {
    const auto isNull = [this](Pointer holder) {
      return readPointer(memory_, *holders_.at(holder).type, holder).target == 0;
    };
    account.miscount = findings_.miscount(operation, ledger, now);
    // Some designs leave a counter in an empty pointer, and pass over it.
    account.miscount->isCertain =
        standsAlone(operation.deed) && ledger.object != 0 && std::ranges::none_of(ledger.holders, isNull);
  } else if (now.holders > 0) {
    const bool isStillNamed =
        readPointer(memory_, *holders_.at(*ledger.holders.begin()).type, *ledger.holders.begin()).target != 0;
    if (wasDeletedBy(operation, ledger.object) && isStillNamed &&
        now.holders + (ledger.holders.contains(operation.self) ? 0 : 1) > 1) {
      found_.push_back(findings_.deletedEarly(operation, ledger, ledger.object));
    }
  } else if (ledger.settled && isKept(ledger.object)) {
    account.undeleted = findings_.notDeleted(operation, ledger.object);
  } else if (isKept(counter) && !mayHaveWeakCount(*ledger.type)) {
    account.undeleted = findings_.notDeleted(operation, counter);
  }
}

void Auditor::judgeSeparateCounts(Account& account, const Operation& operation) {
  const Ledger& ledger = account.ledger;
  if (account.miscount || ledger.holders.size() > kMostSeparateCounts) return;
  for (const Pointer holder : ledger.holders) {
    const Balance now{readCount(memory_, holder, holders_.at(holder).type->count).value_or(0),
                      std::ssize(ledger.holders)};
    if (now.excess() == 0) continue;
    account.miscount = findings_.separateCounts(operation, ledger, holder, now);
    return;
  }
}

// Mistakes that leave every count equal to its pointers.
void Auditor::judgeWhole(const Operation& operation) {
  const auto holder = holders_.find(operation.self);
  if (holder == holders_.end()) return;
  const trace::PointerValue now = readPointer(memory_, *operation.type, operation.self);
  const AllocationId before = allocationOf(operation.before.target);
  const AllocationId object = allocationOf(now.target);
  const bool isFromItself = operation.deed == Deed::CopyAssignment && operation.source == operation.self;
  if (isFromItself && before != 0 && (object != before || wasDeletedBy(operation, before))) {
    found_.push_back(findings_.lostToItself(operation));
    return;
  }
  if (holder->second.account == 0 || operation.type->home == CountHome::InPointer) return;
  Ledger& ledger = accounts_.at(holder->second.account).ledger;
  if (before != 0 && object != 0 && object != before && now.counter == operation.before.counter &&
      ledger.object == before) {
    if (ledger.holders.size() > 1) found_.push_back(findings_.keptOldCounter(operation, ledger, object));
    if (ledger.holders.size() == 1) ledger.object = object;
  }
  const bool isWithinDestructor = std::ranges::any_of(
      contexts_.rbegin(), contexts_.rbegin() + std::min<std::ptrdiff_t>(std::ssize(contexts_), 2),
      [&](const Context& outer) {
        return outer.operation.deed == Deed::Destruction && outer.operation.before.counter == now.counter;
      });
  const std::optional<Balance> balance = balanceOf(ledger);
  if (operation.deed == Deed::Copy && isWithinDestructor && balance && balance->count == 1 &&
      !operation.isCompilers()) {
    found_.push_back(findings_.revived(operation, ledger));
  }
}

// The operation under way used something that it had itself deleted.
void Auditor::judgeFault(const Fault& fault) {
  const Operation& operation = contexts_.back().operation;
  const AllocationId deleted = allocationOf(fault.address);
  if (operation.type == nullptr || operation.deed == Deed::Destruction || !wasDeletedBy(operation, deleted)) return;
  if (operation.isAssignment() && operation.source == operation.self) {
    found_.push_back(findings_.lostToItself(operation));
    found_.back().warning.step = memory_.allocation(deleted).freedStep + 1;
  } else if (allocationOf(operation.source) == deleted || allocationOf(operation.self) == deleted) {
    found_.push_back(findings_.releasedTooSoon(operation, deleted));
  }
}

std::vector<Finding> Auditor::finish() {
  if (trace_.recording.fault) judgeFault(*trace_.recording.fault);
  for (auto& [key, account] : accounts_) {
    if (account.undeleted) found_.push_back(std::move(*account.undeleted));
    if (!account.miscount) continue;
    // A fault can stop the run in the very operation that does the harm.
    const bool isHarmed = account.isHarmed || account.isClaimed;
    const bool isWrong = !account.ledger.settled || account.ledger.settled->excess() != 0 ||
                         account.ledger.type->home == CountHome::InPointer;
    if (isHarmed || (isWrong && account.miscount->isCertain)) found_.push_back(std::move(*account.miscount));
  }
  return std::move(found_);
}

}  // namespace playground::audit
