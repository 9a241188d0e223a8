// event_log.h: the events of a run, packed so that most take 4 to 16 bytes.
#pragma once

#include <cassert>
#include <cstdint>
#include <memory>
#include <vector>

#include "lowering/site.h"
#include "machine/pointer.h"

namespace playground {

// Each comment names the fields in use; `origin.x` is field x of the Site `origin`.
enum class EventKind : std::uint8_t {
  // ---- Memory
  Allocate,  // `address`. Its bytes are Unset, or a Global's zeros
  Free,      // `address`. Whatever was still in it has ended too, with no Destroy
  Adopt,     // untyped memory at `address` is from now on made of origin.shape
  Store,     // the low bytes of `value`, an origin.scalar, go to `address`, little-endian. An F32 is a float's bits
  Count,     // a Store of a reference count: a Ptr's counter, or a field with the role of a count
  Fill,      // `size` bytes at `address` are Data, each `value`
  Write,     // `size` bytes at `address` become Recording::cells from index `cells` on
  Copy,      // a Write of one origin.shape from the Pointer `value`; origin.operation is the ir::Op::Copy
  Destroy,   // the origin.shape at `address` has ended: those of its `size` bytes that were set are Destroyed
  Delete,    // `delete` of `address`, as an origin.shape, begins. Destructors and the Free follow

  // ---- Calls. Recorded are: the user's functions; those the compiler wrote for the user's classes; the Startup; and
  // library functions called by any of these; and members of a class with the role of an owner, sole owner or weak
  // pointer, with what they call. A library call within which nothing was recorded is left out.
  Call,    // origin.function, with `this` in `address`; `value` is a Dispatch. Scalar parameters follow, as Allocate
           // and Store, and class parameters as Bind
  Bind,    // origin.local, an Argument or a Result, is a name for `address` until this call ends
  Return,  // origin.function, whose locals have ended. `value` as for a Store, or a class result is at `address`
  Unwind,  // an exception has left origin.function, in place of a Return

  // ---- The user's statements, other than those that only hold others; a condition of `if` or `switch` counts as one.
  BeginStatement,
  EndStatement,  // only of one in which there was no step; `value` is a condition's
  Turn,          // a turn of a loop has ended in which there was no step

  Output,    // `size` more bytes of Recording::output if `value` is 1, of errorOutput if it is 2
  Transfer,  // one of Recording::transfers or of Recording::typed, which has its position
  Throw,     // the exception at `address`; `value` is 1 if it is thrown again
  Catch,     // the exception at `address`, as an origin.shape (null for any)
  Exit,      // main has returned or exit was called, with status `value`. Static destructors follow
  End,
};

constexpr bool isScalarWrite(EventKind kind) { return kind == EventKind::Store || kind == EventKind::Count; }
constexpr bool isWrite(EventKind kind) {
  return isScalarWrite(kind) || kind == EventKind::Fill || kind == EventKind::Write || kind == EventKind::Copy;
}
constexpr bool leavesFrame(EventKind kind) { return kind == EventKind::Return || kind == EventKind::Unwind; }
constexpr bool marksStatement(EventKind kind) {
  return kind == EventKind::BeginStatement || kind == EventKind::EndStatement || kind == EventKind::Turn;
}

enum class Dispatch : std::uint8_t { Direct, Virtual, Indirect };

struct Event {
  EventKind kind = EventKind::End;
  SiteId site = kNoSite;    // innermost in the user's text, through library calls; kNoSite outside all of it
  SiteId origin = kNoSite;  // the operation itself
  Pointer address = 0;
  std::uint64_t value = 0;
  std::uint32_t size = 0;
  std::uint32_t cells = 0;
  std::uint32_t headerLine = 0;  // the line of runtime/ptr.h at work, or 0
};

// Positions grow along the log from 0, but not by one.
using EventPosition = std::uint32_t;

// An event is a head word, then those of its other words that are not zero. The head says which they are.
class EventLog {
 public:
  EventLog() { moveEndTo(0); }

  // Inline, since most callers give constants for most fields, and the tests of those then fall away.
  [[gnu::always_inline]] void append(const Event& event) {
    assert(event.headerLine >> kLineBits == 0 && (event.origin | event.site) >> (32 - kLineBits) == 0);
    const EventPosition offset = end_ % kPageWords;
    std::uint32_t* const start = lastPage_ + offset;
    std::uint32_t head = static_cast<std::uint32_t>(event.kind) | event.site << kSiteShift;
    std::uint32_t length = 1;
    unsigned bit = kKindBits;
    const auto put = [&](std::uint32_t word) {
      if (word != 0) {
        start[length++] = word;
        head |= 1U << bit;
      }
      ++bit;
    };
    put(allocationOf(event.address));
    put(static_cast<std::uint32_t>(event.address));
    put(static_cast<std::uint32_t>(event.value));
    put(static_cast<std::uint32_t>(event.value >> 32U));
    put((event.origin ^ event.site) << kLineBits | event.headerLine);
    put(event.size);
    put(event.cells);
    put(event.site >> kSiteBitsInHead);
    *start = head;
    end_ += length;
    if (offset + length >= kPageWords - kOptionalWords) moveEndTo(settled(end_));
  }

  // Returns the event at `position`, and moves that on to the next. Inline, since each pass uses only some fields.
  [[gnu::always_inline]] Event read(EventPosition& position) const {
    assert(position < end_);
    constexpr std::uint32_t kAllWords = ((1U << kOptionalWords) - 1) << kKindBits;
    constexpr std::uint32_t kRareWords = 0b111U << (kSiteShift - 3);
    const std::uint32_t* words = &pages_[position / kPageWords][position % kPageWords];
    const std::uint32_t head = words[0];
    std::uint32_t length = 1;
    unsigned bit = kKindBits;
    const auto take = [&]() -> std::uint32_t { return (head >> bit++ & 1U) != 0 ? words[length++] : 0; };
    Event event{.kind = static_cast<EventKind>(head & ((1U << kKindBits) - 1))};
    event.origin = event.site = head >> kSiteShift;
    if ((head & kAllWords) != 0) {
      event.address = makePointer(take());
      event.address |= take();
      event.value = take();
      event.value |= std::uint64_t{take()} << 32U;
      const std::uint32_t originAndLine = take();
      event.headerLine = originAndLine & ((1U << kLineBits) - 1);
      if ((head & kRareWords) != 0) {
        event.size = take();
        event.cells = take();
        event.site |= take() << kSiteBitsInHead;
      }
      event.origin = originAndLine >> kLineBits ^ event.site;
    }
    position = settled(position + length);
    return event;
  }
  [[nodiscard]] Event at(EventPosition position) const { return read(position); }
  [[nodiscard]] EventPosition end() const { return end_; }
  [[nodiscard]] std::size_t bytes() const { return std::size_t{end_} * sizeof(std::uint32_t); }
  void truncate(EventPosition position) {
    assert(position <= end_);
    moveEndTo(position);
  }

 private:
  static constexpr unsigned kKindBits = 5;
  static constexpr unsigned kOptionalWords = 8;
  static constexpr unsigned kLineBits = 8;  // they share a word with the origin: no run has memory for 2^24 sites
  static constexpr unsigned kSiteShift = kKindBits + kOptionalWords;
  static constexpr unsigned kSiteBitsInHead = 32 - kSiteShift;
  static constexpr EventPosition kPageWords = 4096;
  static_assert(static_cast<unsigned>(EventKind::End) < 1U << kKindBits);

  // No event lies across two pages: where the longest would not fit, the next page starts.
  static EventPosition settled(EventPosition position) {
    const EventPosition room = kPageWords - position % kPageWords;
    return room > kOptionalWords ? position : position + room;
  }
  void moveEndTo(EventPosition position);

  std::vector<std::unique_ptr<std::uint32_t[]>> pages_;
  std::uint32_t* lastPage_ = nullptr;  // the one that `end_` is in
  EventPosition end_ = 0;
};

}  // namespace playground
