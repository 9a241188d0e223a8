#include "analysis/audit/auditor.h"

#include <algorithm>

namespace playground::analysis {
namespace {

// A broken pointer in a loop goes wrong in the same few ways again and again.
constexpr std::size_t kMostFindings = 256;
constexpr std::size_t kMostSeparateCounts = 16;

const PointerClass* countedClass(const StepView& view, const ir::Shape* shape) {
  const PointerClass* type = view.run.pointers.find(shape);
  return type != nullptr && type->isHomeMade && type->ownership != Ownership::Sole ? type : nullptr;
}

OperationKind operationKindOf(const StepView& view, const ir::Function& function) {
  if (function.kind == ir::FunctionKind::Destructor) return OperationKind::Destruction;
  if (function.kind == ir::FunctionKind::MoveAssignment) return OperationKind::MoveAssignment;
  if (isAssignment(function)) return OperationKind::CopyAssignment;
  if (function.kind == ir::FunctionKind::MoveConstructor) return OperationKind::Move;
  if (!isConstructor(function)) return OperationKind::Other;
  const ir::Shape* given = function.parameters.size() == 1 ? function.parameters[0]->shape : nullptr;
  const bool copies =
      given != nullptr && given->kind == ir::ShapeKind::Reference && countedClass(view, given->target) != nullptr;
  if (!copies) return OperationKind::Construction;
  return given->isRvalueReference ? OperationKind::Move : OperationKind::Copy;
}

// Even if no weak pointer was recognised, a second number in the block may be what keeps it.
bool mayHaveWeakCount(const PointerClass& type) {
  const auto isNumber = [](const Part& part) { return isInteger(*part.shape); };
  return type.weakCount ||
         (type.home == CountHome::Apart && std::ranges::count_if(membersOf(*type.counter.shape->target), isNumber) > 1);
}

// These must leave every count right by themselves. Any other may be one half of something, such as `detach()`.
bool standsAlone(OperationKind kind) { return kind != OperationKind::Other && kind != OperationKind::Construction; }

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
  const Site& origin = view_.run.site(event.origin);
  if (event.kind == EventKind::Copy && origin.shape != nullptr && event.size > 0) {
    for (std::uint32_t at = 0; at < event.size; at += std::max(origin.shape->size, 1U))
      seeCopy(event, event.address + at, *origin.shape);
  }
  std::uint32_t size = event.kind == EventKind::Store ? sizeOf(origin.scalar) : event.size;
  if (event.kind == EventKind::Free) size = memory_.allocationAt(event.address).size;
  rereadBetween(event.address, event.address + size);
}

void Auditor::enter(const Event& event) {
  const ir::Function& function = *view_.run.site(event.origin).function;
  const Operation& outer = contexts_.back().operation;
  const std::size_t frames = memory_.frames().size() + 1;
  const PointerClass* type = countedClass(view_, function.owner);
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
  const OperationKind kind = operationKindOf(view_, function);
  if (outer.type != nullptr && (isOnSame || !standsAlone(kind))) {
    if (isConstructor(function)) reread(event.address, type);
    return;
  }
  begin({type, &function, kind, event.address, 0, {view_.step(), event.site}}, frames);
}

void Auditor::begin(Operation operation, std::size_t frames) {
  if (operation.function != nullptr && operation.self != 0) {
    reread(operation.self, operation.type);
    operation.before = readPointer(memory_, *operation.type, operation.self);
  }
  // Where the enclosing operation has things right so far, this one answers for itself.
  std::erase_if(contexts_.back().claimed, [this](Pointer key) {
    Account& account = accounts_.at(key);
    const std::optional<Balance> now = balanceOf(account.shared);
    if (!now || now->excess() != 0 || now->holders == 0) return false;
    account.isClaimed = false;
    account.shared.settled = now;
    return true;
  });
  contexts_.push_back({operation, frames});
}

void Auditor::end(bool isCompleted) {
  const Operation operation = contexts_.back().operation;
  if (operation.kind == OperationKind::Destruction) forget(operation.self);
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
      view_.run.site(memory_.allocationAt(event.address).origin).local == first) {
    context.operation.source = event.value;
  }
}

// Where all that the compiler's copy does is copy bytes, there is no call.
void Auditor::seeCopy(const Event& event, Pointer address, const ir::Shape& shape) {
  if (const PointerClass* type = countedClass(view_, &shape)) {
    if (contexts_.back().operation.self == address) return;
    const ir::Node* node = view_.run.site(event.origin).operation;
    const OperationKind kind =
        node != nullptr && node->isAssignment ? OperationKind::CopyAssignment : OperationKind::Copy;
    begin({type, nullptr, kind, address, 0, {view_.step(), event.site}}, 0);
    reread(address, type);
    end(true);
  } else if (shape.kind == ir::ShapeKind::Array &&
             (shape.target->kind == ir::ShapeKind::Array || shape.target->kind == ir::ShapeKind::Class)) {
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
           OperationKind::Destruction,
           address,
           0,
           {view_.step(), event.site}},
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
  const PointerValue value = readPointer(memory_, *type, address);
  const bool isSeparate = type->home == CountHome::InPointer;
  const Pointer counter = !value.isSet ? 0 : isSeparate ? value.target : value.counter;
  const Pointer key = allocationOf(counter) == 0 ? 0 : counter + (isSeparate ? 0 : type->count.offset);
  if (key != 0) {
    SharedCount& shared = accounts_.try_emplace(key, Account{{type, counter}}).first->second.shared;
    if (!shared.settled) shared.object = allocationOf(value.target);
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
    accounts_.at(old).shared.holders.erase(address);
    touch(old);
  }
  if (account == 0) return;
  accounts_.at(account).shared.holders.insert(address);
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
std::optional<Balance> Auditor::balanceOf(const SharedCount& shared) const {
  const std::int64_t holders = std::ssize(shared.holders);
  if (shared.type->home == CountHome::InPointer) return Balance{holders, holders};
  if (memory_.stateAt(shared.counter + shared.type->count.offset) == ByteState::Destroyed) return Balance{0, holders};
  const std::optional<std::int64_t> count = readCount(memory_, shared.counter, shared.type->count);
  return count ? std::optional(Balance{*count, holders}) : std::nullopt;
}

// `operation` is null if nobody is to be blamed.
void Auditor::settle(Pointer key, const Operation* operation) {
  Account& account = accounts_.at(key);
  SharedCount& shared = account.shared;
  account.isClaimed = false;
  // Not sooner: half way through an assignment, a null's counter may sit beside the new address.
  if (shared.object == 0 && operation != nullptr && !shared.holders.empty()) {
    const Pointer holder = *shared.holders.begin();
    shared.object = allocationOf(readPointer(memory_, *holders_.at(holder).type, holder).target);
  }
  const std::optional<Balance> now = balanceOf(shared);
  if (operation != nullptr && shared.type->home == CountHome::InPointer) {
    judgeSeparateCounts(account, *operation);
  } else if (operation != nullptr && now) {
    judge(account, *operation, *now);
  }
  // A destructor that forgets to count can hide a copy that forgot too, but only for a while.
  const bool isMended = now && now->excess() == 0 &&
                        (operation == nullptr || operation->kind != OperationKind::Destruction || now->holders == 0);
  if (isMended && shared.type->home != CountHome::InPointer) account.miscount.reset();
  if (!shared.holders.empty()) account.undeleted.reset();
  const bool isCounterLive = memory_.isLive(shared.counter);
  const bool isAllLive = isCounterLive && (shared.object == 0 || memory_.isLive(makePointer(shared.object)));
  account.isHarmed = shared.holders.empty() ? isCounterLive : !isAllLive;
  shared.settled = now;
  if (shared.holders.empty() && !isCounterLive && !account.miscount && !account.undeleted) accounts_.erase(key);
}

// ---- Judging

bool Auditor::wasDeletedBy(const Operation& operation, AllocationId id) const {
  const Allocation& allocation = memory_.allocation(id);
  return id != 0 && allocation.isHeap() && !memory_.isLive(makePointer(id)) &&
         allocation.freedStep + 1 >= operation.start.step;
}

Finding Auditor::blame(Mistake mistake, const Operation& operation, const SharedCount& shared, Balance now,
                       AllocationId about) const {
  return {.mistake = mistake,
          .operation = operation,
          .step = view_.step(),
          .about = makePointer(about),
          .victims = {allocationOf(shared.counter), shared.object},
          .counter = shared.counter,
          .object = shared.object,
          .before = shared.settled,
          .now = now};
}

Finding Auditor::blameSelfAssignment(const Operation& operation) const {
  return {.mistake = Mistake::LostToItself,
          .operation = operation,
          .step = view_.step(),
          .about = operation.before.target,
          .victims = {allocationOf(operation.before.target), allocationOf(operation.before.counter)},
          .isCertain = true};
}

void Auditor::judge(Account& account, const Operation& operation, Balance now) {
  const SharedCount& shared = account.shared;
  // An object with a count inside may come to its first pointer with owners of another kind.
  const bool wasRight = shared.settled ? shared.settled->excess() == 0 : shared.type->home == CountHome::Apart;
  // A weak pointer may well count itself in with the owners.
  const bool isExcused = operation.type->ownership == Ownership::Weak && now.excess() > 0;
  if (!wasRight || isExcused || account.miscount) return;
  const AllocationId counter = allocationOf(shared.counter);
  const auto isKept = [this](AllocationId id) { return id != 0 && memory_.isLive(makePointer(id)); };
  if (now.holders > 0 && wasDeletedBy(operation, counter)) {
    const bool keepsIt = shared.holders.contains(operation.self) && now.holders == 1;
    const AllocationId deleted = wasDeletedBy(operation, shared.object) ? shared.object : counter;
    account.miscount = blame(keepsIt ? Mistake::Miscount : Mistake::DeletedEarly, operation, shared, now, deleted);
  } else if (now.excess() != 0) {
    const auto isNull = [this](Pointer holder) {
      return readPointer(memory_, *holders_.at(holder).type, holder).target == 0;
    };
    account.miscount = blame(Mistake::Miscount, operation, shared, now);
    // Some designs leave a counter in an empty pointer, and pass over it.
    account.miscount->isCertain =
        standsAlone(operation.kind) && shared.object != 0 && std::ranges::none_of(shared.holders, isNull);
  } else if (now.holders > 0) {
    const Pointer first = *shared.holders.begin();
    const bool isStillNamed = readPointer(memory_, *holders_.at(first).type, first).target != 0;
    const bool hasOtherOwner = now.holders > 1 || !shared.holders.contains(operation.self);
    if (wasDeletedBy(operation, shared.object) && isStillNamed && hasOtherOwner)
      found_.push_back(blame(Mistake::DeletedEarly, operation, shared, now, shared.object));
  } else {
    const bool keepsObject = shared.settled && isKept(shared.object);
    const bool keepsCounter = isKept(counter) && !mayHaveWeakCount(*shared.type);
    if (!keepsObject && !keepsCounter) return;
    const AllocationId kept = keepsObject ? shared.object : counter;
    account.undeleted = blame(Mistake::NotDeleted, operation, shared, now, kept);
    account.undeleted->victims = {kept};
  }
}

void Auditor::judgeSeparateCounts(Account& account, const Operation& operation) {
  const SharedCount& shared = account.shared;
  if (account.miscount || shared.holders.size() > kMostSeparateCounts) return;
  for (const Pointer holder : shared.holders) {
    const Balance now{readCount(memory_, holder, holders_.at(holder).type->count).value_or(0),
                      std::ssize(shared.holders)};
    if (now.excess() == 0) continue;
    account.miscount = blame(Mistake::SeparateCounts, operation, shared, now);
    account.miscount->about = holder;
    return;
  }
}

// Mistakes that leave every count equal to its pointers.
void Auditor::judgeWhole(const Operation& operation) {
  const auto holder = holders_.find(operation.self);
  if (holder == holders_.end()) return;
  const PointerValue now = readPointer(memory_, *operation.type, operation.self);
  const AllocationId before = allocationOf(operation.before.target);
  const AllocationId object = allocationOf(now.target);
  const bool isFromItself = operation.kind == OperationKind::CopyAssignment && operation.source == operation.self;
  if (isFromItself && before != 0 && (object != before || wasDeletedBy(operation, before))) {
    found_.push_back(blameSelfAssignment(operation));
    return;
  }
  if (holder->second.account == 0 || operation.type->home == CountHome::InPointer) return;
  SharedCount& shared = accounts_.at(holder->second.account).shared;
  if (before != 0 && object != 0 && object != before && now.counter == operation.before.counter &&
      shared.object == before) {
    if (shared.holders.size() > 1) {
      found_.push_back(blame(Mistake::KeptOldCounter, operation, shared, {}, object));
      found_.back().victims.push_back(object);
    } else {
      shared.object = object;
    }
  }
  const bool isWithinDestructor = std::ranges::any_of(
      contexts_.rbegin(), contexts_.rbegin() + std::min<std::ptrdiff_t>(std::ssize(contexts_), 2),
      [&](const Context& outer) {
        return outer.operation.kind == OperationKind::Destruction && outer.operation.before.counter == now.counter;
      });
  const std::optional<Balance> balance = balanceOf(shared);
  if (operation.kind == OperationKind::Copy && isWithinDestructor && balance && balance->count == 1 &&
      !operation.isCompilers()) {
    found_.push_back(blame(Mistake::Revived, operation, shared, *balance));
  }
}

// The operation under way used something that it had itself deleted.
void Auditor::judgeFault(const Fault& fault) {
  const Operation& operation = contexts_.back().operation;
  const AllocationId deleted = allocationOf(fault.address);
  if (operation.type == nullptr || operation.kind == OperationKind::Destruction || !wasDeletedBy(operation, deleted))
    return;
  if (operation.isAssignment() && operation.source == operation.self) {
    found_.push_back(blameSelfAssignment(operation));
    found_.back().step = memory_.allocation(deleted).freedStep + 1;
  } else if (allocationOf(operation.source) == deleted || allocationOf(operation.self) == deleted) {
    found_.push_back({Mistake::ReleasedTooSoon,
                      operation,
                      memory_.allocation(deleted).freedStep + 1,
                      makePointer(deleted),
                      {deleted}});
  }
}

std::vector<Finding> Auditor::finish() {
  if (view_.run.recording.fault) judgeFault(*view_.run.recording.fault);
  for (auto& [key, account] : accounts_) {
    if (account.undeleted) found_.push_back(std::move(*account.undeleted));
    if (!account.miscount) continue;
    // A fault can stop the run in the very operation that does the harm.
    const bool isHarmed = account.isHarmed || account.isClaimed;
    const bool isWrong = !account.shared.settled || account.shared.settled->excess() != 0 ||
                         account.shared.type->home == CountHome::InPointer;
    if (isHarmed || (isWrong && account.miscount->isCertain)) found_.push_back(std::move(*account.miscount));
  }
  return std::move(found_);
}

std::vector<Finding> audit(const Analysis& run) {
  StepView view(run, 0);
  Auditor auditor(view);
  while (view.advance([&](const Event& event) { auditor.see(event); })) auditor.catchUp();
  std::vector<Finding> findings = auditor.finish();
  std::ranges::stable_sort(findings, {}, &Finding::step);
  return findings;
}

}  // namespace playground::analysis
