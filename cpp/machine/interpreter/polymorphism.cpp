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
  if (target == nullptr) return advance(object, -table.offset);
  // Of a base that occurs twice, only the one around the object can be meant.
  const std::vector<std::int32_t> offsets = baseOffsets(*table.dynamicType, *target, &table, table.offset);
  for (const std::int32_t offset : offsets) {
    if (offsets.size() == 1 || static_cast<std::uint32_t>(table.offset - offset) < target->baseSize)
      return advance(object, offset - table.offset);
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
  return addressOnDemand(info, {.shape = info->shape, .global = info});
}

Pointer Machine::virtualBase(Pointer object, const ir::Shape& base) {
  if (allocationOf(object) == 0) return object;
  const std::optional<std::int32_t> distance = distanceToVirtualBase(tableOf(object, Access::Read), base);
  if (!distance)
    recorder_.fail(
        {.kind = FaultKind::WrongTypeAccess, .access = Access::Read, .address = object, .size = sizeof(Pointer)});
  return advance(object, *distance);
}

// The constructor or destructor that the running one does a part of, or else that one itself.
const Machine::Frame& Machine::frameOfWholeObject() {
  const Frame* outermost = &frame();
  while (outermost->isForBase) --outermost;
  return *outermost;
}

void Machine::setTables() {
  const Frame& outermost = frameOfWholeObject();
  const Pointer whole = registers_[outermost.base];
  for (const ir::VirtualTable* table : outermost.routine->function->owner->tables) {
    const Pointer pointer = advance(whole, table->place);
    if (table->dynamicType == frame().routine->function->owner && pointer == advance(registers()[0], table->offset))
      memory_.store(pointer, ir::Scalar::Pointer, addressOnDemand(table, {.table = table}));
  }
}

}  // namespace playground
