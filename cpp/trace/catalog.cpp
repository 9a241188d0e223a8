#include "trace/catalog.h"

#include <algorithm>
#include <map>
#include <utility>

#include "lowering/bytecode.h"
#include "program/roles.h"
#include "trace/wording.h"

namespace playground::trace {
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
  return shape != nullptr && (partNamed(*shape, "__delete") || partNamed(*shape, "__isa"));
}

void Catalog::see(const Event& event, StepNumber step, bool isForRuntime) {
  if (unlinked_ != 0) link(pointers_.around(memory_, std::exchange(unlinked_, 0)), {step, event.site});
  const AllocationId id = allocationOf(event.address);
  const Site& origin = memory_.recording().sites[event.origin];
  if (event.kind == EventKind::Allocate) {
    add(id, step, isForRuntime);
  } else if (event.kind == EventKind::Store && origin.scalar == ir::Scalar::Pointer) {
    // The library's pointers set their counter last, so they are whole after this store.
    const Entry* stored = memory_.allocationAt(event.value).isHeap() ? find(allocationOf(event.value)) : nullptr;
    if (stored != nullptr && stored->hasCounter() && stored->countedBy == nullptr) unlinked_ = event.address;
    if (stored != nullptr && stored->owner == nullptr) noteOwner(*edit(stored->id), event.address);
  } else if (event.kind == EventKind::Call && isConstructor(*origin.function) && isContainer(*origin.function->owner)) {
    const ir::Shape* home = memory_.allocation(id).shape;
    if (home != nullptr && innermostElement(*home).kind == ir::ShapeKind::Character)
      builtInBytes_[event.address] = origin.function->owner;
  } else if (event.kind == EventKind::Return && pointers_.hasHomeMade()) {
    const Frame& frame = memory_.frames().back();
    const PointerClass* type = frame.self != 0 ? pointers_.find(frame.owner()) : nullptr;
    if (type != nullptr && type->isHomeMade) link({type, frame.self}, {step, frame.calledAt});
  } else if (event.kind == EventKind::Free || event.kind == EventKind::Destroy) {
    Entry* entry = memory_.allocation(id).kind == AllocationKind::Local ? nullptr : edit(id);
    if (entry == nullptr || entry->ended != kNever) return;
    const bool endsPayload =
        entry->kind == EntryKind::CountedObject && event.size == objectIn(id).shape->size &&
        readCount(memory_, makePointer(id), *partWithRole(*memory_.allocation(id).shape, role::kStrongCount)) == 0;
    if (event.kind == EventKind::Free || endsPayload) entry->ended = step;
  }
}

// Where the types in memory will not tell it later.
void Catalog::noteOwner(Entry& owned, Pointer field) {
  const ir::Shape* shape = memory_.allocation(owned.id).shape;
  if (owned.kind == EntryKind::Object && shape != nullptr && shape->role == role::kNode) {
    if (const SmartPointer function = pointers_.around(memory_, field)) owned.owner = function.type->shape;
  } else if (auto built = builtInBytes_.upper_bound(field);
             owned.kind == EntryKind::Storage && built != builtInBytes_.begin()) {
    --built;
    if (field - built->first < built->second->size) owned.owner = built->second;
  }
}

void Catalog::add(AllocationId id, StepNumber step, bool isForRuntime) {
  const Allocation& made = memory_.allocation(id);
  Entry entry{.id = id, .first = step, .isRuntime = isForRuntime};
  if (made.kind == AllocationKind::Global) {
    entry.isRuntime = isForRuntime || isVtable(made.shape);
    if (!entry.isRuntime) return;
  } else if (made.kind == AllocationKind::Local) {
    return;
  }
  entry.kind = kindOf(made);
  if (entry.kind == EntryKind::CountedObject) entry.object = entry.counter = id;
  byId_[id] = &entries_.emplace_back(entry);
}

void Catalog::link(SmartPointer pointer, Moment now) {
  if (!pointer || pointer.type->ownership != Ownership::Shared || pointer.type->home == CountHome::InPointer) return;
  const PointerValue value = readPointer(memory_, *pointer.type, pointer.address);
  Entry* counter = value.isSet && memory_.isLive(value.counter) ? edit(allocationOf(value.counter)) : nullptr;
  if (counter == nullptr || (counter->countedBy != nullptr && counter->object != 0)) return;
  if (counter->countedBy == nullptr) counter->heldBy = allocationOf(pointer.address);
  counter->countedBy = pointer.type;
  counter->countedAt = offsetOf(value.counter);
  if (counter->kind == EntryKind::CountedObject) return;

  counter->object = allocationOf(value.target);
  if (pointer.type->home == CountHome::Apart) counter->kind = EntryKind::Counter;
  Entry* object = edit(counter->object);
  if (object == nullptr || !memory_.isLive(value.target)) return;
  if (object->counter != counter->id && memory_.isLive(makePointer(object->counter))) {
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
  // The runtime's objects come first in time, but the student's first String is to be #1.
  std::map<std::string, std::uint32_t> made;
  for (const bool isRuntime : {false, true}) {
    for (Entry& entry : entries_) {
      entry.last = std::min(entry.last, lastStep);
      if (entry.hasObject() && entry.isRuntime == isRuntime) entry.ordinal = ++made[typeOf(entry.id)];
    }
  }
}

Part Catalog::objectIn(AllocationId id) const {
  const ir::Shape* shape = memory_.allocation(id).shape;
  const bool isWrapping = shape != nullptr && (shape->role == role::kControlBlock || shape->role == role::kNode);
  return isWrapping ? partWithRole(*shape, role::kPayload).value_or(Part{shape}) : Part{shape};
}

std::string Catalog::typeOf(AllocationId id) const {
  const Allocation& allocation = memory_.allocation(id);
  const ir::Shape* shape = objectIn(id).shape;
  if (shape == nullptr) return say("char[{}]", allocation.size);
  const std::string name = shape->isLambda ? "lambda" : shape->name;
  const bool isArray = allocation.kind == AllocationKind::NewArray || allocation.count() > 1;
  return isArray ? say("{}[{}]", name, allocation.count()) : name;
}

std::string Catalog::ownerTypeOf(AllocationId id) const {
  const Entry& entry = *find(id);
  if (entry.owner != nullptr) return entry.owner->name;
  if (entry.countedBy != nullptr) {
    const std::string& owner = entry.countedBy->shape->name;
    // Its object has gone, so the last owner's destructor did run.
    const bool isWeaks =
        entry.countedBy->weakCount && entry.object != 0 && !memory_.allocation(id).shape->span.isUser();
    return isWeaks ? "weak_ptr" + owner.substr(owner.find('<')) : owner;
  }
  // The owner lay in storage of no type, so only what it kept can tell.
  const ir::Shape* element = memory_.allocation(id).shape;
  if (entry.kind != EntryKind::Storage) return "function";
  if (element == nullptr || (!element->span.isUser() && element->name.starts_with("__"))) return "container";
  return element->name == "char" ? "string" : say("vector<{}>", element->name);
}

std::string Catalog::titleOf(AllocationId id) const {
  const Entry* entry = find(id);
  if (entry != nullptr && entry->isOrphan && entry->kind == EntryKind::Storage)
    return "storage of " + withoutBackticks(oneOf(ownerTypeOf(id)));
  if (entry != nullptr && entry->kind == EntryKind::Static) {
    return memory_.recording().sites[memory_.allocation(id).origin].global->name;
  }
  return entry == nullptr || entry->ordinal == 0 ? typeOf(id) : say("{}#{}", typeOf(id), entry->ordinal);
}

std::optional<CountCell> Catalog::countAt(Pointer address) const {
  const Entry* entry = find(allocationOf(address));
  if (entry != nullptr && entry->countedBy != nullptr) {
    const std::uint32_t offset = offsetOf(address) - entry->countedAt;
    const std::optional<Part>& weak = entry->countedBy->weakCount;
    const bool isWeak = weak && offset == weak->offset;
    if (isWeak || offset == entry->countedBy->count.offset) return CountCell{entry->id, entry->object, {}, isWeak};
  }
  const SmartPointer pointer = pointers_.hasHomeMade() ? pointers_.around(memory_, address) : SmartPointer{};
  if (!pointer || pointer.type->home != CountHome::InPointer) return std::nullopt;
  if (address != pointer.address + pointer.type->count.offset) return std::nullopt;
  return CountCell{0, allocationOf(readPointer(memory_, *pointer.type, pointer.address).target), pointer};
}

}  // namespace playground::trace
