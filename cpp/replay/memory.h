// memory.h: the program's memory and stack at one moment, rebuilt from events. It knows no C++.
//
// Each heap block knows how many pointers lead to it. So a freed one can stay, as a ghost, exactly as long as anything
// points there.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "machine/recording.h"

namespace playground::replay {

// Step 0 is the start. Step n ends where Recording::steps[n - 1] does, and a fault is one step more.
using StepNumber = std::uint32_t;

struct Moment {
  StepNumber step = 0;
  SiteId site = kNoSite;
};

// For hash tables that are read at most events. The standard one is slow in WebAssembly.
struct AddressHash {
  std::size_t operator()(std::uint64_t bits) const { return bits * 0x9E3779B97F4A7C15 >> 32U; }
  std::size_t operator()(const void* address) const { return (*this)(reinterpret_cast<std::uintptr_t>(address)); }
};

struct Block {
  AllocationId id = 0;
  std::uint32_t incoming = 0;     // live pointers to it
  std::uint32_t lastWritten = 0;  // an offset
  std::uint32_t frame = 0;        // the index of the one in which it was made
  Pointer container = 0;          // of the library's storage: the vector, list or string that it belongs to
  bool isFreed = false;
  bool hadPointer = false;  // if not, a write need not look for one
  std::vector<Cell> cells{};
};

struct Frame {
  Pointer self = 0;
  const ir::Function* function = nullptr;  // null for the outermost, which is there before and after all calls
  SiteId calledAt = kNoSite;
  std::uint32_t id = 0;             // unique in the run
  std::uint32_t firstVariable = 0;  // in Memory::variables
  std::uint32_t depth = 0;          // how many frames of the user's there are, up to and including this one
  Dispatch dispatch = Dispatch::Direct;

  [[nodiscard]] const ir::Shape* owner() const { return function != nullptr ? function->owner : nullptr; }
  [[nodiscard]] bool is(ir::FunctionKind kind) const { return function != nullptr && function->kind == kind; }
  // Whether `address` lies in the object that it was called on.
  [[nodiscard]] bool isCalledOnPartAt(Pointer address) const {
    return owner() != nullptr && self != 0 && address - self < owner()->size;
  }
};

// Written by the user, or by the compiler for one of the user's classes.
bool belongsToUser(const ir::Function* function);
inline bool isConstructor(const ir::Function& function) { return ir::isConstructor(function.kind); }

struct Variable {
  Pointer address = 0;
  const ir::Local* local = nullptr;
  bool isAlias = false;  // a name for memory that is another's: a class parameter, or a result
};

// Told of every pointer in memory that is not null, as it comes and goes.
class PointerObserver {
 public:
  virtual void pointerBegan(Pointer address, Pointer target) = 0;
  virtual void pointerEnded(Pointer address, Pointer target) = 0;

 protected:
  ~PointerObserver() = default;
};

class Memory {
 public:
  // All that changes. A copy of it is a checkpoint.
  struct State {
    std::vector<Block> blocks;  // one whose id is 0 is spare
    std::vector<std::uint32_t> spare;
    std::vector<AllocationId> fading;  // ghosts that may have lost their last pointer
    std::vector<Frame> frames{Frame{}};
    std::vector<Variable> variables;
    std::vector<AllocationId> globals;
    std::size_t cellCount = 0;
    std::uint32_t calls = 0;
    std::uint32_t output = 0;  // bytes printed so far
    std::uint32_t errorOutput = 0;
    std::uint32_t exceptionsInFlight = 0;
    bool isExiting = false;

    [[nodiscard]] std::size_t bytes() const;
  };

  explicit Memory(const Recording& recording) : recording_(recording), slots_(recording.allocations.size()) {}

  void apply(const Event& event, PointerObserver* observer);
  // Forgets the ghosts of earlier steps that nothing points to, and adds them to `gone`.
  void forgetGhosts(StepNumber step, std::vector<AllocationId>& gone);

  [[nodiscard]] const State& state() const { return state_; }
  void restore(const State& state);

  [[nodiscard]] const Recording& recording() const { return recording_; }
  [[nodiscard]] const Allocation& allocation(AllocationId id) const { return recording_.allocations[id]; }
  [[nodiscard]] const Allocation& allocationAt(Pointer address) const { return allocation(allocationOf(address)); }
  [[nodiscard]] const std::vector<Frame>& frames() const { return state_.frames; }
  [[nodiscard]] std::span<const Variable> variablesOf(std::size_t frame) const;

  // A live block or a ghost; else null.
  [[nodiscard]] const Block* find(AllocationId id) const {
    if (id == 0 || id >= slots_.size() || slots_[id] >= state_.blocks.size()) return nullptr;
    const Block& block = state_.blocks[slots_[id]];
    return block.id == id ? &block : nullptr;
  }
  [[nodiscard]] bool isLive(Pointer address) const;

  [[nodiscard]] ByteState stateAt(Pointer address) const;
  // An integer is extended by its sign. Nothing if it is unset or has ended.
  [[nodiscard]] std::optional<std::uint64_t> read(Pointer address, ir::Scalar scalar) const;
  [[nodiscard]] Pointer pointerAt(Pointer address) const { return read(address, ir::Scalar::Pointer).value_or(0); }
  // Also reads what has ended, as it last was.
  [[nodiscard]] std::optional<std::uint64_t> readRemains(Pointer address, ir::Scalar scalar) const;

  // Calls `visit(address, target)` for each pointer in the block that is not null, and has a byte from `begin` to
  // `end`.
  template <typename Visit>
  static void forEachPointer(const Block& block, Visit visit, std::uint32_t begin = 0, std::uint32_t end = UINT32_MAX) {
    if (!block.hadPointer) return;
    constexpr std::uint32_t kTail = sizeof(Pointer) - 1;
    for (std::uint32_t at = begin - std::min(begin, kTail); at < end && at + kTail < block.cells.size(); ++at) {
      if (block.cells[at].state == ByteState::PointerHead)
        visit(makePointer(block.id, at), bitsOf(&block.cells[at], sizeof(Pointer)));
    }
  }

 private:
  static std::uint64_t bitsOf(const Cell* cells, std::uint32_t size);

  Block* edit(AllocationId id) { return const_cast<Block*>(find(id)); }
  [[nodiscard]] std::span<const Cell> cellsAt(Pointer address, std::uint32_t size) const;
  void allocate(const Event& event);
  void free(AllocationId id);
  void forget(Block& block);
  void write(const Event& event);
  void destroy(Block& block, std::uint32_t begin, std::uint32_t end);
  void call(const Event& event);
  void leave();
  void hold(Pointer target);
  void drop(Pointer target);
  void holdPointersIn(const Block& block, std::uint32_t begin, std::uint32_t end);
  void dropPointersIn(const Block& block, std::uint32_t begin, std::uint32_t end);
  void noteContainer(Pointer address, Pointer target);

  const Recording& recording_;
  State state_;
  std::vector<std::uint32_t> slots_;     // in State::blocks, by allocation; stale for a block that is not there
  PointerObserver* observer_ = nullptr;  // of the event being applied
};

// A variable of the library's own, which has no place in the user's text.
bool isLibraryLocal(const Recording& recording, Pointer address);

// How many elements a sequence or a linked container has.
std::uint32_t elementsOf(const Memory& memory, const ir::Shape& shape, Pointer address);

// Extends the low bytes of `bits` as a `scalar` is.
std::uint64_t extended(std::uint64_t bits, ir::Scalar scalar);

}  // namespace playground::replay
