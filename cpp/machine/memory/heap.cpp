// The rules of the heap: how a block may be deallocated, and as what type.
#include "machine/hierarchy.h"
#include "machine/memory/memory.h"

namespace playground {
namespace {

bool isMadeByNew(AllocationKind kind) { return kind == AllocationKind::New || kind == AllocationKind::NewArray; }

bool matchesAllocator(Access access, AllocationKind kind) {
  switch (access) {
    case Access::Delete:
      return kind == AllocationKind::New || kind == AllocationKind::OperatorNew || kind == AllocationKind::Counter;
    case Access::DeleteArray:
      return kind == AllocationKind::NewArray || kind == AllocationKind::OperatorNew;
    case Access::OperatorDelete:
      return isMadeByNew(kind) || kind == AllocationKind::OperatorNew;
    case Access::Free:
      return kind == AllocationKind::Malloc;
    case Access::Write:  // how the library frees its own storage
      return kind == AllocationKind::Buffer;
    case Access::Read:
    case Access::Advance:
    case Access::Call:
      break;
  }
  return false;
}

}  // namespace

// Compiled code runs the destructor before it finds out about the block, and so does the machine. But it cannot run one
// in an object that is gone, or find the length of an array that is none.
void Memory::checkDeletable(Pointer address, Access access, const ir::Shape* shape) {
  const AllocationKind kind = allocationAt(address).kind;
  const bool isArray = kind == AllocationKind::NewArray && offsetOf(address) == 0;
  const bool lacksLength = access == Access::DeleteArray && !isArray && kind != AllocationKind::OperatorNew;
  // Either way deallocating fails, and names the fault.
  if (!isLive(address) || lacksLength) deallocate(address, access, shape);
}

void Memory::deallocate(Pointer address, Access access, const ir::Shape* shape) {
  const Allocation& allocation = allocationAt(address);
  const auto fail = [&](FaultKind kind) {
    recorder_.fail({.kind = kind, .access = access, .address = address, .shape = shape});
  };
  if (!allocation.isHeap()) fail(FaultKind::InvalidDelete);
  if (!isLive(address)) fail(FaultKind::DoubleDelete);
  if (offsetOf(address) != 0) fail(FaultKind::InvalidDelete);
  if (!matchesAllocator(access, allocation.kind)) {
    fail(allocation.kind == AllocationKind::Buffer ? FaultKind::InvalidDelete : FaultKind::MismatchedDelete);
  }
  if (shape != nullptr && isMadeByNew(allocation.kind)) checkDeletedType(address, access, *shape);
  release(address);
}

// Where a real allocator would be told the right size, or none, a wrong type only warns.
void Memory::checkDeletedType(Pointer address, Access access, const ir::Shape& shape) {
  const ir::Shape& made = innermostElement(*allocationAt(address).shape);
  const ir::Shape& deleted = innermostElement(shape);
  if (&made == &deleted) return;
  const Fault fault{.kind = FaultKind::WrongTypeDelete, .access = access, .address = address, .shape = &shape};
  const bool isRawStorage = access == Access::DeleteArray && made.kind == ir::ShapeKind::Character;
  const bool isSized = deleted.kind != ir::ShapeKind::Void && deleted.size != 0 && !isRawStorage;
  if (isSized && made.size != deleted.size) recorder_.fail(fault);
  if (!isSized || made.kind == ir::ShapeKind::Class || deleted.kind == ir::ShapeKind::Class) recorder_.warn(fault);
}

void Memory::adopt(Pointer address, const ir::Shape& shape) {
  Allocation& allocation = recorder_.recording.allocations[allocationOf(address)];
  const bool isUntyped =
      allocation.isHeap() && !isMadeByNew(allocation.kind) && allocation.kind != AllocationKind::Counter;
  const bool startsLiveBlock = offsetOf(address) == 0 && isLive(address);
  if (!isUntyped || !startsLiveBlock) return;
  if (shape.size == 0 || allocation.shape == &shape) return;
  // To look at a living object as its base does not make it one.
  if (allocation.shape != nullptr && isOrDerivesFrom(*allocation.shape, &shape) && !isVacant(stateAt(address))) return;
  // To look at an object's bytes does not make it text.
  if (allocation.shape != nullptr && shape.kind == ir::ShapeKind::Character) return;
  allocation.shape = &shape;
  recorder_.record(EventKind::Adopt, address);
}

}  // namespace playground
