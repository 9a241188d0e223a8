// Arrays whose lengths are known only in the run. Their allocation's shape has them, so any pointer into one can tell.
#include "machine/hierarchy.h"
#include "machine/interpreter/machine.h"

namespace playground {

const ir::Shape* Machine::withLengths(const ir::Shape* written, const Value* lengths) {
  if (!written->isVariable) return written;
  const std::int64_t length = asSigned(*lengths);
  if (length < 0) recorder_.fail({.kind = FaultKind::BadAllocationSize, .number = length, .shape = written->target});
  const ir::Shape* element = withLengths(written->target, lengths + 1);
  ir::Shape& shape = recorder_.recording.arrays[{element, length}];
  if (shape.target != nullptr) return &shape;
  shape.kind = ir::ShapeKind::Array;
  shape.target = element;
  shape.isTargetConst = written->isTargetConst;
  shape.length = std::min<std::int64_t>(length, INT32_MAX);
  shape.size = std::min<std::int64_t>(std::int64_t{shape.length} * element->size, INT32_MAX);
  shape.name = element->name;
  shape.name.insert(innermostElement(*element).name.size(), "[" + std::to_string(length) + "]");
  return &shape;
}

const ir::Shape& Machine::shapeWithin(Pointer array, const ir::Shape& written, int outer) {
  if (!written.isVariable && outer == 0) return written;
  const ir::Shape* shape = realShape(memory_.allocationAt(array).shape, written, outer);
  if (shape == nullptr) memory_.failAccess(array, 1, Access::Read);
  return *shape;
}

Pointer Machine::indexVariable(const Instruction& instruction, Pointer array, Value index) {
  const ir::Shape& written = *siteOf(instruction.site).shape;
  const ir::Shape& element = shapeWithin(array, written);
  if (instruction.flag) {
    const std::uint32_t length = shapeWithin(array, written, 1).length;
    if (index >= length) failIndex(array, index, length, element);
  }
  return advance(array, instruction.number * element.size, asSigned(index));
}

}  // namespace playground
