#include "analysis/audit/auditor.h"

#include <algorithm>

#include "source/sorting.h"

namespace playground::analysis {
namespace {

// A broken pointer in a loop goes wrong in the same few ways again and again.
constexpr std::size_t kMostFindings = 256;

const PointerClass* countedClass(const StepView& view, const ir::Shape* shape) {
  const PointerClass* type = view.run.pointers.find(shape);
  const bool counts = type != nullptr && (type->ownership != Ownership::Sole || type->staticCount != 0);
  return counts && type->isHomeMade ? type : nullptr;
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
    case EventKind::Bind:
      return noteSource(view_.run.site(event.origin).local, event.address);
    case EventKind::Store:
    case EventKind::Fill:
    case EventKind::Write:
    case EventKind::Copy:
      return noteWrite(event);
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
  if (event.kind != EventKind::Free) judgeObjectCopy(event, event.address + size);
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
  if (contexts_.back().operation.kind == OperationKind::Destruction) forget(contexts_.back().operation.self);
  Context context = std::move(contexts_.back());
  contexts_.pop_back();
  Operation& operation = context.operation;
  const bool isJudged = isCompleted && operation.type != nullptr && found_.size() < kMostFindings;
  if (isJudged) {
    operation.after = readPointer(memory_, *operation.type, operation.self);
    judgeWhole(context);
  }
  for (const Pointer key : context.claimed) settle(key, isJudged ? &context : nullptr);
}

void Auditor::noteWrite(const Event& event) {
  unseen_ = event;
  Context& context = contexts_.back();
  if (context.operation.type == nullptr) return;
  const Allocation& place = memory_.allocationAt(event.address);
  context.writesHeap |= place.isHeap();
  if (event.kind != EventKind::Store) return;
  if (context.operation.type->weakCount) noteWeakChange(event, context);
  if (view_.run.site(event.origin).scalar != ir::Scalar::Pointer) {
    if (place.isHeap() && event.value == 0) context.latestZero = {view_.step(), event.site};
    return;
  }
  noteSource(view_.run.site(place.origin).local, event.value);
  judgeArithmetic(event);
}

void Auditor::noteWeakChange(const Event& store, Context& context) const {
  const ir::Scalar scalar = view_.run.site(store.origin).scalar;
  const std::uint64_t before = memory_.read(store.address, scalar).value_or(0);
  if (scalar == ir::Scalar::Pointer) {
    const SmartPointer pointer = view_.run.pointers.around(store.address);
    if (!pointer || pointer.type->ownership != Ownership::Weak ||
        store.address != pointer.address + pointer.type->counter.offset)
      return;
    --context.weakChanges[before].holders;
    ++context.weakChanges[store.value].holders;
  } else if (const std::optional<CountCell> cell = view_.run.catalog.countAt(memory_, store.address);
             cell && cell->isWeak) {
    context.latestWeakStore = {view_.step(), store.site};
    context.weakChanges[store.address - context.operation.type->weakCount->offset].count +=
        static_cast<std::int32_t>(store.value - before);
  }
}

// The parameters are set first of all.
void Auditor::noteSource(const ir::Local* parameter, Pointer value) {
  Context& context = contexts_.back();
  Operation& operation = context.operation;
  const ir::Function* function = operation.function;
  if (function == nullptr || context.frames != memory_.frames().size() || function->parameters.empty() ||
      function->parameters[0] != parameter || operation.given.isSet)
    return;
  const ir::Shape* shape = parameter->shape;
  if (shape->kind == ir::ShapeKind::Pointer) {
    if (shape->target == operation.type->target.shape->target) operation.given = {value, 0, true};
    return;
  }
  operation.source = value;
  const PointerClass* type = countedClass(view_, shape->kind == ir::ShapeKind::Reference ? shape->target : shape);
  if (type == nullptr || function->parameters.size() > 1) return;
  // An owner that is made from a weak pointer may rightly come out null.
  if (type->ownership != Ownership::Shared && operation.type->ownership != Ownership::Weak) return;
  operation.sourceType = type;
  operation.given = readPointer(memory_, *type, value);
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
  latent_.erase(address);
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
  if (!count) return std::nullopt;
  // The last owner may leave a count of the others at 0 or at -1.
  const std::int64_t unwrapped = static_cast<std::int32_t>(*count);
  const bool isOfOthers = shared.startedAtZero.step != 0 && (holders > 0 || unwrapped < 0);
  return Balance{unwrapped, holders, isOfOthers ? 1 : 0};
}

PointerValue Auditor::valueOf(Pointer holder) const { return readPointer(memory_, *holders_.at(holder).type, holder); }

// `blamed` is null if nobody is to be.
void Auditor::settle(Pointer key, const Context* blamed) {
  const Operation* operation = blamed != nullptr ? &blamed->operation : nullptr;
  Account& account = accounts_.at(key);
  SharedCount& shared = account.shared;
  account.isClaimed = false;
  // Not sooner: half way through an assignment, a null's counter may sit beside the new address.
  // And a block that has the address itself may be given another object.
  if ((shared.object == 0 || shared.type->isTargetInCounter) && operation != nullptr && !shared.holders.empty()) {
    const AllocationId object = allocationOf(valueOf(*shared.holders.begin()).target);
    if (object != 0) shared.object = object;
  }
  // `*count++` leaves the pointer beside its counter, and what lies there is no count.
  const bool isAstray = static_cast<std::uint32_t>(offsetOf(key)) >= memory_.allocationAt(key).size;
  std::optional<Balance> now = isAstray ? std::nullopt : balanceOf(shared);
  if (operation != nullptr && shared.type->home == CountHome::InPointer) {
    judgeSeparateCounts(account, *operation);
  } else if (operation != nullptr && now) {
    if (!shared.settled && now->holders == 1) judgeFirstOwner(account, *blamed, *now);
    judge(account, *operation, *now);
    if (now->holders == 0 && now->count == 0) judgeOwnersWeakShare(account, *blamed);
  }
  // Whoever changes such a count by hand knows of it.
  const bool isByHand = operation == nullptr && now && shared.settled && now->count != shared.settled->count;
  if (isByHand && account.miscount && account.miscount->mistake == Mistake::CountedAlready) account.miscount.reset();
  // A destructor that forgets to count can hide a copy that forgot too, but only for a while.
  const bool isMended = now && now->excess() == 0 &&
                        (operation == nullptr || operation->kind != OperationKind::Destruction || now->holders == 0);
  if (isMended && shared.type->home != CountHome::InPointer) account.miscount.reset();
  if (!shared.holders.empty()) account.undeleted.reset();
  const bool isCounterLive = memory_.isLive(shared.counter);
  const bool isAllLive = isCounterLive && (shared.object == 0 || isLive(shared.object));
  account.isHarmed = shared.holders.empty() ? isCounterLive : !isAllLive;
  shared.settled = now;
  if (shared.holders.empty() && !isCounterLive && !account.miscount && !account.undeleted) accounts_.erase(key);
}

std::vector<Finding> audit(const Analysis& run) {
  StepView view(run, 0);
  Auditor auditor(view);
  while (view.advance([&](const Event& event) { auditor.see(event); })) auditor.catchUp();
  std::vector<Finding> findings = auditor.finish();
  sortBy(findings, [](const Finding& finding) { return finding.operation.start.step; });
  return findings;
}

}  // namespace playground::analysis
