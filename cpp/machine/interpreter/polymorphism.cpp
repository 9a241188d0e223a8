// What an object's table pointer says about it.
#include "machine/hierarchy.h"
#include "machine/interpreter/machine.h"

namespace playground {

const ir::VirtualTable& Machine::tableOf(Pointer object, Access access) {
  const Allocation& table = memory_.allocationAt(memory_.load(object, ir::Scalar::Pointer, access));
  if (table.kind != AllocationKind::Table) {
    recorder_.fail(
        {.kind = FaultKind::WrongTypeAccess, .access = access, .address = object, .size = sizeOf(ir::Scalar::Pointer)});
  }
  return *siteOf(table.origin).table;
}

Pointer Machine::dynamicCast(Pointer object, const ir::Shape* target) {
  if (object == 0) return 0;
  const ir::VirtualTable& table = tableOf(object, Access::Read);
  const Pointer whole = advance(object, -std::int64_t{table.offset});
  if (target == nullptr) return whole;
  // Of a base that occurs twice, only the one around the object can be meant.
  const std::vector<std::uint32_t> offsets = baseOffsets(*table.dynamicType, *target);
  for (const std::uint32_t offset : offsets) {
    if (offsets.size() == 1 || table.offset - offset < target->size) return advance(whole, offset);
  }
  return 0;
}

// Casting a stale pointer is no fault yet, so the table is read only where there is one.
void Machine::checkDowncast(Pointer object, const ir::Shape& target) {
  if (!memory_.hasPointerAt(object)) return;
  const Allocation& table = memory_.allocationAt(memory_.load(object, ir::Scalar::Pointer));
  if (table.kind != AllocationKind::Table) return;
  const ir::Shape* actual = siteOf(table.origin).table->dynamicType;
  if (isOrDerivesFrom(*actual, &target)) return;
  recorder_.warn(
      {.kind = FaultKind::BadDowncast, .address = object, .shape = actual, .text = std::string(target.name)});
}

Pointer Machine::typeInfoOf(Pointer object) {
  const ir::Global* info = tableOf(object, Access::Read).typeInfo;
  const std::uint32_t index = bytecode_.slotOf(info);
  if (slot(index).address != 0) return slot(index).address;
  recorder_.origin = bytecode_.add({.shape = info->shape, .global = info});
  return staticAddress(index, recorder_.origin);
}

}  // namespace playground
