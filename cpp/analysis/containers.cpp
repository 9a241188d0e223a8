#include "analysis/containers.h"

#include <algorithm>

#include "program/roles.h"

namespace playground::analysis {
namespace {

// The one that has a field at `address`, unless it has ended.
Container containerAround(const Memory& memory, Pointer address) {
  const ir::Shape* whole = memory.allocationAt(address).shape;
  const std::optional<Part> part = whole != nullptr ? containerIn(*whole, offsetOf(address)) : std::nullopt;
  if (!part) return {};
  const Pointer start = makePointer(allocationOf(address), static_cast<std::int32_t>(part->offset));
  return memory.stateAt(start) == ByteState::Destroyed ? Container{} : Container{part->shape, start, true};
}

}  // namespace

bool Container::isText() const { return shape != nullptr && shape->role == role::kText; }

Container ownerOfStorage(const Memory& memory, Pointer place) {
  const Block* storage = memory.find(allocationOf(place));
  if (storage == nullptr) return {};
  const Container owner = containerAround(memory, storage->container);
  return owner.exists ? owner : Container{.exists = memory.isLive(place)};
}

// A short string's elements lie in the string itself, but a vector's room holds no string yet.
Container containerOf(const Memory& memory, Pointer place) {
  const Container around = containerAround(memory, place);
  const bool isBuiltString = around.isText() && memory.pointerAt(around.address) != 0;
  return isBuiltString ? around : ownerOfStorage(memory, place);
}

bool hasMovedFrom(const Memory& memory, const Container& container, Pointer place) {
  if (!memory.isLive(place)) return memory.allocationAt(place).kind == AllocationKind::Buffer;
  // A string that outgrows its own bytes leaves them behind, as it would a buffer.
  return container.isText() && allocationOf(memory.pointerAt(container.address)) != allocationOf(place);
}

Moment removalOf(const StepView& view, Pointer place) {
  StepView past(view.run, view.memory().allocationAt(place).madeStep);
  Moment removal{};
  const auto observe = [&](const Event& event) {
    if (event.kind == EventKind::Destroy && place - event.address < event.size) removal = {past.step(), event.site};
  };
  while (past.step() < view.step()) past.advance(observe);
  return removal;
}

bool hasRegrown(const StepView& view, Pointer vector) {
  const ir::Function& member = *view.facts().left.function;
  if (isAssignment(member) || member.identifier == "swap" || member.identifier == "shrink_to_fit") return false;
  const Pointer begin = vector + partWithRole(*member.owner, role::kBegin)->offset;
  const Pointer storage = view.memory().pointerAt(begin);
  const auto replacesStorage = [&](const Write& write) {
    return write.address == begin && write.before.value_or(0) != 0 && *write.before != storage;
  };
  return storage != 0 && std::ranges::any_of(view.facts().writes, replacesStorage);
}

}  // namespace playground::analysis
