// history.h: the recording, indexed so that it can be read backwards: who last wrote a place, and in which call.
//
// A step is too coarse for that, so time here is a position in the log. The index takes one pass and no replay, and is
// built only for a run that has something to explain.
//
// Everything in this folder gives facts about where a problem began. It goes by what the program did, never by what the
// student called things.
#pragma once

#include <optional>
#include <vector>

#include "analysis/analysis.h"
#include "source/function_ref.h"

namespace playground::blame {

using namespace analysis;

using Position = EventPosition;

struct Call {
  const ir::Function* function = nullptr;  // null for the outermost, which is there before and after all calls
  Pointer self = 0;
  const Call* caller = nullptr;
  SiteId site = kNoSite;
  Position begin = 0;
  Position end = kNever;  // of its Return or Unwind
  std::uint32_t latestMark = 0;

  [[nodiscard]] const ir::Shape* owner() const { return function != nullptr ? function->owner : nullptr; }
  [[nodiscard]] bool isUsers() const { return function != nullptr && function->origin == ir::Origin::User; }
  [[nodiscard]] bool is(ir::FunctionKind kind) const { return function != nullptr && function->kind == kind; }
  [[nodiscard]] bool wasOpenAt(Position position) const { return begin < position && position <= end; }
  [[nodiscard]] bool isOnPartAt(Pointer address) const {
    return owner() != nullptr && self != 0 && address - self < owner()->size;
  }
};

// A moment within a call, from which its variables can be read.
struct Viewpoint {
  const Call* call = nullptr;
  Position now = 0;
  const Call* entered = nullptr;  // the library's or the compiler's function that it is about to call, if any
};

class History {
 public:
  explicit History(const Analysis& run);

  [[nodiscard]] Position end() const { return run.recording.events.end(); }
  // At `end()`, the sites of the fault.
  [[nodiscard]] Event at(Position position) const;
  [[nodiscard]] const Site& siteAt(Position position) const { return run.site(at(position).site); }
  [[nodiscard]] const Site& originAt(Position position) const { return run.site(at(position).origin); }
  [[nodiscard]] Moment momentOf(Position position) const;
  [[nodiscard]] Position endOfStep(StepNumber step) const;

  // ---- Calls
  [[nodiscard]] const PagedVector<Call>& calls() const { return calls_; }
  // The index of the latest that began before that position.
  [[nodiscard]] std::size_t latestCall(Position before) const;
  [[nodiscard]] const Call& callAt(Position position) const;
  // The call in whose text the event's site lies.
  [[nodiscard]] Viewpoint authorOf(Position position) const;
  // The operation that `main` had asked for; null if it lies in `main` itself.
  [[nodiscard]] const Call* operationAt(Position position) const;
  // Just after that position, if it lies in `main`.
  [[nodiscard]] Position endOfOperation(Position position) const;
  // The latest before that position.
  [[nodiscard]] std::optional<Position> lastThrow(Position before) const;

  // What a call did itself, the latest first: each variable made or bound, statement begun and function called. It
  // stops where `visit` returns true, and gives that position.
  using MarkVisitor = FunctionRef<bool(Position, EventKind, const Site&)>;
  std::optional<Position> findMark(Viewpoint from, const MarkVisitor& visit) const;  // NOLINT(*-nodiscard)
  // 0 if it has none yet.
  [[nodiscard]] Pointer addressOf(const ir::Local& local, Viewpoint from) const;
  [[nodiscard]] Pointer addressOf(const ir::Global& global) const;

  // ---- Memory. What has ended still reads as it last was.
  [[nodiscard]] std::optional<Position> lastWrite(Pointer address, Position before) const;
  [[nodiscard]] std::optional<std::uint64_t> read(Pointer address, ir::Scalar scalar, Position before) const;
  [[nodiscard]] Pointer pointerAt(Pointer address, Position before) const {
    return read(address, ir::Scalar::Pointer, before).value_or(0);
  }
  // The latest event of that kind on a heap block: its Allocate, Delete, Destroy or Free. A Write stands for any write.
  [[nodiscard]] std::optional<Position> last(EventKind kind, AllocationId id, Position before = kNever) const;

  const Analysis& run;

 private:
  // Entries are numbered from 1. Those of one allocation, or of one call, are a list through `earlier`.
  struct IndexEntry {
    Position position;
    std::uint32_t tag;  // saves decoding the event: a scalar write's offset, or a mark's kind and site
    std::uint32_t earlier;
  };

  // A variable that was looked for from `until`, and found at `made`.
  struct Sighting {
    const ir::Local* local;
    const Call* call;
    Position made;
    Position until;
  };

  void add(std::uint32_t& latest, Position position, std::uint32_t tag);

  PagedVector<Call> calls_;
  PagedVector<IndexEntry> entries_;
  std::vector<std::uint32_t> latestChange_;  // by allocation
  std::vector<Position> throws_;
  std::vector<AllocationId> globals_;
  mutable std::vector<Sighting> sightings_;  // the search for one may cross a long loop
};

}  // namespace playground::blame
