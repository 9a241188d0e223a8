#include "lifetimes/keepers.h"

#include <algorithm>
#include <unordered_map>

namespace playground::lifetimes {
namespace {

using namespace analysis;
using Numbers = std::unordered_map<Pointer, std::uint32_t, AddressHash>;

constexpr int kDeepestStorage = 64;

// The variable or object that a pointer lies in, perhaps as an element of one of its containers.
AllocationId hostOf(const StepView& view, Pointer address) {
  for (int depth = 0; depth < kDeepestStorage; ++depth) {
    const Entry* entry = view.run.catalog.find(allocationOf(address));
    if (entry == nullptr || entry->kind != EntryKind::Storage) break;
    const Block* storage = view.memory().find(entry->id);
    const bool isLeftBehind = entry->isOrphan && entry->lost.step <= view.step();
    if (storage == nullptr || isLeftBehind || !view.memory().isLive(storage->container)) break;
    address = storage->container;
  }
  return allocationOf(address);
}

// Breadth first from one object, against the pointers.
class Search {
 public:
  struct Found {
    AllocationId block;
    Holder link;              // in that block
    std::uint32_t leadsTo;    // in `found`
    std::uint32_t owner = 0;  // in `found`: the host of one of its own owners
  };

  Search(const StepView& view, AllocationId start, bool followsRaw) : view_(view), followsRaw_(followsRaw) {
    for (const Frame& frame : view.memory().frames()) atWork_.emplace(frame.self, 0);
    atWork_.emplace(view.facts().left.self, 0);
    found.push_back({start, {}, 0});
    indices_.emplace(start, 0);
    for (std::uint32_t at = 0; at < found.size() && !variable; ++at) visit(at);
  }

  [[nodiscard]] std::vector<Holder> linksFrom(Found step) const {
    std::vector<Holder> links;
    for (; step.link.address != 0; step = found[step.leadsTo]) links.push_back(step.link);
    return links;
  }

  std::vector<Found> found;
  std::optional<Found> variable;
  std::optional<Found> closing;  // the link in the start that closes the shortest cycle through it
  std::optional<Found> beingMade;
  std::vector<Found> unowned;

 private:
  // A count's history is long to read, and matters only while one of the owners is in the middle of an operation.
  [[nodiscard]] std::vector<Holder> keepersOf(const Entry& entry) const {
    std::vector<Holder> keepers;
    bool isSettled = true;
    for (const Holder& holder : holdersOf(view_, entry, entry.kind == EntryKind::Counter)) {
      if (followsRaw_ ? holder.isWeak() : !holder.isOwner()) continue;
      keepers.push_back(holder);
      isSettled = isSettled && !atWork_.contains(holder.address);
    }
    if (followsRaw_ || (isSettled && !keepers.empty())) return keepers;
    keepers.clear();
    for (const Standing& standing : standingsOf(view_, entry, entry.kind == EntryKind::Counter)) {
      if (standing.relation == Relation::Owning) keepers.push_back(standing.holder);
    }
    return keepers;
  }

  void visit(std::uint32_t at) {
    const Entry* entry = view_.run.catalog.find(found[at].block);
    const std::vector<Holder> keepers = entry != nullptr ? keepersOf(*entry) : std::vector<Holder>();
    if (keepers.empty()) unowned.push_back(found[at]);
    for (const Holder& keeper : keepers) {
      if (keeper.address == 0) {
        if (!beingMade) beingMade = found[at];
        continue;
      }
      const Found next{hostOf(view_, keeper.address), keeper, at};
      const AllocationKind kind = view_.run.allocation(next.block).kind;
      if (kind == AllocationKind::Local || kind == AllocationKind::Global) {
        // The oldest is the one that is likely to stay.
        if (!variable || isLibraryLocal(view_.run.recording, variable->link.address)) variable = next;
        continue;
      }
      if (next.block == found[0].block && !closing) closing = next;
      const auto [known, isNew] = indices_.emplace(next.block, found.size());
      found[at].owner = known->second;
      if (isNew) found.push_back(next);
    }
  }

  const StepView& view_;
  bool followsRaw_;
  Numbers atWork_;
  Numbers indices_;
};

}  // namespace

bool isBeingDestroyed(const StepView& view, AllocationId object) {
  const ir::Shape* shape = view.run.catalog.objectIn(object).shape;
  const auto destroysIt = [&](const Frame& frame) {
    return allocationOf(frame.self) == object && frame.owner() == shape && frame.is(ir::FunctionKind::Destructor);
  };
  return destroysIt(view.facts().left) || std::ranges::any_of(view.memory().frames(), destroysIt);
}

Chain chainOfOwners(const StepView& view, AllocationId object) {
  const Search search(view, object, false);
  const auto from = [&](Source source, const Search::Found& start) {
    return Chain{source, start.block, search.linksFrom(start)};
  };
  if (search.variable) return from(Source::Variable, *search.variable);
  if (search.beingMade) return from(Source::Maker, *search.beingMade);
  for (const Search::Found& top : search.unowned) {
    const Entry* entry = view.run.catalog.find(top.block);
    const bool isLost = entry != nullptr && entry->lost.step <= view.step();
    if (!isLost && !isBeingDestroyed(view, top.block)) return from(Source::Unowned, top);
  }
  if (search.closing) return {Source::Cycle, object, {}, search.linksFrom(*search.closing)};
  if (!search.unowned.empty()) return from(Source::Unowned, search.unowned[0]);

  // All that was found has an owner, so going from owner to owner must come round.
  std::vector<std::uint8_t> isPassed(search.found.size());
  std::uint32_t at = 0;
  while (std::exchange(isPassed[at], 1) == 0) at = search.found[at].owner;
  Chain chain = from(Source::Cycle, search.found[at]);
  const Search around(view, chain.origin, false);
  chain.cycle = around.linksFrom(*around.closing);
  return chain;
}

std::vector<Holder> chainOfPointers(const StepView& view, AllocationId object) {
  const Search search(view, object, true);
  return search.variable ? search.linksFrom(*search.variable) : std::vector<Holder>();
}

}  // namespace playground::lifetimes
