#include "analysis/pointer_classes.h"

#include "analysis/recognition.h"
#include "program/roles.h"

namespace playground::analysis {
namespace {

std::optional<PointerClass> fromRoles(const ir::Shape& shape) {
  if (shape.role != role::kOwner && shape.role != role::kSoleOwner && shape.role != role::kWeak) return std::nullopt;
  const std::optional<Part> target = partWithRole(shape, role::kTarget);
  if (!target) return std::nullopt;
  PointerClass type{.shape = &shape, .target = *target};
  if (const std::optional<Part> counter = partWithRole(shape, role::kCounter)) {
    const ir::Shape& cell = *counter->shape->target;
    type.ownership = shape.role == role::kWeak ? Ownership::Weak : Ownership::Shared;
    type.home = CountHome::Apart;
    type.counter = *counter;
    type.count = partWithRole(cell, role::kStrongCount).value_or(Part{&cell});
    type.weakCount = partWithRole(cell, role::kWeakCount);
  }
  return type;
}

}  // namespace

PointerValue readPointer(const Memory& memory, const PointerClass& type, Pointer address) {
  const auto field = [&](const Part& part) { return memory.read(address + part.offset, ir::Scalar::Pointer); };
  if (type.isTargetInCounter) {
    const std::optional<Pointer> counter = field(type.counter);
    return {memory.pointerAt(counter.value_or(0) + type.target.offset), counter.value_or(0), counter.has_value()};
  }
  const std::optional<Pointer> target = field(type.target);
  std::optional<Pointer> counter = type.home == CountHome::InPointer ? address : 0;
  if (type.home == CountHome::Apart || type.home == CountHome::InObject) counter = field(type.counter);
  const ir::Shape* whole = type.countBase != nullptr && counter ? memory.allocationAt(*counter).shape : nullptr;
  if (const auto place =
          whole != nullptr ? placeOfVirtualBase(*whole, offsetOf(*counter), *type.countBase) : std::nullopt)
    counter = makePointer(allocationOf(*counter)) + *place;
  return {target.value_or(0), counter.value_or(0), target && counter};
}

std::optional<std::int64_t> readCount(const Memory& memory, Pointer counter, const Part& count) {
  return memory.read(counter + count.offset, count.shape->scalar);
}

PointerClasses::PointerClasses(const Recording& recording, const Replay& replay) : recording_(recording) {
  for (const PointerClass& type : recognizePointers(replay)) classes_.emplace(type.shape, type);
  hasHomeMade_ = !classes_.empty();
}

const PointerClass* PointerClasses::find(const ir::Shape* shape) const {
  if (shape == nullptr || shape->kind != ir::ShapeKind::Class) return nullptr;
  if (shape->role.empty() && !hasHomeMade_) return nullptr;
  if (const auto known = classes_.find(shape); known != classes_.end()) return &known->second;
  const std::optional<PointerClass> type = fromRoles(*shape);
  return type ? &classes_.emplace(shape, *type).first->second : nullptr;
}

SmartPointer PointerClasses::around(Pointer address) const {
  const ir::Shape* whole = recording_.allocations[allocationOf(address)].shape;
  if (whole == nullptr) return {};
  const auto offset = static_cast<std::uint32_t>(offsetOf(address));
  for (const Part& part : pathTo(*whole, offset)) {
    const PointerClass* type = find(part.shape);
    if (type == nullptr) continue;
    const std::uint32_t within = offset - part.offset;
    const bool isField = (!type->isTargetInCounter && within == type->target.offset) ||
                         (type->counter.shape != nullptr && within == type->counter.offset) ||
                         (type->home == CountHome::InPointer && within == type->count.offset);
    if (isField) return {type, address - within};
  }
  return {};
}

}  // namespace playground::analysis
