// cleanup_stack.h: what is due on the way out of the scopes that are open, in all frames, oldest first.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <optional>
#include <vector>

#include "lowering/bytecode.h"
#include "machine/pointer.h"

namespace playground {

enum class CleanupKind : std::uint8_t {
  Release,        // the allocation at `address`
  Deallocate,     // the heap block at `address`, as a `shape`: the end of a `delete`
  Destroy,        // each `shape` in the `size` bytes at `address`, last first
  EndLifetime,    // those bytes' destructor has run
  Deferred,       // `code`
  ReturnAddress,  // Deferred code is running, and goes on at `code` afterwards
  Try,            // its handlers' jumps start at `code`
  EndCatch,
};

struct Cleanup {
  CleanupKind kind = CleanupKind::Release;
  bool isOnlyOnThrow = false;
  bool isArray = false;    // of a Deallocate
  bool isDeleted = false;  // of a Destroy: a Deallocate of just this object follows
  bool isVirtual = false;  // of a Destroy: `shape` was found in a table
  std::uint32_t level = 0;
  SiteId origin = kNoSite;
  std::uint32_t size = 0;
  Pointer address = 0;
  const ir::Shape* shape = nullptr;
  const Instruction* code = nullptr;
  std::uint32_t maxLevel = 0;  // the greatest level from here down to the frame's first
};

// Levels need not grow along the stack: a variable is complete before its initializer's temporaries end. Each function
// takes `base`, where the current frame's cleanups start.
class CleanupStack {
 public:
  [[nodiscard]] std::uint32_t size() const { return size_; }
  Cleanup& operator[](std::uint32_t index) { return entries_[index]; }

  // Inline, so that the entry is built in place.
  [[gnu::always_inline]] void push(std::uint32_t base, Cleanup cleanup) {
    cleanup.maxLevel = std::max(cleanup.level, maxLevelBelow(base, size_));
    if (size_ == entries_.size()) entries_.emplace_back();
    entries_[size_++] = cleanup;
  }

  // The index of the newest that is due when the scopes from `level` on end.
  [[nodiscard]] std::optional<std::uint32_t> nextDue(std::uint32_t base, std::uint32_t level) const {
    if (size() == base || entries_[size_ - 1].maxLevel < level) return std::nullopt;
    std::uint32_t index = size() - 1;
    while (entries_[index].level < level) --index;
    return index;
  }

  [[nodiscard]] std::optional<std::uint32_t> findDestroy(std::uint32_t base, Pointer address,
                                                         std::optional<std::uint32_t> level) const {
    for (std::uint32_t index = size(); index-- > base;) {
      const Cleanup& entry = entries_[index];
      if (entry.kind == CleanupKind::Destroy && entry.address == address && entry.level == level.value_or(entry.level))
        return index;
    }
    return std::nullopt;
  }

  Cleanup take(std::uint32_t base, std::uint32_t index) {
    assert(base <= index && index < size());
    const Cleanup cleanup = entries_[index];
    for (; index + 1 < size(); ++index) {
      entries_[index] = entries_[index + 1];
      entries_[index].maxLevel = std::max(entries_[index].level, maxLevelBelow(base, index));
    }
    --size_;
    return cleanup;
  }

 private:
  [[nodiscard]] std::uint32_t maxLevelBelow(std::uint32_t base, std::uint32_t index) const {
    return index > base ? entries_[index - 1].maxLevel : 0;
  }

  std::vector<Cleanup> entries_;  // never shrinks
  std::uint32_t size_ = 0;
};

}  // namespace playground
