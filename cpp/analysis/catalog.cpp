#include "analysis/catalog.h"

#include <algorithm>
#include <map>
#include <utility>

#include "lowering/bytecode.h"
#include "program/lecture_names.h"
#include "program/roles.h"

namespace playground::analysis {
namespace {

EntryKind kindOf(const Allocation& allocation) {
  if (allocation.kind == AllocationKind::Global) return EntryKind::Static;
  if (allocation.kind == AllocationKind::Counter) return EntryKind::Counter;
  const ir::Shape* shape = allocation.shape;
  if (shape != nullptr && shape->role == role::kControlBlock) {
    return partWithRole(*shape, role::kPayload) ? EntryKind::CountedObject : EntryKind::Counter;
  }
  // A node on its own, such as the one for a std::function's lambda, is drawn as an object.
  if (shape != nullptr && shape->role == role::kNode) {
    return partWithRole(*shape, role::kNext) ? EntryKind::Storage : EntryKind::Object;
  }
  return allocation.kind == AllocationKind::Buffer ? EntryKind::Storage : EntryKind::Object;
}

}  // namespace

bool isVtable(const ir::Shape* shape) {
  return shape != nullptr && (partNamed(*shape, lecture::kDelete) || partNamed(*shape, lecture::kIsa));
}

void Catalog::see(const View& view, const Event& event, bool isForRuntime) {
  const Memory& memory = view.memory();
  if (unlinked_ != 0) link(memory, pointers_.around(std::exchange(unlinked_, 0)), {view.step(), event.site});
  const Site& origin = recording_.sites[event.origin];
  if (event.kind == EventKind::Allocate) {
    add(allocationOf(event.address), view.step(), isForRuntime);
  } else if (event.kind == EventKind::Store && origin.scalar == ir::Scalar::Pointer) {
    Entry* stored = edit(allocationOf(event.value));
    if (stored == nullptr || !memory.allocation(stored->id).isHeap()) return;
    // The library's pointers set their counter last, so they are whole after this store.
    if (stored->hasCounter() && stored->countedBy == nullptr) unlinked_ = event.address;
    if (stored->owner == nullptr) noteOwner(*stored, event.address);
  } else if (event.kind == EventKind::Call && isConstructor(*origin.function) && isContainer(*origin.function->owner)) {
    const ir::Shape* home = memory.allocationAt(event.address).shape;
    if (home != nullptr && innermostElement(*home).kind == ir::ShapeKind::Character)
      builtInBytes_[event.address] = origin.function->owner;
  } else if (event.kind == EventKind::Return && pointers_.hasHomeMade()) {
    const Frame& frame = memory.frames().back();
    const PointerClass* type = frame.self != 0 ? pointers_.find(frame.owner()) : nullptr;
    if (type != nullptr && type->isHomeMade) link(memory, {type, frame.self}, {view.step(), frame.calledAt});
  } else if (event.kind == EventKind::Free || event.kind == EventKind::Destroy) {
    noteEnd(memory, event, view.step());
  }
}

void Catalog::noteEnd(const Memory& memory, const Event& event, StepNumber step) {
  Entry* entry = edit(allocationOf(event.address));
  if (entry == nullptr || entry->ended != kNever) return;
  // What make_shared made ends with its last owner, though its block may stay for a weak pointer.
  const bool endsPayload = entry->kind == EntryKind::CountedObject &&
                           recording_.sites[event.origin].shape == objectIn(entry->id).shape &&
                           readCount(memory, makePointer(entry->id), *countIn(*entry)) == 0;
  if (event.kind == EventKind::Free || endsPayload) entry->ended = step;
}

// Where the types in memory will not tell it later.
void Catalog::noteOwner(Entry& owned, Pointer field) {
  const ir::Shape* shape = recording_.allocations[owned.id].shape;
  if (owned.kind == EntryKind::Object && shape != nullptr && shape->role == role::kNode) {
    if (const SmartPointer function = pointers_.around(field)) owned.owner = function.type->shape;
  } else if (auto built = builtInBytes_.upper_bound(field);
             owned.kind == EntryKind::Storage && built != builtInBytes_.begin()) {
    --built;
    if (field - built->first < built->second->size) owned.owner = built->second;
  }
}

void Catalog::add(AllocationId id, StepNumber step, bool isForRuntime) {
  const Allocation& made = recording_.allocations[id];
  Entry entry{.id = id, .first = step, .isRuntime = isForRuntime};
  if (made.kind == AllocationKind::Global) {
    entry.isRuntime = isForRuntime || isVtable(made.shape);
    if (!entry.isRuntime) return;
  } else if (made.kind == AllocationKind::Local) {
    return;
  }
  entry.kind = kindOf(made);
  if (entry.kind == EntryKind::CountedObject) entry.object = entry.counter = id;
  entries_.push_back(entry);
  numbers_[id] = static_cast<std::uint32_t>(entries_.size());
}

void Catalog::link(const Memory& memory, SmartPointer pointer, Moment now) {
  if (!pointer || pointer.type->ownership != Ownership::Shared || pointer.type->home == CountHome::InPointer) return;
  const PointerValue value = readPointer(memory, *pointer.type, pointer.address);
  Entry* counter = value.isSet && memory.isLive(value.counter) ? edit(allocationOf(value.counter)) : nullptr;
  if (counter == nullptr || (counter->countedBy != nullptr && counter->object != 0)) return;
  if (counter->countedBy == nullptr) counter->heldBy = allocationOf(pointer.address);
  counter->countedBy = pointer.type;
  counter->countedAt = offsetOf(value.counter);
  if (counter->kind == EntryKind::CountedObject) return;

  counter->object = allocationOf(value.target);
  // A home-made `make_shared` puts the object in its counter's block.
  if (pointer.type->home == CountHome::Apart && counter->object != counter->id) counter->kind = EntryKind::Counter;
  Entry* object = edit(counter->object);
  if (object == nullptr || !memory.isLive(value.target)) return;
  if (object->counter != counter->id && memory.isLive(makePointer(object->counter))) {
    secondCounters_.push_back({now, object->id, counter->id, pointer});
  } else {
    object->counter = counter->id;
  }
}

void Catalog::finishStep(StepNumber step, const StepFacts& facts) {
  for (const AllocationId id : facts.gone) {
    if (Entry* entry = edit(id)) entry->last = step - 1;
  }
}

void Catalog::finish(StepNumber lastStep) {
  // Objects are numbered together if their types are written alike, even where they are different types.
  std::map<std::pair<Name, std::uint32_t>, std::uint32_t> made;
  const auto nextOrdinal = [&](const Entry& entry) {
    const Allocation& block = recording_.allocations[entry.id];
    const ir::Shape* shape = objectIn(entry.id).shape;
    if (shape == nullptr) return ++made[{"char", block.size}];
    return ++made[{shape->isLambda ? Name() : shape->name, isArray(block) ? block.count() : kNever}];
  };
  // The runtime's objects come first in time, but the student's first String is to be #1.
  for (const bool isRuntime : {false, true}) {
    for (Entry& entry : entries_) {
      entry.last = std::min(entry.last, lastStep);
      if (entry.hasObject() && entry.isRuntime == isRuntime) entry.ordinal = nextOrdinal(entry);
    }
  }
}

const SecondCounter* Catalog::secondCounterOf(AllocationId object) const {
  const auto found = std::ranges::find(secondCounters_, object, &SecondCounter::object);
  return found != secondCounters_.end() ? &*found : nullptr;
}

Part Catalog::objectIn(AllocationId id) const {
  const ir::Shape* shape = recording_.allocations[id].shape;
  const bool isWrapping = shape != nullptr && (shape->role == role::kControlBlock || shape->role == role::kNode);
  return isWrapping ? partWithRole(*shape, role::kPayload).value_or(Part{shape}) : Part{shape};
}

std::optional<Part> Catalog::countIn(const Entry& entry) const {
  if (entry.countedBy != nullptr) return entry.countedBy->count;
  const ir::Shape* shape = recording_.allocations[entry.id].shape;
  if (shape == nullptr || !entry.hasCounter()) return std::nullopt;
  return isInteger(*shape) ? Part{shape} : partWithRole(*shape, role::kStrongCount);
}

std::optional<Part> Catalog::weakCountIn(const Entry& entry) const {
  if (entry.countedBy != nullptr) return entry.countedBy->weakCount;
  const ir::Shape* shape = recording_.allocations[entry.id].shape;
  return shape != nullptr ? partWithRole(*shape, role::kWeakCount) : std::nullopt;
}

std::optional<CountCell> Catalog::countAt(const Memory& memory, Pointer address) const {
  const Entry* entry = find(allocationOf(address));
  if (entry != nullptr && entry->countedBy != nullptr) {
    const std::uint32_t offset = offsetOf(address) - entry->countedAt;
    const std::optional<Part>& weak = entry->countedBy->weakCount;
    const bool isWeak = weak && offset == weak->offset;
    if (isWeak || offset == entry->countedBy->count.offset) return CountCell{entry->id, entry->object, {}, isWeak};
  }
  const SmartPointer pointer = pointers_.hasHomeMade() ? pointers_.around(address) : SmartPointer{};
  if (!pointer || pointer.type->home != CountHome::InPointer) return std::nullopt;
  if (address != pointer.address + pointer.type->count.offset) return std::nullopt;
  return CountCell{0, allocationOf(readPointer(memory, *pointer.type, pointer.address).target), pointer};
}

}  // namespace playground::analysis
