// Objects that a program takes apart into bytes and puts together again, as a swap or a copy of its own does.
//
// A pointer's bytes read as those of its address, which is then exposed. Written as numbers they lose their provenance,
// the allocation that they belong to. Wherever the eight bytes of an exposed address meet again, they get it back.
#include <algorithm>
#include <array>

#include "machine/memory/memory.h"

namespace playground {
namespace {

constexpr std::int32_t kPointerBytes = sizeof(Pointer);
// What a register holds for an unset byte that is being copied. No byte has this value.
constexpr Value kUnsetByte = Value{1} << 32U;
// What an unset byte holds once it has been copied, so that it may be copied on, from a `char` too.
constexpr std::uint8_t kCopiedMark = 1;

bool isMadeOf(const Allocation& allocation, ir::ShapeKind kind) {
  return allocation.shape != nullptr && innermostElement(*allocation.shape).kind == kind;
}

}  // namespace

Value Memory::loadToCopy(Pointer address, ir::Scalar scalar) {
  const Range byte = range(address, 1, Access::Read);
  if (*byte.states != ByteState::Unset) return load(address, scalar);
  // A class has padding, and unused ends of arrays. Elsewhere, to copy what was never set is a slip.
  const bool isExpected = *byte.values == kCopiedMark || isMadeOf(allocationAt(address), ir::ShapeKind::Class);
  return isExpected ? kUnsetByte : load(address, scalar);
}

// For bytes that are not simply a `scalar`.
Value Memory::loadRepresentation(Pointer address, ir::Scalar scalar, Access access) {
  const Pointer start = startOfPointerAt(address);
  if (start != 0 && (scalar == ir::Scalar::I8 || scalar == ir::Scalar::U8))
    return fromBits(exposeAddress(start) >> 8 * (address - start), scalar);
  // Numbers hold a pointer only if it was copied into them for the sake of its bytes.
  const bool isPointerAmongNumbers = start != 0 && isMadeOf(allocationAt(address), ir::ShapeKind::Number);
  if (!isPointerAmongNumbers || scalar == ir::Scalar::Pointer) failRead(address, sizeOf(scalar), access);
  stripProvenance(start);
  return load(address, scalar, access);
}

void Memory::copyBytewise(Pointer to, Pointer from, std::int64_t size) {
  std::array<Value, kPointerBytes> bytes{};
  for (std::int64_t i = 0; i < size; ++i) {
    const Pointer source = advance(from, i);
    bytes[i] = stateAt(source) == ByteState::Unset ? kUnsetByte : load(source, ir::Scalar::U8);
  }
  for (std::int64_t i = 0; i < size; ++i) storeByte(advance(to, i), ir::Scalar::U8, bytes[i], false);
}

void Memory::storeByte(Pointer address, ir::Scalar scalar, Value value, bool isStep) {
  const Range byte = writable(address, 1);
  if (isOfPointer(*byte.states)) stripProvenance(address);
  if (value == kUnsetByte) {
    *byte.values = kCopiedMark;
    *byte.states = ByteState::Unset;
    return recordCells(EventKind::Write, address, 0, byte, 1);
  }
  const bool isShown = put(address, scalar, value, EventKind::Store);
  const EventPosition store = recorder_.lastChange();
  restoreProvenance(address, 1);
  if (isShown && isStep) recorder_.step(store);
}

// Where the whole pointer starts that has a byte there; 0 if none has.
Pointer Memory::startOfPointerAt(Pointer address) {
  Pointer start = address;
  while (stateAt(start) == ByteState::PointerTail && address - start < kPointerBytes - 1) start = advance(start, -1);
  if (!hasPointerAt(start)) return 0;
  const ByteState* states = range(start, kPointerBytes, Access::Read).states;
  return std::count(states, states + kPointerBytes, ByteState::PointerTail) == kPointerBytes - 1 ? start : 0;
}

// The address that the pointer stored there stands for.
std::uint64_t Memory::exposeAddress(Pointer stored) {
  const Pointer pointer = load(stored, ir::Scalar::Pointer);
  const std::uint64_t address = recorder_.recording.addressOf(pointer);
  blockOf(pointer).hasEscaped = true;
  exposed_[address] = pointer;
  return address;
}

void Memory::stripProvenance(Pointer address) {
  const Pointer start = startOfPointerAt(address);
  if (start == 0) return;
  const std::uint64_t bytes = exposeAddress(start);
  write(start, {reinterpret_cast<const char*>(&bytes), sizeof bytes});
}

// Looks at each place for a pointer that those bytes touch.
void Memory::restoreProvenance(Pointer address, std::uint64_t size) {
  if (exposed_.empty()) return;
  for (Pointer start = address - offsetOf(address) % kPointerBytes;
       start < address + size && holds(start, kPointerBytes); start += kPointerBytes) {
    const Range word = range(start, kPointerBytes, Access::Write);
    if (std::count(word.states, word.states + kPointerBytes, ByteState::Data) != kPointerBytes) continue;
    const auto known = exposed_.find(load(start, ir::Scalar::U64));
    if (known == exposed_.end()) continue;
    std::memcpy(word.values, &known->second, kPointerBytes);
    std::fill_n(word.states, kPointerBytes, ByteState::PointerTail);
    word.states[0] = ByteState::PointerHead;
    recordCells(EventKind::Write, start, 0, word, kPointerBytes);
  }
}

}  // namespace playground
