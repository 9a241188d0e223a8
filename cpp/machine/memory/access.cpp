// Reading and writing, and naming what is wrong with an access that fails.
#include <algorithm>
#include <cassert>

#include "machine/memory/memory.h"
#include "program/roles.h"

namespace playground {
namespace {

static_assert(std::endian::native == std::endian::little, "values and states are moved as little-endian words");

constexpr std::uint64_t kEachByte = 0x0101'0101'0101'0101;
constexpr std::uint64_t kNumberStates = kEachByte * static_cast<std::uint8_t>(ByteState::Data);
constexpr std::uint64_t kPointerStates = kEachByte * static_cast<std::uint8_t>(ByteState::PointerTail) << 8U |
                                         static_cast<std::uint8_t>(ByteState::PointerHead);
constexpr std::uint64_t kTouchedBytesPerWork = 32;

// Calls `use` with an unsigned integer of that many bytes. A memcpy of one is one instruction; of any size, a call.
[[gnu::always_inline]] inline void withWordOf(std::uint32_t size, auto use) {
  if (size == 4) [[likely]]
    return use(std::uint32_t{});
  if (size == 8) return use(std::uint64_t{});
  if (size == 1) return use(std::uint8_t{});
  use(std::uint16_t{});
}

constexpr std::uint64_t lowBytes(std::uint32_t count) { return UINT64_MAX >> (64 - 8 * count); }

std::int64_t workFor(std::uint64_t bytes) { return static_cast<std::int64_t>(bytes / kTouchedBytesPerWork); }

}  // namespace

// This and `put` are most of what a loop does, and a call is dear in WebAssembly.
[[gnu::always_inline]] Value Memory::load(Pointer address, ir::Scalar scalar, Access access) {
  const std::uint32_t size = sizeOf(scalar);
  const Range source = range(address, size, access);
  std::uint64_t bits = 0;
  std::uint64_t states = 0;
  withWordOf(size, [&](auto word) {
    std::memcpy(&word, source.values, sizeof word);
    bits = word;
    std::memcpy(&word, source.states, sizeof word);
    states = word;
  });
  if (scalar == ir::Scalar::Pointer) {
    if (states == kPointerStates || (states == kNumberStates && bits == 0)) return bits;
  } else if (states == (kNumberStates & lowBytes(size))) {
    return fromBits(bits, scalar);
  }
  return loadRepresentation(address, scalar, access);
}

Memory::Range Memory::usable(Pointer address, std::uint64_t size, Access access) {
  const Range bytes = range(address, size, access);
  if (!bytes.block.hasVacantBytes) return bytes;
  if (const ByteState* room = std::find_if(bytes.states, bytes.states + size, isUnusedCapacity);
      room != bytes.states + size) {
    recorder_.fail({.kind = *room == ByteState::Spare ? FaultKind::SpareCapacity : FaultKind::RemovedElement,
                    .access = access,
                    .address = advance(address, room - bytes.states)});
  }
  return bytes;
}

// Ended bytes may be written, since programs reuse storage, but not those of an object that make_shared made.
[[gnu::noinline]] void Memory::checkWritable(Pointer address, std::uint64_t size) {
  const Range target = usable(address, size, Access::Write);
  const auto fail = [&](FaultKind kind) {
    recorder_.fail(
        {.kind = kind, .access = Access::Write, .address = address, .size = static_cast<std::uint32_t>(size)});
  };
  if (target.block.isConstant) fail(FaultKind::WriteToConstant);
  if (target.block.hasVacantBytes && target.states[0] == ByteState::Destroyed) {
    const ir::Shape* shape = allocationAt(address).shape;
    if (shape != nullptr && shape->role == role::kControlBlock) fail(FaultKind::UseAfterDestroy);
  }
}

// Returns whether the store is one that may be a step.
[[gnu::always_inline]] bool Memory::put(Pointer address, ir::Scalar scalar, Value value, EventKind kind) {
  const std::uint32_t size = sizeOf(scalar);
  const Range target = writable(address, size);
  const std::uint64_t bits = toBits(value, scalar);
  const bool isPointer = scalar == ir::Scalar::Pointer && value != 0;
  withWordOf(size, [&](auto word) {
    word = static_cast<decltype(word)>(bits);
    std::memcpy(target.values, &word, sizeof word);
    word = static_cast<decltype(word)>(isPointer ? kPointerStates : kNumberStates);
    std::memcpy(target.states, &word, sizeof word);
  });
  if (target.block.visibility == Visibility::Silent) return false;
  if (isPointer) blockOf(value).hasEscaped = true;
  const bool isShown = target.block.visibility == Visibility::Shown;
  const EventPosition event = recorder_.record(kind, address, bits & lowBytes(size));
  if (isShown) recorder_.markChange(event);
  return isShown;
}

void Memory::store(Pointer address, ir::Scalar scalar, Value value, bool isStep) {
  if (sizeOf(scalar) == 1) return storeByte(address, scalar, value, isStep);
  if (put(address, scalar, value, EventKind::Store) && isStep) recorder_.step(recorder_.lastChange());
}

void Memory::storeCount(Pointer address, ir::Scalar scalar, Value value) {
  const bool isFirst = range(address, sizeOf(scalar), Access::Write).states[0] == ByteState::Unset;
  if (!put(address, scalar, value, EventKind::Count)) return;
  if (isFirst && value == 0) {
    recorder_.extendStep();
  } else {
    recorder_.step(recorder_.lastChange());
  }
}

void Memory::fill(Pointer address, std::uint8_t byte, std::uint64_t size) {
  if (size == 0) return;
  const Range target = writable(address, size);
  recorder_.work(workFor(size));
  std::fill_n(target.values, size, byte);
  std::fill_n(target.states, size, ByteState::Data);
  if (target.block.visibility == Visibility::Silent) return;
  const EventPosition event = recorder_.record(EventKind::Fill, address, byte, static_cast<std::uint32_t>(size));
  if (target.block.visibility == Visibility::Shown) recorder_.markChange(event);
}

void Memory::copy(Pointer to, Pointer from, std::uint64_t size, EventKind kind, bool isStep) {
  assert(kind == EventKind::Copy || kind == EventKind::Write);
  if (size == 0) return;
  const Range source = usable(from, size, Access::Read);
  if (kind == EventKind::Copy && source.states[0] == ByteState::Destroyed) failRead(from, 1, Access::Read);
  const Range target = writable(to, size);
  const bool touchesPointer = isOfPointer(source.states[0]) || isOfPointer(target.states[0]);
  if (touchesPointer && size < sizeof(Pointer)) return copyBytewise(to, from, static_cast<std::int64_t>(size));
  recorder_.work(workFor(size));
  std::memmove(target.values, source.values, size);
  std::memmove(target.states, source.states, size);
  target.block.hasVacantBytes = target.block.hasVacantBytes || source.block.hasVacantBytes;
  recordCells(kind, to, kind == EventKind::Copy ? from : 0, target, static_cast<std::uint32_t>(size));
  if (isStep && target.block.visibility == Visibility::Shown) recorder_.step(recorder_.lastChange());
  restoreProvenance(to, size);
}

void Memory::write(Pointer address, std::string_view bytes) {
  const Range target = writable(address, bytes.size());
  std::ranges::copy(bytes, target.values);
  std::fill_n(target.states, bytes.size(), ByteState::Data);
  recordCells(EventKind::Write, address, 0, target, static_cast<std::uint32_t>(bytes.size()));
}

void Memory::recordCells(EventKind kind, Pointer address, Pointer source, const Range& written, std::uint32_t size) {
  if (written.block.visibility == Visibility::Silent) return;
  recorder_.reserve(size * sizeof(Cell));
  auto& cells = recorder_.recording.cells;
  const auto first = static_cast<std::uint32_t>(cells.size());
  for (std::uint32_t i = 0; i < size; ++i) cells.push_back({written.values[i], written.states[i]});
  const EventPosition event = recorder_.record(kind, address, source, size, first);
  if (written.block.visibility == Visibility::Shown) recorder_.markChange(event);
}

std::string_view Memory::read(Pointer address, std::uint64_t size) {
  if (size == 0) return {};
  const Range source = range(address, size, Access::Read);
  recorder_.work(workFor(size));
  for (std::uint32_t i = 0; i < size; ++i) {
    if (source.states[i] != ByteState::Data) failRead(advance(address, i), 1, Access::Read);
  }
  return {reinterpret_cast<const char*>(source.values), static_cast<std::size_t>(size)};
}

std::string_view Memory::readText(Pointer address, std::uint64_t maxLength) {
  if (maxLength == 0) return {};
  const Range source = range(address, 1, Access::Read);
  const std::uint64_t room = source.block.size - offsetOf(address);
  const auto length = static_cast<std::uint64_t>(
      std::find(source.values, source.values + std::min(room, maxLength), 0) - source.values);
  const std::string_view text = read(address, length);
  if (length < maxLength) load(advance(address, static_cast<std::int64_t>(length)), ir::Scalar::U8);
  return text;
}

int Memory::compare(Pointer left, Pointer right, std::uint64_t size) {
  if (size == 0) return 0;
  const Range first = range(left, size, Access::Read);
  const Range second = range(right, size, Access::Read);
  recorder_.work(workFor(size));
  const auto byteAt = [&](const Range& side, Pointer start, std::uint32_t i) {
    const ByteState state = side.states[i];
    if (state == ByteState::Unset || isVacant(state)) failRead(advance(start, i), 1, Access::Read);
    return side.values[i];
  };
  for (std::uint32_t i = 0; i < size; ++i) {
    const int byte = byteAt(first, left, i);
    if (const int difference = byte - byteAt(second, right, i); difference != 0) return difference;
  }
  return 0;
}

void Memory::failAccess(Pointer address, std::uint64_t size, Access access) {
  const Allocation& allocation = allocationAt(address);
  FaultKind kind = FaultKind::OutOfBounds;
  if (allocationOf(address) == 0) {
    kind = FaultKind::NullDereference;
  } else if (!isLive(address)) {
    kind = allocation.isHeap() ? FaultKind::UseAfterFree : FaultKind::Dangling;
  } else if (allocation.kind == AllocationKind::Function || allocation.kind == AllocationKind::Table) {
    kind = FaultKind::WrongTypeAccess;
  }
  const auto reportedSize = static_cast<std::uint32_t>(std::min<std::uint64_t>(size, UINT32_MAX));
  recorder_.fail({.kind = kind, .access = access, .address = address, .size = reportedSize});
}

void Memory::failRead(Pointer address, std::uint32_t size, Access access) {
  const ByteState* states = usable(address, size, access).states;
  const auto has = [&](ByteState state) { return std::find(states, states + size, state) != states + size; };
  const FaultKind kind = has(ByteState::Destroyed) ? FaultKind::UseAfterDestroy
                         : has(ByteState::Unset)   ? FaultKind::UninitializedRead
                                                   : FaultKind::WrongTypeAccess;
  recorder_.fail({.kind = kind, .access = access, .address = address, .size = size});
}

}  // namespace playground
