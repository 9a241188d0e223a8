#include "lifetimes/chart.h"

#include <algorithm>

#include "narration/names.h"
#include "narration/wording.h"
#include "source/sorting.h"

namespace playground::lifetimes {
namespace {

constexpr std::size_t kMostUnfolded = 16;  // rows in all
constexpr std::uint32_t kMostOfOneSite = 8;
constexpr std::uint32_t kKeptAtStart = 3;  // of a site's, and of its troubled ones
constexpr std::uint32_t kMostSegments = 100;

// Gives each change a segment, or if there are too many gathers those of each hundredth of the lane.
class Segmenter {
 public:
  Segmenter(std::vector<Segment>& segments, std::size_t changes, StepNumber length)
      : segments_(segments), shortest_(changes > kMostSegments ? length / kMostSegments + 1 : 1) {}

  void add(StepNumber step, std::int64_t count) {
    if (!segments_.empty() && count == latest_) return;
    if (shortest_ == 1 && !segments_.empty() && segments_.back().from == step) segments_.pop_back();
    if (!segments_.empty() && step - segments_.back().from < shortest_) {
      Segment& open = segments_.back();
      open = {open.from, std::min(open.least, count), std::max(open.most, count)};
    } else {
      segments_.push_back({step, count, count});
    }
    latest_ = count;
  }

 private:
  std::vector<Segment>& segments_;
  StepNumber shortest_;
  std::int64_t latest_ = 0;
};

bool hasLeaked(const Entry& object, StepNumber until) { return object.ended == kNever && object.lost.step <= until; }
StepNumber ifSeen(StepNumber step, StepNumber until) { return step <= until ? step : kNever; }

Ending endingOf(const Bar& bar, const Entry& object, StepNumber until) {
  if (object.ended <= until && bar.to > object.ended) return bar.holder.isWeak() ? Ending::Expired : Ending::Dangling;
  if (bar.to == kNever) return bar.holder.isOwner() && hasLeaked(object, until) ? Ending::Kept : Ending::None;
  switch (bar.parting) {
    case Parting::Released:
      return Ending::Released;
    case Parting::Moved:
      return Ending::Moved;
    case Parting::Forgotten:
      return Ending::Forgotten;
    case Parting::Unknown:
      return Ending::None;
  }
  return Ending::None;
}

}  // namespace

bool hasLane(const Entry& entry, StepNumber until) {
  const bool isLeakedStorage = entry.kind == analysis::EntryKind::Storage && entry.isOrphan && entry.lost.step <= until;
  return entry.first <= until && (entry.hasObject() || isLeakedStorage);
}

Span spanOfStep(const Analysis& run, StepNumber step) {
  if (step == kNever || run.timeline.followsLastLine(step)) return {};
  return run.timeline.entranceAt(step).value_or(
      analysis::spanOf(run.recording, replay::subjectOf(run.recording, step)));
}

Chart::Chart(const Analysis& run, ChartOptions given) : options(std::move(given)), run_(run) {
  listObjects();
  const Entry* selected = run.catalog.find(options.selected);
  if (selected != nullptr && hasLane(*selected, options.until)) listBars(*selected);
  fold(objects_);
  fold(pointers_);
  addRows(objects_);
}

void Chart::listObjects() {
  const StepNumber until = options.until;
  for (const Entry& entry : run_.catalog.entries()) {
    // The runtime's class objects would bury the student's, so one has a lane only while it is selected.
    if (!hasLane(entry, until) || (entry.isRuntime && entry.id != options.selected)) continue;
    objects_.push_back({entry.id, run_.allocation(entry.id).madeAt * 2, entry.first, ifSeen(entry.ended, until),
                        hasLeaked(entry, until)});
    if (entry.isRuntime) continue;
    ++totals.objects;
    totals.deleted += entry.ended <= until ? 1 : 0;
    totals.leaked += hasLeaked(entry, until) ? 1 : 0;
  }
  for (const analysis::CountChange* change : run_.ledger.countChangesBetween(0, until)) {
    const Entry* object = run_.catalog.find(run_.catalog.find(change->counter)->object);
    if (object != nullptr && !object->isRuntime) ++totals.countChanges;
  }
  for (const analysis::Leak& leak : run_.aftermath.leaks) {
    const Entry& entry = *run_.catalog.find(leak.object);
    if (leak.lost.step <= until && entry.hasCounter() && (!entry.hasObject() || entry.ended != kNever))
      ++totals.leakedCounters;
  }
}

void Chart::listBars(const Entry& object) {
  bars_ = barsOf(run_, object, options.until);
  for (const Bar& bar : bars_) {
    const Ending ending = endingOf(bar, object, options.until);
    pointers_.push_back({static_cast<std::uint32_t>(pointers_.size()), bar.site * 2 + 1, bar.from, bar.to,
                         ending == Ending::Kept || ending == Ending::Dangling || ending == Ending::Forgotten});
  }
}

// Of the many from one site, the first few stay out of the fold, and so do the last and the first few in trouble.
void Chart::fold(std::vector<Item>& items) const {
  if (items.size() <= kMostUnfolded) return;
  struct Tally {
    std::uint32_t total = 0;
    std::uint32_t seen = 0;
    std::uint32_t troubled = 0;
  };
  std::vector<Tally> tallies(run_.recording.sites.size());
  for (const Item& item : items) ++tallies[item.fold / 2].total;
  const AllocationId faulty =
      run_.recording.fault && options.until == run_.lastStep() ? allocationOf(run_.recording.fault->address) : 0;
  for (Item& item : items) {
    Tally& tally = tallies[item.fold / 2];
    const bool isAtEdge = ++tally.seen <= kKeptAtStart || tally.seen == tally.total;
    const bool isEarlyTrouble = item.isTroubled && ++tally.troubled <= kKeptAtStart;
    const bool isWanted = !item.isBar() && (item.index == faulty || item.index == options.selected);
    const bool isOpen = std::ranges::count(options.unfolded, item.fold) > 0;
    // In an open fold, the selected one stays where it was clicked.
    item.isFolded = tally.total > kMostOfOneSite && !isAtEdge && !isEarlyTrouble && (!isWanted || isOpen);
  }
}

void Chart::addRows(const std::vector<Item>& items) {
  std::vector<std::uint8_t> hasRow(run_.recording.sites.size());
  for (const Item& item : items) {
    if (item.isFolded && std::exchange(hasRow[item.fold / 2], 1) == 0) rows_.push_back({&item, true});
    if (item.isFolded && std::ranges::count(options.unfolded, item.fold) == 0) continue;
    rows_.push_back({&item, false});
    if (item.isBar() || item.index != options.selected) continue;
    selectedRow = rows_.size() - 1;
    addRows(pointers_);
  }
}

Lane Chart::objectLane(const Entry& object) const {
  const StepNumber until = options.until;
  Lane lane{.key = object.id,
            .name = narration::titleOf(run_, object.id),
            .from = object.first,
            .to = ifSeen(object.ended, until),
            .begins = run_.site(run_.allocation(object.id).madeAt).span};
  if (lane.to != kNever) {
    lane.ending = Ending::Deleted;
  } else if (hasLeaked(object, until)) {
    lane.ending = Ending::Leaked;
    lane.troubleFrom = object.lost.step;
  }
  lane.ends = spanOfStep(run_, std::min(lane.to, lane.troubleFrom));
  const std::vector<analysis::CountChange> changes = countChangesOf(run_, object, until);
  Segmenter segmenter(lane.segments, changes.size(), std::min(lane.to, until) - lane.from);
  for (const analysis::CountChange& change : changes) segmenter.add(std::max(change.step, lane.from), change.count);
  return lane;
}

Lane Chart::barLane(const Bar& bar) const {
  const Entry& object = *run_.catalog.find(options.selected);
  const analysis::Holder& holder = bar.holder;
  Lane lane{
      .kind = holder.isOwner()  ? LaneKind::Owner
              : holder.isWeak() ? LaneKind::Weak
                                : LaneKind::Raw,
      .name = narration::withoutBackticks(narration::nameOfPlace({run_, bar.lastSeen}, holder.address, holder.shape)),
      .from = bar.from,
      .to = bar.to,
      .begins = spanOfStep(run_, bar.from),
      .ends = spanOfStep(run_, bar.to),
      .ending = endingOf(bar, object, options.until),
      .addsToCount = bar.addsToCount};
  if (lane.ending == Ending::Dangling || lane.ending == Ending::Expired)
    lane.troubleFrom = std::max(object.ended, bar.from);
  return lane;
}

// Its segments say how many of its members there are at a time.
Lane Chart::foldLane(const Item& first) const {
  Lane lane{.kind = first.isBar() ? LaneKind::Pointers : LaneKind::Objects,
            .key = first.fold,
            .from = first.from,
            .to = 0,
            .begins = run_.site(first.fold / 2).span};
  // Twice the step, and one more for a beginning.
  std::vector<std::uint32_t> events;
  for (const Item& item : first.isBar() ? pointers_ : objects_) {
    if (!item.isFolded || item.fold != first.fold) continue;
    ++lane.members;
    lane.troubled += item.isTroubled ? 1 : 0;
    lane.to = std::max(lane.to, item.to);
    events.push_back(item.from * 2 + 1);
    if (item.to != kNever) events.push_back(item.to * 2);
  }
  sortBy(events, std::identity());
  Segmenter segmenter(lane.segments, events.size(), std::min(lane.to, options.until) - lane.from);
  std::int64_t present = 0;
  for (std::size_t i = 0; i < events.size() && events[i] / 2 < lane.to; ++i) {
    present += events[i] % 2 != 0 ? 1 : -1;
    if (i + 1 == events.size() || events[i + 1] / 2 != events[i] / 2) segmenter.add(events[i] / 2, present);
  }
  return lane;
}

std::vector<Lane> Chart::lanes(std::uint32_t first, std::uint32_t count) const {
  std::vector<Lane> lanes;
  for (std::uint32_t row = first; row < rows_.size() && row - first < count; ++row) {
    const auto [item, isFold] = rows_[row];
    lanes.push_back(isFold          ? foldLane(*item)
                    : item->isBar() ? barLane(bars_[item->index])
                                    : objectLane(*run_.catalog.find(item->index)));
  }
  return lanes;
}

}  // namespace playground::lifetimes
