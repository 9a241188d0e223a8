#include "analysis/causes.h"

#include <algorithm>

#include "analysis/paths.h"
#include "program/roles.h"

namespace playground::analysis {
namespace {

bool isWholeBlock(const Analysis& run, const Frame& frame) {
  const Allocation& block = run.allocation(allocationOf(frame.self));
  const auto offset = static_cast<std::uint32_t>(offsetOf(frame.self));
  if (block.shape == nullptr || offset >= block.size) return true;
  const Entry* entry = run.catalog.find(allocationOf(frame.self));
  const bool isElement = isArray(block) || (entry != nullptr && entry->kind == EntryKind::Storage);
  return !isElement && selectorsTo(*block.shape, offset, frame.owner()).empty();
}

EndReason endOfLocal(const Analysis& run, const Frame& dying, const Frame& caller) {
  const ir::Node* at = run.site(dying.calledAt).node;
  const bool isAskedFor = at != nullptr && (at->op == ir::Op::Destroy || !belongsToUser(caller.function));
  if (isAskedFor && caller.depth > 0) return EndReason::Explicit;
  const ir::Local* local = run.site(run.allocation(allocationOf(dying.self)).origin).local;
  const bool isTemporary = local != nullptr && local->kind == ir::LocalKind::Temporary;
  // A temporary that a reference has kept alive ends with its block.
  if (!isTemporary || (at != nullptr && at->op == ir::Op::Block)) return EndReason::ScopeEnd;
  return local->name.empty() ? EndReason::StatementEnd : EndReason::CallEnd;
}

}  // namespace

std::optional<PointerAction> ownerDeleting(const StepView& view, AllocationId object) {
  const std::optional<PointerAction> action = currentAction(view);
  if (!action) return std::nullopt;
  const PointerClass& type = *action->pointer.type;
  const Entry* entry = view.run.catalog.find(object);
  const bool isCounted = entry != nullptr && (entry->counter != 0 || entry->countedBy != nullptr);
  const bool isTarget = allocationOf(readPointer(view.memory(), type, action->pointer.address).target) == object;
  const bool keepsNoRecord = type.home == CountHome::None || type.home == CountHome::InPointer;
  return isCounted || isTarget || keepsNoRecord ? action : std::nullopt;
}

EndReason endReasonOf(const StepView& view, std::size_t destructorFrame) {
  const Memory& memory = view.memory();
  const Frame& dying = memory.frames()[destructorFrame];
  const Frame& caller = memory.frames()[destructorFrame - 1];
  const AllocationKind home = memory.allocationAt(dying.self).kind;
  const Block* block = memory.find(allocationOf(dying.self));
  const bool isElement = block != nullptr && block->container != 0;
  const bool isField = caller.isCalledOnPartAt(dying.self);

  // The node that a std::function keeps its lambda in is no object to the student.
  const bool isWrapped = caller.owner() != nullptr && caller.owner()->role == role::kNode && !isElement;
  if (caller.is(ir::FunctionKind::Destructor) && !isWrapped && (isField || isElement)) {
    const bool isOfBlock = isField && memory.allocationAt(dying.self).isHeap() && isWholeBlock(view.run, caller);
    return isOfBlock ? EndReason::WithBlock : EndReason::WithCaller;
  }
  if (home == AllocationKind::Global) return EndReason::ProgramEnd;
  if (isElement && caller.function != nullptr) return EndReason::ByContainer;
  const bool isUnwinding = memory.state().exceptionsInFlight > 0;
  if (home == AllocationKind::Local) return isUnwinding ? EndReason::Unwinding : endOfLocal(view.run, dying, caller);
  if (isUnwinding && isField) return EndReason::FailedConstruction;
  return isWholeBlock(view.run, dying) ? EndReason::Deleted : EndReason::WithBlock;
}

const Frame* libraryCall(const Memory& memory) {
  const Frame* call = nullptr;
  for (auto frame = memory.frames().rbegin(); frame->function != nullptr; ++frame) {
    if (belongsToUser(frame->function) || frame->is(ir::FunctionKind::Startup)) break;
    call = &*frame;
  }
  return call;
}

std::optional<Slot> slotInUse(const StepView& view) {
  const Memory& memory = view.memory();
  const Frame& frame = memory.frames().back();
  if (frame.dispatch != Dispatch::Indirect) return std::nullopt;
  // The receiver is the first parameter. A library function's raw one is not kept, but its caller is deleting that.
  Pointer receiver = 0;
  if (const std::span<const Variable> variables = memory.variablesOf(memory.frames().size() - 1); !variables.empty()) {
    const PointerClass* smart = view.run.pointers.find(variables[0].local->shape);
    receiver = smart != nullptr ? readPointer(memory, *smart, variables[0].address).target
                                : memory.pointerAt(variables[0].address);
  } else if (view.step() > 1) {
    const Event count = subjectOf(view.run.recording, view.step() - 1);
    const Entry* counter =
        count.kind == EventKind::Count ? view.run.catalog.find(allocationOf(count.address)) : nullptr;
    if (counter != nullptr) receiver = makePointer(counter->object);
  }
  const Pointer table = memory.pointerAt(receiver);
  const ir::Shape* shape = memory.allocationAt(table).shape;
  if (shape == nullptr) return std::nullopt;
  for (const Part& slot : membersOf(*shape)) {
    const Allocation& target = memory.allocationAt(memory.pointerAt(table + slot.offset));
    const bool isCalled =
        target.kind == AllocationKind::Function && view.run.site(target.origin).function == frame.function;
    if (isCalled) return Slot{slot.field->name, receiver, table + slot.offset};
  }
  return std::nullopt;
}

std::vector<Handover> handovers(const StepView& view) {
  std::vector<Handover> found;
  for (const Write& write : view.facts().writes) {
    const SmartPointer pointer =
        write.size == sizeof(Pointer) ? view.run.pointers.around(write.address) : SmartPointer{};
    if (!pointer || write.address != pointer.address + pointer.type->target.offset) continue;
    const auto isSame = [&](const Handover& other) { return other.pointer.address == pointer.address; };
    const std::optional<Pointer> after = view.memory().read(write.address, ir::Scalar::Pointer);
    if (after && std::none_of(found.begin(), found.end(), isSame))
      found.push_back({pointer, write.before.value_or(0), *after});
  }
  return found;
}

}  // namespace playground::analysis
