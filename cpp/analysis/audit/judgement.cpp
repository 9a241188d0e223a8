// What the auditor finds wrong with an operation that has just ended.
#include <algorithm>

#include "analysis/audit/auditor.h"

namespace playground::analysis {
namespace {

constexpr std::size_t kMostSeparateCounts = 16;
constexpr std::size_t kMostConstructorDepth = 32;

// Even if no weak pointer was recognised, a second number in the block may be what keeps it.
bool mayHaveWeakCount(const PointerClass& type) {
  const auto isNumber = [](const Part& part) { return isInteger(*part.shape); };
  return type.home == CountHome::Apart && std::ranges::count_if(membersOf(*type.counter.shape->target), isNumber) > 1;
}

bool isUnderConstruction(const Memory& memory, AllocationId object) {
  const std::span<const Frame> frames = memory.frames();
  return std::ranges::any_of(frames.last(std::min(frames.size(), kMostConstructorDepth)), [&](const Frame& frame) {
    return allocationOf(frame.self) == object && frame.function != nullptr && isConstructor(*frame.function) &&
           frame.owner() == memory.allocation(object).shape;
  });
}

bool haveSameObject(PointerValue a, PointerValue b) { return allocationOf(a.target) == allocationOf(b.target); }
bool haveSameCounter(PointerValue a, PointerValue b) { return allocationOf(a.counter) == allocationOf(b.counter); }

}  // namespace

bool Auditor::wasDeletedBy(const Operation& operation, AllocationId id) const {
  const Allocation& allocation = memory_.allocation(id);
  return id != 0 && allocation.isHeap() && !isLive(id) && allocation.freedStep + 1 >= operation.start.step;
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
          .now = now,
          .origin = shared.startedAtZero};
}

const SharedCount* Auditor::countBehind(const PointerClass& type, Pointer counter) const {
  const auto account = accounts_.find(counter + type.count.offset);
  return account != accounts_.end() ? &account->second.shared : nullptr;
}

Finding Auditor::blameSelfAssignment(const Operation& operation) const {
  const SharedCount* shared = countBehind(*operation.type, operation.before.counter);
  return {.mistake = Mistake::LostToItself,
          .operation = operation,
          .step = view_.step(),
          .about = operation.before.target,
          .victims = {allocationOf(operation.before.target), allocationOf(operation.before.counter)},
          .isCertain = true,
          .consequence = FaultKind::NullDereference,
          .counter = operation.before.counter,
          .origin = shared != nullptr ? shared->startedAtZero : Moment{}};
}

// ---- Counts

void Auditor::judgeFirstOwner(Account& account, const Context& context, Balance& now) {
  SharedCount& shared = account.shared;
  const Operation& operation = context.operation;
  if (shared.object == 0) return;
  const ir::Shape* shape = operation.type->shape;
  if (shared.type->home == CountHome::Apart) {
    if (shared.type->weakCount && readCount(memory_, shared.counter, *shared.type->weakCount) == 1)
      account.weakShare = context.latestWeakStore;
    if (now.count == 1) startingAtOne_.insert(shape);
    if (now.count == 0) startingAtZero_.insert(shape);
    if (now.count != 0 || context.latestZero.step == 0 || startingAtOne_.contains(shape)) return;
    shared.startedAtZero = context.latestZero;
    now.uncounted = 1;
    return;
  }
  // An object with a count inside may come with owners of another kind, so nothing here is certain.
  if (now.count == 1 && !context.writesHeap) adopting_.insert(shape);
  if (now.excess() != 0) {
    account.miscount = blame(now.excess() > 0 ? Mistake::CountedAlready : Mistake::Miscount, operation, shared, now);
  } else if (isUnderConstruction(memory_, shared.object)) {
    account.premature = blame(Mistake::OwnedTooSoon, operation, shared, now, shared.object);
  }
}

void Auditor::judge(Account& account, const Operation& operation, Balance now) {
  const SharedCount& shared = account.shared;
  const bool wasRight = shared.settled ? shared.settled->excess() == 0 : shared.type->home == CountHome::Apart;
  // A weak pointer may well count itself in with the owners.
  const bool isExcused =
      operation.type->ownership == Ownership::Weak && operation.kind != OperationKind::Other && now.excess() > 0;
  if (!wasRight || isExcused || account.miscount) return;
  const AllocationId counter = allocationOf(shared.counter);
  if (now.holders > 0 && wasDeletedBy(operation, counter)) {
    const bool keepsIt =
        shared.holders.contains(operation.self) && now.holders == 1 && shared.settled && shared.settled->holders == 1;
    const AllocationId deleted = wasDeletedBy(operation, shared.object) ? shared.object : counter;
    account.miscount = keepsIt ? blame(Mistake::Miscount, operation, shared, now)
                               : blame(Mistake::DeletedEarly, operation, shared, now, deleted);
  } else if (now.excess() != 0) {
    account.miscount = blame(Mistake::Miscount, operation, shared, now);
    if (operation.isMove() && now.excess() < 0 && shared.holders.contains(operation.source))
      account.miscount->about = operation.source;
    // Some designs leave a counter in an empty pointer, and pass over it.
    const auto isNull = [this](Pointer holder) { return valueOf(holder).target == 0; };
    account.miscount->isCertain =
        standsAlone(operation.kind) && shared.object != 0 && std::ranges::none_of(shared.holders, isNull);
  } else if (now.holders > 0) {
    // A member may be there to end the object for all its owners, and tell them so.
    const bool isStillNamed = standsAlone(operation.kind) || valueOf(*shared.holders.begin()).target != 0;
    const bool hasOtherOwner = now.holders > 1 || !shared.holders.contains(operation.self) ||
                               (operation.sourceType != nullptr && operation.source != operation.self);
    if (wasDeletedBy(operation, shared.object) && isStillNamed && hasOtherOwner)
      found_.push_back(blame(Mistake::DeletedEarly, operation, shared, now, shared.object));
    if (shared.settled && shared.settled->holders == 0 && shared.object != 0 && !isLive(shared.object))
      found_.push_back(blame(Mistake::OwnedTooLate, operation, shared, now, shared.object));
  } else if (account.premature && !isLive(shared.object) && isUnderConstruction(memory_, shared.object)) {
    found_.push_back(*account.premature);
    found_.back().isCertain = true;
  } else if (!account.undeleted && operation.type->ownership != Ownership::Weak) {
    const bool keepsObject = shared.settled && isLive(shared.object);
    const std::optional<Part>& weak = shared.type->weakCount;
    const bool keepsCounter =
        isLive(counter) && (weak ? readCount(memory_, shared.counter, *weak) == 0 : !mayHaveWeakCount(*shared.type));
    if (!keepsObject && !keepsCounter) return;
    const AllocationId kept = keepsObject ? shared.object : counter;
    account.undeleted = blame(Mistake::NotDeleted, operation, shared, now, kept);
    account.undeleted->victims = {kept, isLive(counter) ? counter : 0};
  }
}

// When the last owner has gone.
void Auditor::judgeOwnersWeakShare(Account& account, const Context& context) {
  const SharedCount& shared = account.shared;
  const AllocationId block = allocationOf(shared.counter);
  const Moment start = std::exchange(account.weakShare, {});
  if (start.step == 0 || !isLive(block) || account.undeleted || account.miscount) return;
  const auto change = context.weakChanges.find(shared.counter);
  const Balance added{change != context.weakChanges.end() ? change->second.count : 0, -1};
  if (added.excess() <= 0) return;
  found_.push_back(blame(Mistake::WeakMiscount, context.operation, {shared.type, shared.counter}, added, block));
  found_.back().origin = start;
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

void Auditor::judgeStaticCount(const Operation& operation) {
  const AllocationId object = allocationOf(operation.after.target);
  if (object == 0 || operation.kind == OperationKind::Destruction || haveSameObject(operation.before, operation.after))
    return;
  const AllocationId earlier = std::exchange(staticCounts_[operation.type->staticCount], object);
  if (earlier == object || !isLive(earlier)) return;
  found_.push_back(
      blame(Mistake::StaticCount, operation, {operation.type, operation.type->staticCount, earlier}, {}, object));
  found_.back().victims = {earlier, object};
}

// Before the store is applied. `*n++` moves `n` off its counter, and leaves the count as it was.
void Auditor::judgeArithmetic(const Event& store) {
  const ir::Node* node = view_.run.site(store.origin).operation;
  if (node == nullptr || node->op != ir::Op::Update) return;
  const Pointer counter = memory_.pointerAt(store.address);
  const auto account = accounts_.find(counter);
  if (account == accounts_.end() || account->second.shared.type->home != CountHome::Apart ||
      memory_.allocationAt(counter).count() != 1)
    return;
  found_.push_back(blame(Mistake::MovedCounter, contexts_.back().operation, account->second.shared, {}));
  found_.back().about = store.address;
  found_.back().origin = {view_.step(), store.site};
}

// After the write. Assigning one object to another, as the compiler does it, overwrites a count that lies inside.
void Auditor::judgeObjectCopy(const Event& write, Pointer end) {
  const Frame& frame = memory_.frames().back();
  if (write.kind != EventKind::Copy && (frame.function == nullptr || !isAssignment(*frame.function))) return;
  const auto found = accounts_.lower_bound(write.address);
  if (contexts_.back().operation.type != nullptr || found == accounts_.end() || found->first >= end) return;
  Account& account = found->second;
  const SharedCount& shared = account.shared;
  const std::optional<Balance> now = balanceOf(shared);
  const bool isOfObject = write.kind == EventKind::Copy || allocationOf(frame.self) == shared.object;
  if (shared.type->home != CountHome::InObject || !isOfObject || account.miscount || !shared.settled ||
      shared.settled->excess() != 0 || !now || now->excess() == 0)
    return;
  account.miscount =
      blame(Mistake::CopiedCount, {.type = shared.type, .start = {view_.step(), write.site}}, shared, *now);
}

// ---- Mistakes that can leave every count equal to its pointers

void Auditor::judgeWhole(const Context& context) {
  const Operation& operation = context.operation;
  if (operation.type->staticCount != 0) return judgeStaticCount(operation);
  if (operation.type->ownership == Ownership::Weak) return judgeWeak(context);
  const auto holder = holders_.find(operation.self);
  if (holder == holders_.end()) return;
  const AllocationId before = allocationOf(operation.before.target);
  const bool isFromItself = operation.kind == OperationKind::CopyAssignment && operation.source == operation.self;
  if (isFromItself && before != 0 &&
      (!haveSameObject(operation.before, operation.after) || wasDeletedBy(operation, before))) {
    found_.push_back(blameSelfAssignment(operation));
    return;
  }
  if (!operation.isCompilers() && operation.source != operation.self) judgeTaking(context);
  if (holder->second.account == 0 || operation.type->home == CountHome::InPointer) return;

  const SharedCount& shared = accounts_.at(holder->second.account).shared;
  const bool isWithinDestructor = std::ranges::any_of(
      contexts_.rbegin(), contexts_.rbegin() + std::min<std::ptrdiff_t>(std::ssize(contexts_), 2),
      [&](const Context& outer) {
        return outer.operation.kind == OperationKind::Destruction && outer.operation.before.counter == shared.counter;
      });
  const std::optional<Balance> balance = balanceOf(shared);
  if (operation.kind == OperationKind::Copy && isWithinDestructor && balance && balance->count == 1 &&
      !operation.isCompilers()) {
    found_.push_back(blame(Mistake::Revived, operation, shared, *balance));
    found_.back().consequence = FaultKind::StackOverflow;
  }
}

// Designs differ in what else their weak count includes, so only its changes are compared with the pointers'.
void Auditor::judgeWeak(const Context& context) {
  const Operation& operation = context.operation;
  const PointerClass& type = *operation.type;
  if (!type.isTargetInCounter && operation.sourceType != nullptr && operation.kind != OperationKind::Other &&
      !operation.isCompilers())
    judgePair(operation, {&type, operation.self}, operation.before, operation.given);
  std::map<Pointer, Balance> changes = context.weakChanges;
  const Pointer held = memory_.readRemains(operation.self + type.counter.offset, ir::Scalar::Pointer).value_or(0);
  if (operation.kind == OperationKind::Destruction) --changes[held].holders;
  if (operation.function == nullptr && operation.kind == OperationKind::Copy) ++changes[held].holders;
  for (const auto& [counter, change] : changes) {
    const AllocationId block = allocationOf(counter);
    if (!isLive(block)) continue;
    const bool isSpent =
        readCount(memory_, counter, type.count) == 0 && readCount(memory_, counter, *type.weakCount) == 0;
    if (change.excess() == 0 && !isSpent) continue;
    found_.push_back(blame(change.excess() != 0 ? Mistake::WeakMiscount : Mistake::NotDeleted, operation,
                           {&type, counter}, change, block));
  }
}

// Whether the pointer has come away with what it was given: all of it, and nothing of what it had.
void Auditor::judgeTaking(const Context& context) {
  const Operation& operation = context.operation;
  const PointerClass& type = *operation.type;
  const bool constructs = isConstructor(*operation.function);
  if (!operation.after.isSet) {
    if (!constructs) return;
    const bool hasAddress =
        type.isTargetInCounter || memory_.read(operation.self + type.target.offset, ir::Scalar::Pointer);
    const Pointer field = operation.self + (hasAddress ? type.counter : type.target).offset;
    latent_.insert_or_assign(operation.self, Finding{Mistake::LeftUnset, operation, view_.step(), field});
    return;
  }
  const bool hasSource = operation.sourceType != nullptr && operation.given.isSet;
  if (type.home == CountHome::Apart && !type.isTargetInCounter) {
    const std::size_t known = found_.size();
    judgePair(operation, {&type, operation.self}, operation.before, hasSource ? operation.given : PointerValue{});
    if (hasSource && holders_.contains(operation.source) && found_.size() == known)
      judgePair(operation, {operation.sourceType, operation.source}, operation.given, operation.before);
    if (found_.size() > known) return;
  }

  const AllocationId given = allocationOf(operation.given.target);
  const bool keepsOwn = haveSameObject(operation.after, operation.before);
  if (!operation.given.isSet) return;
  if (haveSameObject(operation.after, operation.given)) {
    if (given != 0 && !hasSource && operation.after.counter == 0)
      found_.push_back({.mistake = Mistake::KeptOldCounter,
                        .operation = operation,
                        .step = view_.step(),
                        .about = operation.self,
                        .victims = {given},
                        .object = given});
    return;
  }
  Finding finding{Mistake::NotTaken, operation, view_.step(), operation.given.target, {given}};
  if (!hasSource) {
    // Only a leak shows that it was meant to take a raw address.
    const bool isQuery = operation.kind == OperationKind::Other && operation.function->result != nullptr &&
                         operation.function->result->kind != ir::ShapeKind::Void;
    if (isQuery || !isLive(given) || (!keepsOwn && operation.after.target != 0)) return;
  } else {
    // A converting constructor may be a cast that failed, and an assignment that writes may copy the object itself.
    const bool mustTake = constructs ? ir::isCopyOrMove(operation.function->kind) : operation.isAssignment();
    if (!mustTake || !keepsOwn || (!constructs && context.writesHeap && operation.after.target != 0)) return;
    finding.isCertain = declares(*type.shape, "operator->") && (constructs || !context.writesHeap);
  }
  found_.push_back(std::move(finding));
}

// `offered` is what the other pointer held, if there is one. A pair that came whole from there is not this one's doing.
void Auditor::judgePair(const Operation& operation, SmartPointer pointer, PointerValue before, PointerValue offered) {
  const PointerValue now = readPointer(memory_, *pointer.type, pointer.address);
  const bool hasNewAddress = !haveSameObject(now, before);
  const bool hasNewCounter = !haveSameCounter(now, before);
  const bool tookAddress = offered.isSet && haveSameObject(now, offered);
  const bool tookCounter = offered.isSet && haveSameCounter(now, offered);
  if (!now.isSet || (!hasNewAddress && !hasNewCounter) || (tookAddress && tookCounter)) return;

  const bool tookHalf = (tookAddress || tookCounter) && offered.target != 0 && offered.counter != 0;
  const bool keptCounter = tookHalf ? tookAddress : hasNewAddress;
  Finding finding{.mistake = keptCounter ? Mistake::KeptOldCounter : Mistake::KeptOldAddress,
                  .operation = operation,
                  .step = view_.step(),
                  .about = pointer.address,
                  .victims = {allocationOf(before.target), allocationOf(now.target), allocationOf(now.counter),
                              allocationOf(operation.given.target)},
                  .counter = now.counter,
                  .object = allocationOf(now.target)};
  if (tookHalf) {
    // A source that is emptied has taken nothing, even if the two shared an object. A weak pointer may drop its
    // address.
    const bool isNew = keptCounter ? hasNewAddress : hasNewCounter;
    if (!isNew && pointer.address == operation.source) return;
    finding.victims.push_back(allocationOf(offered.counter));
    // A conversion may be a cast that failed.
    const bool mayBeCast = now.target == 0 && operation.function->isTemplate;
    finding.isCertain =
        isNew && !mayBeCast && pointer.type->ownership == Ownership::Shared && standsAlone(operation.kind);
    found_.push_back(std::move(finding));
    return;
  }
  const bool isGivenAgain = operation.sourceType == nullptr && !hasNewAddress && haveSameObject(now, operation.given);
  if (hasNewAddress == hasNewCounter || now.target == 0 || before.target == 0 || before.counter == 0 || isGivenAgain ||
      pointer.type->ownership != Ownership::Shared)
    return;
  if (now.counter == 0) {
    // An address without a counter does no harm until it is used.
    finding.victims = {finding.object};
    latent_.insert_or_assign(pointer.address, std::move(finding));
  } else if (SharedCount& shared = accounts_.at(holders_.at(pointer.address).account).shared;
             keptCounter && shared.holders.size() == 1) {
    // The only owner may give its counter to another object.
    shared.object = finding.object;
  } else {
    found_.push_back(std::move(finding));
  }
}

// ---- The end of the run

// The operation under way used something that it had itself deleted.
void Auditor::judgeFault(const Fault& fault) {
  Operation operation = contexts_.back().operation;
  const AllocationId deleted = allocationOf(fault.address);
  if (operation.type == nullptr || operation.isCompilers() || !wasDeletedBy(operation, deleted)) return;
  operation.after = readPointer(memory_, *operation.type, operation.self);
  if (operation.isAssignment() && operation.source == operation.self) {
    found_.push_back(blameSelfAssignment(operation));
  } else {
    found_.push_back({Mistake::ReleasedTooSoon, operation, 0, makePointer(deleted), {deleted}});
  }
  found_.back().step = memory_.allocation(deleted).freedStep + 1;
}

// Whether a pointer that should have an object is still null through this mistake.
bool Auditor::leftNull(const Finding& finding) const {
  const Operation& operation = finding.operation;
  const auto isNull = [this](Pointer holder) { return holders_.contains(holder) && valueOf(holder).target == 0; };
  if (finding.mistake == Mistake::NotTaken) return operation.after.target == 0 && isNull(operation.self);
  // A block that holds the address may clear it when the object is deleted.
  const bool isCleared = operation.type->isTargetInCounter && finding.object != 0 && !isLive(finding.object);
  const SharedCount* shared = countBehind(*operation.type, finding.counter);
  return (isCleared || finding.mistake == Mistake::KeptOldAddress) && shared != nullptr &&
         std::ranges::any_of(shared->holders, isNull);
}

std::vector<Finding> Auditor::finish() {
  const std::optional<Fault>& fault = view_.run.recording.fault;
  if (fault) judgeFault(*fault);
  for (auto& [pointer, finding] : latent_) {
    if (!fault) break;
    const PointerValue value = valueOf(pointer);
    const bool isUnset = finding.mistake == Mistake::LeftUnset;
    if (isUnset) finding.consequence = FaultKind::UninitializedRead;
    if (isUnset ? fault->address == finding.about : value.counter == 0 && allocationOf(value.target) == finding.object)
      found_.push_back(std::move(finding));
  }
  for (auto& [key, account] : accounts_) {
    if (account.undeleted) {
      const ir::Shape* shape = account.shared.type->shape;
      account.undeleted->startsDiffer = startingAtZero_.contains(shape) && startingAtOne_.contains(shape);
      found_.push_back(std::move(*account.undeleted));
    }
    if (!account.miscount) continue;
    // A fault can stop the run in the very operation that does the harm.
    const bool isHarmed = account.isHarmed || account.isClaimed;
    const bool isWrong = !account.shared.settled || account.shared.settled->excess() != 0 ||
                         account.shared.type->home == CountHome::InPointer;
    account.miscount->adoptsElsewhere = adopting_.contains(account.shared.type->shape);
    if (isHarmed || (isWrong && account.miscount->isCertain)) found_.push_back(std::move(*account.miscount));
  }
  for (Finding& finding : found_) {
    if (fault && leftNull(finding)) finding.consequence = FaultKind::NullDereference;
  }
  return std::move(found_);
}

}  // namespace playground::analysis
