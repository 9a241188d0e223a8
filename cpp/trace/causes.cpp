#include "trace/causes.h"

#include <algorithm>

#include "program/roles.h"
#include "trace/wording.h"

namespace playground::trace {
namespace {

constexpr std::size_t kMostHelperFrames = 8;

SmartPointer pointerOf(const Trace& trace, const Frame& frame) {
  return {frame.self != 0 ? trace.pointers.find(frame.owner()) : nullptr, frame.self};
}

bool isPartOf(Pointer address, const Frame& frame) {
  return frame.owner() != nullptr && frame.self != 0 && address - frame.self < frame.owner()->size;
}

}  // namespace

std::optional<PointerAction> currentAction(const Trace& trace) {
  const std::vector<Frame>& frames = trace.memory().frames();
  std::size_t at = frames.size() - 1;
  for (; !pointerOf(trace, frames[at]); --at) {
    if (at == 0 || frames.size() - at > kMostHelperFrames) return std::nullopt;
    const bool isHelpers = pointerOf(trace, frames[at - 1]) && isPartOf(frames[at].self, frames[at - 1]);
    const bool beginsOrEnds = frames[at].is(ir::FunctionKind::Destructor) || isConstructor(*frames[at].function);
    const bool isCounters = frames[at].owner() != nullptr && frames[at].owner()->role == role::kControlBlock;
    if (beginsOrEnds && !isHelpers && !isCounters) return std::nullopt;
  }
  // A temporary that a library pointer uses along the way acts for that pointer.
  while (pointerOf(trace, frames[at - 1]) && !frames[at - 1].function->identifier.starts_with("lock") &&
         (frames[at - 1].self == frames[at].self || trace.memory().isLibraryLocal(frames[at].self))) {
    --at;
  }
  return PointerAction{pointerOf(trace, frames[at]), at, frames[at].function, frames[at].calledAt};
}

std::optional<PointerAction> ownerDeleting(const Trace& trace, AllocationId object) {
  const std::optional<PointerAction> action = currentAction(trace);
  if (!action) return std::nullopt;
  const PointerClass& type = *action->pointer.type;
  const Entry* entry = trace.catalog.find(object);
  const bool isCounted = entry != nullptr && (entry->counter != 0 || entry->countedBy != nullptr);
  const bool isTarget = allocationOf(readPointer(trace.memory(), type, action->pointer.address).target) == object;
  const bool keepsNoRecord = type.home == CountHome::None || type.home == CountHome::InPointer;
  return isCounted || isTarget || keepsNoRecord ? action : std::nullopt;
}

std::string nameOf(const Trace& trace, SmartPointer pointer) {
  return trace.names.place(pointer.address, pointer.type->shape);
}

std::string whyItEnds(const Trace& trace, std::size_t frame) {
  const Memory& memory = trace.memory();
  const Frame& dying = memory.frames()[frame];
  const Frame& caller = memory.frames()[frame - 1];
  const Allocation& home = memory.allocationAt(dying.self);
  const Block* block = memory.find(allocationOf(dying.self));
  const bool isElement = block != nullptr && block->container != 0;

  const bool isWrapped = caller.owner() != nullptr && caller.owner()->role == role::kNode && !isElement;
  if (caller.is(ir::FunctionKind::Destructor) && !isWrapped && (isPartOf(dying.self, caller) || isElement)) {
    return say("is destroyed with {}", trace.names.target(caller.self, caller.owner()));
  }
  if (home.kind == AllocationKind::Global) return "is destroyed as the program ends";
  if (isElement && caller.function != nullptr) return say("is destroyed by `{}`", caller.function->identifier);
  const bool isUnwinding = memory.state().exceptionsInFlight > 0;
  if (home.kind != AllocationKind::Local) {
    if (isUnwinding && isPartOf(dying.self, caller)) return "is destroyed because the constructor threw";
    return trace.names.place(dying.self, dying.owner()) == trace.names.allocation(allocationOf(dying.self))
               ? "is being deleted"
               : say("is destroyed with {}", trace.names.allocation(allocationOf(dying.self)));
  }
  if (isUnwinding) return "is destroyed as the exception passes";
  const ir::Node* at = trace.site(dying.calledAt).node;
  const ir::Local* local = trace.site(home.origin).local;
  if (at != nullptr && (at->op == ir::Op::Destroy || !belongsToUser(caller.function)) && caller.depth > 0) {
    return "is destroyed";
  }
  if (local == nullptr || local->kind != ir::LocalKind::Temporary) return "goes out of scope";
  if (at != nullptr && at->op == ir::Op::Block) return "goes out of scope";
  return local->name.empty() ? "is destroyed at the end of the statement" : "is destroyed now that the call is over";
}

const Frame* libraryCall(const Memory& memory) {
  const Frame* call = nullptr;
  for (auto frame = memory.frames().rbegin(); frame->function != nullptr; ++frame) {
    if (belongsToUser(frame->function) || frame->is(ir::FunctionKind::Startup)) break;
    call = &*frame;
  }
  return call;
}

std::optional<Slot> slotInUse(const Trace& trace) {
  const Memory& memory = trace.memory();
  const Frame& frame = memory.frames().back();
  if (frame.dispatch != Dispatch::Indirect) return std::nullopt;
  // The receiver is the first parameter. A library function's raw one is not kept, but its caller is deleting that.
  Pointer receiver = 0;
  if (const std::span<const Variable> variables = memory.variablesOf(memory.frames().size() - 1); !variables.empty()) {
    const PointerClass* smart = trace.pointers.find(variables[0].local->shape);
    receiver = smart != nullptr ? readPointer(memory, *smart, variables[0].address).target
                                : memory.pointerAt(variables[0].address);
  } else if (trace.replayer.step() > 1) {
    const Event count = trace.recording.events.at(trace.recording.steps[trace.replayer.step() - 2].event);
    const Entry* counter = count.kind == EventKind::Count ? trace.catalog.find(allocationOf(count.address)) : nullptr;
    if (counter != nullptr) receiver = makePointer(counter->object);
  }
  const Pointer table = memory.pointerAt(receiver);
  const ir::Shape* shape = memory.allocationAt(table).shape;
  if (shape == nullptr) return std::nullopt;
  for (const Part& slot : membersOf(*shape)) {
    const Allocation& target = memory.allocationAt(memory.pointerAt(table + slot.offset));
    const bool isCalled =
        target.kind == AllocationKind::Function && trace.site(target.origin).function == frame.function;
    if (isCalled) return Slot{slot.field->name, receiver, table + slot.offset};
  }
  return std::nullopt;
}

std::vector<Holder> holdersOf(const Trace& trace, AllocationId id) {
  const Memory& memory = trace.memory();
  std::vector<Holder> holders;
  const auto consider = [&](Pointer address, Pointer target) {
    if (allocationOf(target) != id) return;
    if (const SmartPointer smart = trace.pointers.around(memory, address)) {
      if (holders.empty() || holders.back().address != smart.address) {
        holders.push_back({smart.address, smart.type->shape, smart.type});
      }
      return;
    }
    const ir::Shape* whole = memory.allocationAt(address).shape;
    if (whole == nullptr || memory.isLibraryLocal(address)) return;
    const std::vector<Part> path = pathTo(*whole, offsetOf(address));
    const ir::Field* field = path.back().field;
    const bool isLibrarys = field != nullptr && !field->span.isUser() && field->name.starts_with("__") &&
                            field->role != role::kTarget && field->role != role::kPayload &&
                            (!field->role.empty() || !field->isPublic);
    if (!isLibrarys) holders.push_back({address, path.back().shape});
  };
  for (const Block& block : memory.state().blocks) Memory::forEachPointer(block, consider);
  std::sort(holders.begin(), holders.end(), [](const Holder& a, const Holder& b) { return a.address < b.address; });
  return holders;
}

}  // namespace playground::trace
