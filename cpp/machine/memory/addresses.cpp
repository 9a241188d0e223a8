#include "machine/memory/addresses.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace playground {
namespace {

constexpr std::uint64_t kStaticStart = 0x5555'5555'8000;
constexpr std::uint64_t kHeapStart = 0x5555'6556'aeb0;
constexpr std::uint64_t kStackTop = 0x7fff'ffff'e000;
constexpr std::uint32_t kUnitBytes = 16;
constexpr std::uint32_t kHeapHeaderBytes = 8;
constexpr std::uint32_t kLeastHeapUnits = 2;

std::uint32_t unitsFor(std::uint32_t bytes) { return (bytes + kUnitBytes - 1) / kUnitBytes; }

}  // namespace

std::uint32_t AddressSpace::reserve(AllocationId id, AllocationKind kind, std::uint32_t size) {
  if (kind == AllocationKind::Local) {
    const std::uint32_t bytes = std::max(size, 1U);
    // A size is a multiple of its alignment.
    const std::uint32_t alignment = std::min(bytes & -bytes, kUnitBytes);
    stack_.push_back({id, (stackBytes() + bytes + alignment - 1) & -alignment});
    return stack_.back().depth;
  }
  if (hasStaticStorage(kind)) return std::exchange(staticUnits_, staticUnits_ + std::max(unitsFor(size), 1U));
  return std::exchange(heapUnits_, heapUnits_ + std::max(unitsFor(size + kHeapHeaderBytes), kLeastHeapUnits));
}

void AddressSpace::releaseLocal(AllocationId local) {
  const auto entry = std::find_if(stack_.rbegin(), stack_.rend(), [&](StackEntry it) { return it.id == local; });
  assert(entry != stack_.rend());
  entry->id = 0;
  while (!stack_.empty() && stack_.back().id == 0) stack_.pop_back();
}

std::uint64_t Recording::addressOf(Pointer pointer) const {
  const auto offset = static_cast<std::uint64_t>(offsetOf(pointer));
  if (allocationOf(pointer) == 0) return offset;
  const Allocation& allocation = allocations[allocationOf(pointer)];
  if (allocation.kind == AllocationKind::Local) return kStackTop - allocation.place + offset;
  const std::uint64_t start = allocation.hasStaticStorage() ? kStaticStart : kHeapStart;
  return start + std::uint64_t{allocation.place} * kUnitBytes + offset;
}

}  // namespace playground
