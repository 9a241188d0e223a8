// Making objects due for destruction, and running cleanups.
#include "machine/interpreter/machine.h"
#include "source/limits.h"

namespace playground {

Pointer Machine::allocateLocal(const Instruction& instruction) {
  const ir::Shape* shape = siteOf(instruction.site).shape;
  if (shape->isVariable) shape = withLengths(shape, registers() + instruction.b);
  const Pointer address =
      memory_.allocate(AllocationKind::Local, shape, shape->size, static_cast<Visibility>(instruction.number));
  push({.kind = CleanupKind::Release, .level = instruction.c, .origin = instruction.site, .address = address});
  return address;
}

void Machine::pushDestroy(const Instruction& instruction, Pointer address, std::uint32_t size) {
  push({.kind = CleanupKind::Destroy,
        .isOnlyOnThrow = instruction.flag,
        .level = instruction.c,
        .origin = instruction.site,
        .size = size,
        .address = address,
        .shape = siteOf(instruction.site).shape});
}

// For New and NewException.
Pointer Machine::allocateNew(const Instruction& instruction, Value count) {
  const ir::Shape* shape = siteOf(instruction.site).shape;
  if (asSigned(count) < 0)
    recorder_.fail({.kind = FaultKind::BadAllocationSize, .number = asSigned(count), .shape = shape});
  const AllocationKind kind = instruction.opcode == Opcode::NewException ? AllocationKind::Exception
                              : instruction.flag                         ? AllocationKind::NewArray
                                                                         : AllocationKind::New;
  const Pointer address = memory_.allocate(kind, shape, std::min<Value>(count, kMaxMemoryBytes + 1) * shape->size);
  push({.kind = CleanupKind::Release,
        .isOnlyOnThrow = true,
        .level = instruction.c,
        .origin = instruction.site,
        .address = address});
  return address;
}

// Pushes the destruction and the deallocation; the Leave that follows does them.
void Machine::beginDelete(const Instruction& instruction, Pointer address) {
  const ir::Node& node = *siteOf(instruction.site).operation;
  const Access access = node.isArray ? Access::DeleteArray : Access::Delete;
  const ir::Shape* shape = node.shape;
  if (node.isOnlyCheck && memory_.isLive(address)) return;
  memory_.checkDeletable(address, access, shape);
  recorder_.record(EventKind::Delete, address);

  const bool isVirtual = node.isVirtual && !node.isArray;
  if (isVirtual) {
    const ir::VirtualTable& table = tableOf(address, access);
    address = advance(address, -std::int64_t{table.offset});
    shape = table.dynamicType;
  }
  Cleanup cleanup{.kind = CleanupKind::Deallocate,
                  .isArray = node.isArray,
                  .level = instruction.c,
                  .origin = instruction.site,
                  .address = address,
                  .shape = shape};
  push(cleanup);

  const ir::Shape& element = innermostElement(*shape);
  if (element.destructor == nullptr) return;
  const Allocation& block = memory_.allocationAt(address);
  cleanup.kind = CleanupKind::Destroy;
  cleanup.isDeleted = !node.isArray;
  cleanup.isVirtual = isVirtual;
  cleanup.shape = &element;
  cleanup.size = node.isArray ? std::min(block.count(), block.size / shape->size) * shape->size : shape->size;
  push(cleanup);
}

void Machine::leave(const Instruction& instruction) {
  const std::uint32_t base = frame().cleanupBase;
  while (const auto index = cleanups_.nextDue(base, instruction.c)) {
    const Cleanup cleanup = cleanups_.take(base, *index);
    if (!cleanup.isOnlyOnThrow && !runCleanup(cleanup, instruction)) return;
  }
}

// Returns false if other code has to run first. That comes back to `resumeAt`.
[[gnu::always_inline]] bool Machine::runCleanup(const Cleanup& cleanup, const Instruction& resumeAt) {
  recorder_.origin = cleanup.origin;
  switch (cleanup.kind) {
    case CleanupKind::Release:
      // A constructor may have deleted its own object before it threw.
      if (!memory_.isLive(cleanup.address))
        memory_.deallocate(cleanup.address, Access::Delete, memory_.allocationAt(cleanup.address).shape);
      memory_.release(cleanup.address);
      return true;
    case CleanupKind::Deallocate:
      memory_.deallocate(cleanup.address, cleanup.isArray ? Access::DeleteArray : Access::Delete, cleanup.shape);
      return true;
    case CleanupKind::Destroy:
      return destroyLast(cleanup, resumeAt);
    case CleanupKind::EndLifetime:
      // Programs get away with reading a static that has been destroyed, and the order is not theirs to choose.
      memory_.destroy(cleanup.address, *cleanup.shape, cleanup.size,
                      isExiting_ && memory_.allocationAt(cleanup.address).kind == AllocationKind::Global);
      return true;
    case CleanupKind::Deferred:
      push({.kind = CleanupKind::ReturnAddress, .code = &resumeAt});
      frame().next = cleanup.code;
      return false;
    case CleanupKind::EndCatch:
      endCatch(cleanup);
      return true;
    case CleanupKind::ReturnAddress:
    case CleanupKind::Try:
      return true;
  }
}

bool Machine::destroyLast(Cleanup objects, const Instruction& resumeAt) {
  if (objects.size == 0) return true;
  const ir::Function* destructor = objects.shape->destructor;
  Cleanup last = objects;
  last.kind = CleanupKind::EndLifetime;
  last.size = destructor != nullptr ? objects.shape->size : objects.size;
  objects.size -= last.size;
  last.address = advance(objects.address, objects.size);
  if (objects.size != 0) push(objects);
  if (!objects.isDeleted) push(last);
  if (destructor == nullptr) return true;
  frame().next = &resumeAt;
  callDestructor(*destructor, last.address, objects.isVirtual ? Dispatch::Virtual : Dispatch::Direct);
  return false;
}

}  // namespace playground
