// recording.h: all that a run leaves behind. A replayer that knows no C++ can rebuild memory from it at any step.
//
// Every variable, temporary and heap block is one Allocation, and a pointer is an allocation and an offset. Events say
// what happened to them, in order. They hold new values only, so they are replayed forwards. A Step marks a place in
// the log that is worth showing. What is known before the run, such as a shape or a function, is kept once, in a Site.
//
// A Recording points into the ir::Program that was run.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "lowering/site.h"
#include "machine/event_log.h"
#include "machine/fault.h"
#include "machine/paged_vector.h"
#include "machine/pointer.h"

namespace playground {

enum class AllocationKind : std::uint8_t {
  // These three have no events and never end.
  Literal,   // its bytes are origin.global->bytes
  Function,  // what a function pointer points to: origin.function
  Table,     // what the table pointer of a class with virtual functions points to: origin.table

  Global,     // origin.global. It is allocated, as zeros, when the run first mentions it, and is never freed
  Local,      // origin.local, which says whether it is a temporary. It belongs to the innermost recorded call
  Exception,  // a thrown object

  // The heap.
  New,
  NewArray,
  Malloc,
  OperatorNew,
  Buffer,   // the library's own storage
  Counter,  // the count of a Ptr, a U64
};

constexpr bool hasStaticStorage(AllocationKind kind) {
  using enum AllocationKind;
  return kind == Literal || kind == Function || kind == Table || kind == Global;
}
constexpr bool isHeap(AllocationKind kind) {
  using enum AllocationKind;
  return kind == New || kind == NewArray || kind == Malloc || kind == OperatorNew || kind == Buffer || kind == Counter;
}

constexpr std::uint32_t kNever = UINT32_MAX;

struct Allocation {
  // Of one element. Null for untyped memory; if that is adopted, the shape it was last given.
  const ir::Shape* shape = nullptr;
  std::uint32_t size = 0;   // in bytes
  std::uint32_t place = 0;  // see addressOf
  SiteId origin = kNoSite;  // the operation that made it, which may be the library's
  SiteId madeAt = kNoSite;  // in the user's text, like freedAt
  SiteId freedAt = kNoSite;
  std::uint32_t madeStep = 0;        // the first index in Recording::steps by whose end it has been made
  std::uint32_t freedStep = kNever;  // likewise. Either is steps.size() if no step followed
  AllocationKind kind = AllocationKind::Local;
  bool isSilent = false;  // a library local that can own nothing: it has no events

  [[nodiscard]] bool isHeap() const { return playground::isHeap(kind); }
  [[nodiscard]] bool hasStaticStorage() const { return playground::hasStaticStorage(kind); }
  [[nodiscard]] bool hasEvents() const { return !isSilent && (!hasStaticStorage() || kind == AllocationKind::Global); }
  [[nodiscard]] std::uint32_t count() const { return shape != nullptr && shape->size != 0 ? size / shape->size : 0; }
};

// A step is all events from the end of the one before up to `end`; `event` is the one among them that it is about.
//
// In the user's code that is a Store, Copy, Call, Return, Throw, Catch, Unwind, a heap Allocate or Free, or else the
// EndStatement or Turn of a statement or loop turn that made no other step. A Call's step includes its parameters.
//
// In the library it is a Count, the Allocate or Free of heap memory other than a Buffer or a node, the Destroy of what
// make_shared made, a Throw, a recorded Call through a function pointer, or the Return to the user's code of a call
// that wrote, read or printed something since the last step. A counter's Allocate is no step: its first Count is. An
// intrinsic that the user's code calls directly makes its last Write, Fill or Output a step. A function that the
// compiler wrote for the user's class is like the library's, but the Call of a copy, move or destructor is a step.
// The Return of an `operator<<` takes in the steps just before it in its statement that only printed or made a string.
//
// Nothing outside the user's text is a step, such as the making of the library's own globals. The last step of a run
// that ended well is its End. A fault is no event and no step: it follows the whole log.
struct Step {
  EventPosition event = 0;
  EventPosition end = 0;
};

// The library's headers give these by number: see __reading.
enum class TransferKind : std::uint8_t {
  // ---- A read
  Number,
  Text,        // a character, a string, or what is kept nowhere
  Characters,  // into an array of them

  // ---- Why one failed
  Ended,
  NoNumber,  // the text is the word that it met
  NoRoom,
  EmptyLine,
  NotCleared,
  NotOpen,

  Peeked,
  Written,
  Opened,
};

// What a Transfer is from or to. Those from the last on are in Recording::fileNames.
constexpr std::uint32_t kInputSource = 0;
constexpr std::uint32_t kStringSource = 1;
constexpr std::uint32_t kClosedSource = 2;
constexpr std::uint32_t kFirstNamedSource = 3;

// One use of a stream, other than to print.
struct Transfer {
  Pointer target = 0;  // of a read, if it has one
  std::uint32_t source = kInputSource;
  TransferKind kind = TransferKind::Text;
  std::uint16_t length = 0;  // of its text, which is cut short if it is long
  std::uint32_t text = 0;    // an offset in Recording::transferred
  EventPosition event = 0;

  [[nodiscard]] bool isRead() const { return kind < TransferKind::Ended; }
  [[nodiscard]] bool isFailure() const { return !isRead() && kind < TransferKind::Peeked; }
};

// A line of the input, as the program first looked at it.
struct TypedLine {
  std::string text;          // without its line break
  std::uint32_t output = 0;  // how many bytes had been printed
  EventPosition event = 0;
};

struct Recording {
  std::vector<Site> sites;              // by SiteId
  PagedVector<Allocation> allocations;  // by AllocationId; the first stands for null. Ids in events are never reused
  EventLog events;
  PagedVector<Step> steps;
  std::deque<Cell> cells;                                                 // the bytes of every Write and Copy
  std::map<std::pair<const ir::Shape*, std::int64_t>, ir::Shape> arrays;  // variable-length ones, by element and length
  std::string output;
  std::string errorOutput;
  std::vector<Transfer> transfers;
  std::string transferred;
  std::vector<std::string> fileNames;
  std::vector<TypedLine> typed;  // only the first, of very many
  std::optional<Fault> fault;    // what stopped the run, a limit or a wait for input too
  std::vector<Fault> warnings;   // at most one of a kind for each site
  int exitStatus = 0;
  std::uint32_t exitStep = 0;  // the last before `main` returned or `exit` was called
  std::optional<SiteId> exitCall;

  // The number that the program sees when it prints `pointer`; the same on every run.
  [[nodiscard]] std::uint64_t addressOf(Pointer pointer) const;
  [[nodiscard]] std::string_view textOf(const Transfer& transfer) const {
    return {transferred.data() + transfer.text, transfer.length};
  }
  [[nodiscard]] bool isWaiting() const { return fault && fault->kind == FaultKind::Waiting; }
};

}  // namespace playground
