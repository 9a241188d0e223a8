#include "lifetimes/bars.h"

#include <algorithm>

#include "analysis/standing.h"
#include "source/sorting.h"

namespace playground::lifetimes {
namespace {

using analysis::CountChange;
using analysis::Holder;

// A student's move or swap takes a few steps from setting one pointer to clearing the other.
constexpr StepNumber kStepsOfMove = 12;

void addHolds(const Analysis& run, AllocationId block, bool isCounter, StepNumber until, std::vector<Bar>& bars) {
  for (const analysis::Hold& hold : run.ledger.holdsOn(block)) {
    if (hold.began.step > until || hold.began.step == hold.ended) continue;
    const std::optional<Holder> holder = run.ledger.holderAt(hold.address);
    if (!holder || (isCounter && !analysis::ownsByCounter(*holder))) continue;
    bars.push_back({*holder, hold.began.site, hold.began.step, hold.ended <= until ? hold.ended : kNever,
                    std::min(hold.ended - 1, until)});
  }
}

// One bar for the two fields of a pointer, and for a pointer that moves within the object. By address, then by step.
std::vector<Bar> joinedHolds(const Analysis& run, const Entry& object, StepNumber until) {
  std::vector<Bar> holds;
  addHolds(run, object.id, false, until, holds);
  if (object.counter != object.id) addHolds(run, object.counter, true, until, holds);
  sortBy(holds, &Bar::from);
  sortBy(holds, [](const Bar& bar) { return bar.holder.address; });
  std::vector<Bar> bars;
  for (const Bar& hold : holds) {
    if (bars.empty() || bars.back().holder.address != hold.holder.address || bars.back().to < hold.from) {
      bars.push_back(hold);
    } else if (hold.to > bars.back().to) {
      bars.back().to = hold.to;
      bars.back().lastSeen = hold.lastSeen;
    }
  }
  return bars;
}

// A pointer may add to the count before it has the address, and take from it when it has the address no longer.
Bar* barThatMade(std::vector<Bar>& bars, const CountChange& change, bool adds) {
  const Pointer address = change.by.address;
  auto bar = std::partition_point(bars.begin(), bars.end(), [&](const Bar& each) {
    if (each.holder.address != address) return each.holder.address < address;
    return adds ? each.to <= change.step : each.from <= change.step;
  });
  if (bar == (adds ? bars.end() : bars.begin())) return nullptr;
  if (!adds) --bar;
  return bar->holder.address == address && bar->holder.isOwner() ? &*bar : nullptr;
}

Bar* firstOwner(std::vector<Bar>& bars, StepNumber since) {
  Bar* first = nullptr;
  for (Bar& bar : bars) {
    const bool shares = bar.holder.isOwner() && bar.holder.smart->ownership == analysis::Ownership::Shared;
    if (shares && bar.from >= since && (first == nullptr || bar.from < first->from)) first = &bar;
  }
  return first;
}

// False if some fall of the count was no known pointer's doing.
bool attributeChanges(const Analysis& run, const Entry& object, StepNumber until, std::vector<Bar>& bars) {
  struct Balance {
    std::int64_t net = 0;
    StepNumber firstRise = 0;
    StepNumber lastFall = 0;
  };
  std::vector<Balance> balances(bars.size());
  bool isComplete = true;
  const analysis::SecondCounter* second = run.catalog.secondCounterOf(object.id);
  for (const AllocationId counter : {object.counter, second != nullptr ? second->counter : 0}) {
    if (counter == 0) continue;
    std::int64_t count = 0;
    for (const CountChange& change : run.ledger.countChangesOf(counter)) {
      const std::int64_t difference = change.count - std::exchange(count, change.count);
      if (change.step > until || difference == 0) continue;
      Bar* bar = barThatMade(bars, change, difference > 0);
      // `make_shared` sets the count before there is a pointer.
      if (bar == nullptr && difference > 0 && change.step == object.first) bar = firstOwner(bars, change.step);
      if (bar == nullptr) {
        isComplete = isComplete && difference > 0;
        continue;
      }
      Balance& balance = balances[bar - bars.data()];
      balance.net += difference;
      if (difference < 0) balance.lastFall = change.step;
      if (difference > 0 && balance.firstRise == 0) balance.firstRise = change.step;
    }
  }
  for (std::size_t i = 0; i < bars.size(); ++i) {
    Bar& bar = bars[i];
    const auto [net, firstRise, lastFall] = balances[i];
    // Assigning a pointer to itself adds one and takes it away again, and neither begins nor ends its stay.
    const bool isBoth = net == 0 && firstRise != 0 && firstRise < lastFall && firstRise <= bar.from + kStepsOfMove;
    bar.hasFall = lastFall != 0;
    bar.addsToCount = net > 0 || isBoth;
    if (bar.addsToCount) bar.from = firstRise;
    if (net < 0 || isBoth) {
      bar.parting = Parting::Released;
      bar.to = lastFall;
    }
  }
  return isComplete;
}

// An owner that goes without a -1 has handed its share on, if another comes just then without a +1.
void findMoves(std::vector<Bar>& bars, StepNumber settledUntil) {
  std::vector<Bar*> leaving;
  std::vector<const Bar*> arriving;
  for (Bar& bar : bars) {
    if (!bar.holder.isOwner()) continue;
    if (bar.to != kNever && bar.parting == Parting::Unknown) leaving.push_back(&bar);
    if (!bar.addsToCount) arriving.push_back(&bar);
  }
  sortBy(leaving, &Bar::to);
  auto heir = arriving.begin();
  for (Bar* bar : leaving) {
    const StepNumber slack = bar->holder.smart->isHomeMade ? kStepsOfMove : 1;
    while (heir != arriving.end() && ((*heir)->from + slack < bar->to || (*heir)->from <= bar->from)) ++heir;
    if (heir != arriving.end() && (*heir)->from <= bar->to + slack) {
      bar->parting = Parting::Moved;
      ++heir;
    } else if (bar->holder.smart->isHomeMade && bar->addsToCount && !bar->hasFall && bar->to <= settledUntil) {
      bar->parting = Parting::Forgotten;
    }
  }
}

// The owner that deletes an object has its address a moment longer, but does not dangle.
void endWithObject(const Analysis& run, const Entry& object, std::vector<Bar>& bars) {
  const analysis::StepView view(run, object.ended);
  const std::vector<Holder> dangling = analysis::danglingPointers(view, object);
  for (Bar& bar : bars) {
    if (!bar.holder.isOwner() || bar.from >= object.ended || bar.to <= object.ended) continue;
    if (std::ranges::count(dangling, bar.holder.address, &Holder::address) == 0 || isInDestructor(view, bar.holder))
      bar.to = object.ended;
  }
}

}  // namespace

std::vector<CountChange> countChangesOf(const Analysis& run, const Entry& object, StepNumber until) {
  if (object.counter == 0) return {};
  std::vector<CountChange> changes = run.ledger.countChangesOf(object.counter);
  while (!changes.empty() && (changes.back().step > until || changes.back().step >= object.ended)) changes.pop_back();
  return changes;
}

std::vector<Bar> barsOf(const Analysis& run, const Entry& object, StepNumber until) {
  std::vector<Bar> bars = joinedHolds(run, object, until);
  const bool isComplete = attributeChanges(run, object, until, bars);
  sortBy(bars, &Bar::from);
  const bool hasFinished = until == run.lastStep() && !run.recording.fault;
  // A class may count in its own way, so only a run that shows the harm can blame an owner.
  const Entry* counter = run.catalog.find(object.counter);
  const bool isHarmed = object.lost.step <= until || (counter != nullptr && counter->miscounted <= until);
  findMoves(bars, !isComplete || !isHarmed ? 0 : hasFinished ? until : until - std::min(until, kStepsOfMove));
  if (object.ended <= until) endWithObject(run, object, bars);
  return bars;
}

}  // namespace playground::lifetimes
