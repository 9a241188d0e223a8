// How allocations, and the objects in them, begin and end.
#include "machine/memory/memory.h"

#include <algorithm>
#include <cassert>

#include "machine/hierarchy.h"
#include "program/roles.h"
#include "source/limits.h"

namespace playground {
namespace {

constexpr std::uint64_t kAllocatedBytesPerWork = 64;
constexpr std::uint32_t kScalarBytes = sizeof(Value);

bool hasRole(const Allocation& allocation, Name role) {
  return allocation.shape != nullptr && allocation.shape->role == role;
}

bool isFreedInAStep(const Allocation& allocation) {
  return allocation.isHeap() && allocation.kind != AllocationKind::Buffer && !hasRole(allocation, role::kNode);
}

// A counter's step is the one that gives it its first value.
bool isMadeInAStep(const Allocation& allocation) {
  return isFreedInAStep(allocation) && allocation.kind != AllocationKind::Counter &&
         !hasRole(allocation, role::kControlBlock);
}

// The object that make_shared made ends without being freed.
bool isSharedPayload(const Allocation& allocation, std::int32_t offset, const ir::Shape& shape) {
  return hasRole(allocation, role::kControlBlock) &&
         std::ranges::any_of(allocation.shape->fields, [&](const ir::Field& field) {
           return field.role == role::kPayload && field.shape == &shape &&
                  static_cast<std::int32_t>(field.offset) == offset;
         });
}

}  // namespace

Memory::Memory(Recorder& recorder) : recorder_(recorder) {
  blocks_.emplace_back();
  recorder_.recording.allocations.add({});
}

// Scalars come and go with every call, so theirs is all of one size and is used again.
Memory::Storage Memory::takeStorage(std::uint32_t size) {
  if (size > kScalarBytes || spareStorage_.empty())
    return std::make_unique<std::uint8_t[]>(std::size_t{2} * std::max(size, kScalarBytes));
  Storage storage = std::move(spareStorage_.back());
  spareStorage_.pop_back();
  std::fill_n(storage.get(), 2 * kScalarBytes, 0);
  return storage;
}

Pointer Memory::allocate(AllocationKind kind, const ir::Shape* shape, std::uint64_t size, Visibility visibility) {
  if (kind == AllocationKind::Local && addresses_.stackBytes() + size > kRealStackBytes)
    recorder_.fail({.kind = FaultKind::FullStack, .number = addresses_.stackBytes(), .shape = shape});
  if (size > kMaxMemoryBytes - liveBytes_) recorder_.failLimit(FaultKind::MemoryLimit, kMaxMemoryBytes);
  if (size >= kAllocatedBytesPerWork) recorder_.work(static_cast<std::int64_t>(size / kAllocatedBytesPerWork));
  liveBytes_ += size;

  const auto bytes = static_cast<std::uint32_t>(size);
  const bool isSilent = visibility == Visibility::Silent;
  const bool reusesId = isSilent && !spareIds_.empty();
  const AllocationId id = reusesId ? spareIds_.back() : static_cast<AllocationId>(blocks_.size());
  const Allocation allocation{.shape = shape,
                              .size = bytes,
                              .place = addresses_.reserve(id, kind, bytes),
                              .origin = recorder_.origin,
                              .madeAt = recorder_.site,
                              .madeStep = recorder_.stepCount(),
                              .kind = kind,
                              .isSilent = isSilent};
  if (reusesId) {
    spareIds_.pop_back();
    recorder_.recording.allocations[id] = allocation;
  } else {
    recorder_.recording.allocations.add(allocation);
    blocks_.emplace_back();
  }
  Block& block = blocks_[id];
  block = {.bytes = takeStorage(bytes), .size = bytes, .visibility = visibility};
  if (allocation.hasStaticStorage())
    std::fill_n(block.bytes.get() + bytes, bytes, static_cast<std::uint8_t>(ByteState::Data));

  if (allocation.hasEvents()) {
    const EventPosition event = recorder_.record(EventKind::Allocate, makePointer(id));
    if (isMadeInAStep(allocation)) recorder_.step(event);
  }
  return makePointer(id);
}

void Memory::setReadable(Pointer address, bool isReadable) {
  const Block& block = blockOf(address);
  std::uint8_t* const states = block.bytes.get() + block.size;
  const auto [from, to] =
      isReadable ? std::pair(ByteState::Unset, ByteState::Data) : std::pair(ByteState::Data, ByteState::Unset);
  std::replace(states, states + block.size, static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(to));
}

Pointer Memory::allocateLiteral(const ir::Global& literal) {
  const Pointer address = allocate(AllocationKind::Literal, literal.shape, literal.bytes.size());
  Block& block = blockOf(address);
  std::ranges::copy(literal.bytes, block.bytes.get());
  block.isConstant = true;
  return address;
}

void Memory::release(Pointer address) {
  assert(isLive(address) && !allocationAt(address).hasStaticStorage());
  const AllocationId id = allocationOf(address);
  Block& block = blocks_[id];
  liveBytes_ -= block.size;
  if (block.size <= kScalarBytes) spareStorage_.push_back(std::move(block.bytes));
  block.bytes.reset();
  block.size = 0;

  Allocation& allocation = recorder_.recording.allocations[id];
  allocation.freedAt = recorder_.site;
  allocation.freedStep = recorder_.stepCount();
  if (allocation.kind == AllocationKind::Local) addresses_.releaseLocal(id);
  if (allocation.hasEvents()) {
    const EventPosition event = recorder_.record(EventKind::Free, makePointer(id));
    if (isFreedInAStep(allocation)) recorder_.step(event);
  } else if (!block.hasEscaped) {
    spareIds_.push_back(id);
  }
}

// A destructor may have freed the very block that it ran in, so bytes that are not there are no fault here.
void Memory::destroy(Pointer address, const ir::Shape& shape, std::uint32_t size, bool staysReadable) {
  if (!isLive(address) || !holds(address, size)) return;
  const Range ended = range(address, size, Access::Write);
  if (isEmptyClass(shape)) size = 0;
  if (!staysReadable) {
    std::replace_if(
        ended.states, ended.states + size, [](ByteState state) { return state != ByteState::Unset; },
        ByteState::Destroyed);
    ended.block.hasVacantBytes = true;
  }
  if (ended.block.visibility == Visibility::Silent) return;
  const EventPosition event = recorder_.record(EventKind::Destroy, address, 0, size);
  if (isSharedPayload(allocationAt(address), offsetOf(address), shape)) recorder_.step(event);
}

void Memory::beginLifetime(Pointer address, std::uint32_t size) {
  if (!blockOf(address).hasVacantBytes || !holds(address, size)) return;
  const Range reused = range(address, size, Access::Write);
  for (std::uint32_t i = 0; i < size; ++i) {
    if (!isVacant(reused.states[i])) continue;
    reused.states[i] = ByteState::Unset;
    reused.values[i] = 0;
  }
}

// An element's destructor may have freed its container, so here too bytes that are not there are no fault.
void Memory::vacate(Pointer from, Pointer to, ByteState state) {
  assert(isUnusedCapacity(state));
  const auto size = static_cast<std::uint32_t>(to - from);
  if (to <= from || !holds(from, size)) return;
  const Range vacated = range(from, size, Access::Write);
  const bool endsElements = state == ByteState::Removed && vacated.states[0] != ByteState::Destroyed;
  recorder_.work(static_cast<std::int64_t>(size / kAllocatedBytesPerWork));
  std::fill_n(vacated.states, size, state);
  vacated.block.hasVacantBytes = true;
  if (endsElements && vacated.block.visibility != Visibility::Silent)
    recorder_.record(EventKind::Destroy, from, 0, size);
}

ByteState Memory::stateAt(Pointer address) {
  return holds(address, 1) ? *range(address, 1, Access::Read).states : ByteState::Destroyed;
}

}  // namespace playground
