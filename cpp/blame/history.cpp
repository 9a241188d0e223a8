#include "blame/history.h"

#include <algorithm>

#include "source/function_ref.h"

namespace playground::blame {
namespace {

constexpr std::uint32_t kNoOffset = UINT32_MAX;
constexpr unsigned kMarkKindBits = 8;
constexpr std::size_t kLongSearch = 1000;

// The first index from 0 to `size` of which `isEarly` is false.
std::size_t partitionPoint(std::size_t size, FunctionRef<bool(std::size_t)> isEarly) {
  std::size_t first = 0;
  while (first < size) {
    const std::size_t middle = (first + size) / 2;
    if (isEarly(middle)) {
      first = middle + 1;
    } else {
      size = middle;
    }
  }
  return first;
}

}  // namespace

History::History(const Analysis& run) : run(run), latestChange_(run.recording.allocations.size()) {
  calls_.add({});
  entries_.add({});
  Call* call = &calls_[0];
  for (Position next = 0; next < end();) {
    const Position position = next;
    const Event event = run.recording.events.read(next);
    const AllocationId id = allocationOf(event.address);
    const auto mark = [&](SiteId site) {
      add(call->latestMark, position, site << kMarkKindBits | static_cast<std::uint32_t>(event.kind));
    };
    if (isScalarWrite(event.kind)) {
      add(latestChange_[id], position, offsetOf(event.address));
    } else if (event.kind == EventKind::BeginStatement || event.kind == EventKind::Bind) {
      mark(event.origin);
    } else if (event.kind == EventKind::Call) {
      mark(event.site);
      calls_.add({run.site(event.origin).function, event.address, call, event.site, position});
      call = &calls_.back();
    } else if (leavesFrame(event.kind)) {
      call->end = position;
      if (call->caller != nullptr) call = const_cast<Call*>(call->caller);
    } else if (event.kind == EventKind::Throw) {
      throws_.push_back(position);
    } else if (id != 0 && event.kind != EventKind::Catch) {
      const AllocationKind home = run.allocation(id).kind;
      if (event.kind == EventKind::Allocate && home == AllocationKind::Local) mark(event.origin);
      if (event.kind == EventKind::Allocate && home == AllocationKind::Global) globals_.push_back(id);
      if (isWrite(event.kind) || home != AllocationKind::Local) add(latestChange_[id], position, kNoOffset);
    }
  }
}

void History::add(std::uint32_t& latest, Position position, std::uint32_t tag) {
  entries_.add({position, tag, latest});
  latest = static_cast<std::uint32_t>(entries_.size() - 1);
}

Event History::at(Position position) const {
  if (position < end()) return run.recording.events.at(position);
  const std::optional<Fault>& fault = run.recording.fault;
  return fault ? Event{.site = fault->site, .origin = fault->origin} : Event{};
}

Moment History::momentOf(Position position) const {
  const PagedVector<Step>& steps = run.recording.steps;
  const std::size_t before = partitionPoint(steps.size(), [&](std::size_t i) { return steps[i].end <= position; });
  return {std::min(static_cast<StepNumber>(before + 1), run.lastStep()), at(position).site};
}

Position History::endOfStep(StepNumber step) const { return step == 0 ? 0 : recordedStep(run.recording, step).end; }

// ---- Calls

std::size_t History::latestCall(Position before) const {
  return partitionPoint(calls_.size(), [&](std::size_t i) { return i == 0 || calls_[i].begin < before; }) - 1;
}

const Call& History::callAt(Position position) const {
  const Call* call = &calls_[latestCall(position)];
  while (call->end < position && call->caller != nullptr) call = call->caller;
  return *call;
}

Viewpoint History::authorOf(Position position) const {
  const SiteId site = at(position).site;
  Viewpoint author{&callAt(position), position};
  // A function that has no text of the user's charges all that it does to the site of its call.
  while (author.call->caller != nullptr && !author.call->isUsers() && author.call->site == site)
    author = {author.call->caller, author.call->begin, author.call};
  return author;
}

const Call* History::operationAt(Position position) const {
  const Call* operation = nullptr;
  for (const Call* call = &callAt(position); call->function != nullptr && !call->function->isMain;
       call = call->caller) {
    if (!call->is(ir::FunctionKind::Startup)) operation = call;
  }
  return operation;
}

Position History::endOfOperation(Position position) const {
  const Call* operation = operationAt(position);
  return std::min(operation != nullptr ? operation->end : position + 1, end());
}

std::optional<Position> History::lastThrow(Position before) const {
  const auto later = std::ranges::lower_bound(throws_, before);
  return later != throws_.begin() ? std::optional(later[-1]) : std::nullopt;
}

std::optional<Position> History::findMark(Viewpoint from, const MarkVisitor& visit) const {
  for (std::uint32_t next = from.call->latestMark; next != 0; next = entries_[next].earlier) {
    const IndexEntry& mark = entries_[next];
    const auto kind = static_cast<EventKind>(mark.tag & ((1U << kMarkKindBits) - 1));
    if (mark.position < from.now && visit(mark.position, kind, run.site(mark.tag >> kMarkKindBits)))
      return mark.position;
  }
  return std::nullopt;
}

Pointer History::addressOf(const ir::Local& local, Viewpoint from) const {
  for (const Sighting& known : sightings_) {
    if (known.local == &local && known.call == from.call && known.made < from.now && from.now <= known.until)
      return at(known.made).address;
  }
  std::size_t passed = 0;
  const std::optional<Position> made = findMark(from, [&](Position, EventKind kind, const Site& site) {
    ++passed;
    return site.local == &local && (kind == EventKind::Allocate || kind == EventKind::Bind);
  });
  if (!made) return 0;
  if (passed > kLongSearch) sightings_.push_back({&local, from.call, *made, from.now});
  return at(*made).address;
}

Pointer History::addressOf(const ir::Global& global) const {
  for (const AllocationId id : globals_) {
    if (run.site(run.allocation(id).origin).global == &global) return makePointer(id);
  }
  return 0;
}

// ---- Memory

std::optional<Position> History::lastWrite(Pointer address, Position before) const {
  const auto offset = static_cast<std::uint32_t>(offsetOf(address));
  const bool isGlobal = run.allocation(allocationOf(address)).kind == AllocationKind::Global;
  for (std::uint32_t next = latestChange_[allocationOf(address)]; next != 0; next = entries_[next].earlier) {
    const IndexEntry& change = entries_[next];
    if (change.position >= before || (change.tag != offset && change.tag != kNoOffset)) continue;
    if (change.tag == offset) return change.position;
    const Event event = at(change.position);
    // A global is made of zeros.
    if (isWrite(event.kind) ? address - event.address < event.size : event.kind == EventKind::Allocate && isGlobal)
      return change.position;
  }
  return std::nullopt;
}

std::optional<std::uint64_t> History::read(Pointer address, ir::Scalar scalar, Position before) const {
  const std::optional<Position> write = lastWrite(address, before);
  if (!write) return std::nullopt;
  const Event event = at(*write);
  if (isScalarWrite(event.kind)) {
    if (sizeOf(run.site(event.origin).scalar) != sizeOf(scalar)) return std::nullopt;
    const bool isForged = scalar == ir::Scalar::Pointer && allocationOf(event.value) >= latestChange_.size();
    return isForged ? std::nullopt : std::optional(extended(event.value, scalar));
  }
  if (event.kind == EventKind::Allocate || event.kind == EventKind::Fill)
    return event.value == 0 ? std::optional<std::uint64_t>(0) : std::nullopt;
  if (address - event.address + sizeOf(scalar) > event.size) return std::nullopt;
  const std::uint32_t first = event.cells + static_cast<std::uint32_t>(address - event.address);
  std::uint64_t bits = 0;
  for (std::uint32_t i = sizeOf(scalar); i-- > 0;) bits = bits << 8U | run.recording.cells[first + i].value;
  const ByteState state = run.recording.cells[first].state;
  const bool isForged = scalar == ir::Scalar::Pointer && bits != 0 && state != ByteState::PointerHead;
  return state == ByteState::Unset || isForged ? std::nullopt : std::optional(extended(bits, scalar));
}

std::optional<Position> History::last(EventKind kind, AllocationId id, Position before) const {
  for (std::uint32_t next = latestChange_[id]; next != 0; next = entries_[next].earlier) {
    const IndexEntry& change = entries_[next];
    if (change.position >= before) continue;
    const EventKind found = change.tag != kNoOffset ? EventKind::Store : at(change.position).kind;
    if (found == kind || (kind == EventKind::Write && isWrite(found))) return change.position;
  }
  return std::nullopt;
}

}  // namespace playground::blame
