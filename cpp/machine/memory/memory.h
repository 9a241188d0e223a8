// memory.h: the storage that a program runs in.
//
// Every variable, temporary and heap block is one allocation, so running off an array is caught instead of landing in
// its neighbour. Each byte knows whether it is unset, a number, part of a pointer, destroyed or unused capacity,
// and an access is judged by that alone: a cast between structs that start alike works, as it does natively.
//
// Every access is checked first. A write that passes is recorded; one that fails changes nothing and stops the run.
#pragma once

#include <cstring>
#include <memory>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "lowering/bytecode.h"
#include "machine/memory/addresses.h"
#include "machine/recorder.h"
#include "machine/value.h"

namespace playground {

class Memory {
 public:
  explicit Memory(Recorder& recorder);

  // ---- memory.cpp: allocation and lifetimes
  Pointer allocate(AllocationKind kind, const ir::Shape* shape, std::uint64_t size,
                   Visibility visibility = Visibility::Shown);
  Pointer allocateLiteral(const ir::Global& literal);
  void release(Pointer address);
  // The object in those bytes has ended. Unless `staysReadable`, to read them is a fault.
  void destroy(Pointer address, const ir::Shape& shape, std::uint32_t size, bool staysReadable);
  void beginLifetime(Pointer address, std::uint32_t size);
  // A container has no element in these bytes. Until a lifetime begins in them, any use of them is a fault.
  void vacate(Pointer from, Pointer to, ByteState state);
  // For a whole global, whose bytes stay the zeros that they are.
  void setReadable(Pointer address, bool isReadable);
  void setConstant(Pointer address, bool isConstant) { blockOf(address).isConstant = isConstant; }
  // Destroyed, if there is no such byte.
  ByteState stateAt(Pointer address);
  [[nodiscard]] bool isLive(Pointer address) const { return blockOf(address).bytes != nullptr; }
  [[nodiscard]] const Allocation& allocationAt(Pointer address) const {
    return recorder_.recording.allocations[allocationOf(address)];
  }

  // ---- access.cpp
  bool hasPointerAt(Pointer address) {
    return holds(address, sizeof(Pointer)) && stateAt(address) == ByteState::PointerHead;
  }
  Value load(Pointer address, ir::Scalar scalar, Access access = Access::Read);
  void store(Pointer address, ir::Scalar scalar, Value value, bool isStep = false);
  void storeCount(Pointer address, ir::Scalar scalar, Value value);
  void fill(Pointer address, std::uint8_t byte, std::uint64_t size);
  // Bytes go as they are, set or not. `kind` is Copy or Write.
  void copy(Pointer to, Pointer from, std::uint64_t size, EventKind kind, bool isStep = false);
  void write(Pointer address, std::string_view bytes);
  std::string_view read(Pointer address, std::uint64_t size);
  std::string_view readText(Pointer address, std::uint64_t maxLength = UINT64_MAX);
  // As memcmp, which may also be given pointers.
  int compare(Pointer left, Pointer right, std::uint64_t size);
  // Fails unless a program may touch all of those bytes, whatever they hold.
  void requireUsable(Pointer address, std::uint64_t size, Access access) { usable(address, size, access); }
  [[noreturn]] void failAccess(Pointer address, std::uint64_t size, Access access);

  // ---- bytewise.cpp
  // As load, but a byte of an object may be unset: then the result is only fit to be stored.
  Value loadToCopy(Pointer address, ir::Scalar scalar);

  // ---- heap.cpp
  // A deletion makes the first of these checks before any destructor runs, and the second after. `shape` is null for
  // untyped memory.
  void checkDeletable(Pointer address, Access access, const ir::Shape* shape);
  void deallocate(Pointer address, Access access, const ir::Shape* shape);
  void adopt(Pointer address, const ir::Shape& shape);

 private:
  using Storage = std::unique_ptr<std::uint8_t[]>;

  struct Block {
    Storage bytes;  // `size` values, then a ByteState for each; null once it has ended
    std::uint32_t size = 0;

    Visibility visibility = Visibility::Shown;
    bool isConstant = false;
    bool hasVacantBytes = false;  // destroyed ones, or a container's unused capacity
    bool hasEscaped = false;      // a recorded pointer has pointed here
  };

  // Some bytes that are known to lie within a block.
  struct Range {
    std::uint8_t* values;
    ByteState* states;
    Block& block;
  };

  [[nodiscard]] const Block& blockOf(Pointer address) const { return blocks_[allocationOf(address)]; }
  Block& blockOf(Pointer address) { return blocks_[allocationOf(address)]; }
  [[nodiscard]] bool holds(Pointer address, std::uint64_t size) const {
    const std::uint32_t whole = blockOf(address).size;
    return size <= whole && static_cast<std::uint32_t>(address) <= whole - size;
  }
  Range range(Pointer address, std::uint64_t size, Access access) {
    if (!holds(address, size)) failAccess(address, size, access);
    Block& block = blockOf(address);
    std::uint8_t* values = block.bytes.get() + offsetOf(address);
    return {values, reinterpret_cast<ByteState*>(values + block.size), block};
  }
  Range usable(Pointer address, std::uint64_t size, Access access);
  Range writable(Pointer address, std::uint64_t size) {
    const Range target = range(address, size, Access::Write);
    if (target.block.isConstant || target.block.hasVacantBytes) checkWritable(address, size);
    return target;
  }
  void checkWritable(Pointer address, std::uint64_t size);
  Storage takeStorage(std::uint32_t size);
  bool put(Pointer address, ir::Scalar scalar, Value value, EventKind kind);
  void recordCells(EventKind kind, Pointer address, Pointer source, const Range& written, std::uint32_t size);
  [[noreturn]] void failRead(Pointer address, std::uint32_t size, Access access);
  void checkDeletedType(Pointer address, Access access, const ir::Shape& shape);

  // bytewise.cpp
  Value loadRepresentation(Pointer address, ir::Scalar scalar, Access access);
  void storeByte(Pointer address, ir::Scalar scalar, Value value, bool isStep);
  void copyBytewise(Pointer to, Pointer from, std::int64_t size);
  Pointer startOfPointerAt(Pointer address);
  std::uint64_t exposeAddress(Pointer stored);
  void stripProvenance(Pointer address);
  void restoreProvenance(Pointer address, std::uint64_t size);

  Recorder& recorder_;
  AddressSpace addresses_;
  std::vector<Block> blocks_;
  std::vector<AllocationId> spareIds_;  // of ended silent locals that no event mentions
  std::vector<Storage> spareStorage_;   // of ended scalars
  std::uint64_t liveBytes_ = 0;
  std::unordered_map<std::uint64_t, Pointer> exposed_;  // by address: the pointers whose bytes have been read
};

}  // namespace playground
