#include "blame/inverse_links.h"

#include <algorithm>

namespace playground::blame {
namespace {

constexpr std::size_t kMostNeighbours = 24;
constexpr std::size_t kMostLinksOfNode = 4;

// The objects around one, as they were linked at one moment.
class Neighbourhood {
 public:
  Neighbourhood(const History& history, AllocationId centre, Position now)
      : history_(history), centre_(centre), now_(now), step_(history.momentOf(now).step) {
    const Part object = history.run.catalog.objectIn(centre);
    shape_ = object.shape;
    if (shape_ != nullptr) links_ = linksOf(history.run, *shape_);
    if (links_.size() < 2 || links_.size() > kMostLinksOfNode) return;
    add(centre);
    for (const Hold& hold : history.run.ledger.holdsOn(centre)) add(allocationOf(hold.address));
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
      for (const Part& link : links_) add(allocationOf(read(nodes_[i], link)));
    }
  }

  [[nodiscard]] std::optional<BrokenInverse> findBreak() const {
    std::optional<BrokenInverse> earliest;
    for (const Part& link : links_) {
      for (const Part& back : links_) {
        const std::optional<BrokenInverse> found = &link != &back ? breakOf(link, back) : std::nullopt;
        if (found && (!earliest || found->at < earliest->at)) earliest = found;
      }
    }
    return earliest;
  }

 private:
  void add(AllocationId id) {
    const Entry* entry = history_.run.catalog.find(id);
    if (entry == nullptr || !entry->hasObject() || nodes_.size() == kMostNeighbours) return;
    const Part object = history_.run.catalog.objectIn(id);
    const Pointer node = makePointer(id) + object.offset;
    const bool isLive = entry->first <= step_ && step_ <= entry->ended;
    if (isLive && object.shape == shape_ && !has(node)) nodes_.push_back(node);
  }

  [[nodiscard]] bool has(Pointer node) const { return std::ranges::count(nodes_, node) > 0; }
  [[nodiscard]] Pointer read(Pointer node, const Part& link) const {
    return history_.pointerAt(node + link.offset, now_);
  }

  [[nodiscard]] std::optional<BrokenInverse> breakOf(const Part& link, const Part& back) const {
    int kept = 0;
    int broken = 0;
    std::optional<BrokenInverse> found;
    for (const Pointer from : nodes_) {
      const Pointer to = read(from, link);
      if (!has(to)) continue;
      const Pointer stale = read(to, back);
      // In a tree, the way back is the inverse of either child.
      const auto leadsBack = [&](const Part& other) { return &other != &link && read(to, other) == from; };
      if (std::ranges::any_of(links_, leadsBack)) {
        kept += stale == from ? 1 : 0;
        continue;
      }
      ++broken;
      const Position at = *history_.lastWrite(from + link.offset, now_);
      const bool isLeftOver = history_.lastWrite(to + back.offset, now_) < at;
      const bool involves =
          allocationOf(from) == centre_ || allocationOf(to) == centre_ || allocationOf(stale) == centre_;
      if (isLeftOver && involves && (!found || at < found->at))
        found = {from + link.offset, to + back.offset, from, to, stale, link.field, back.field, at};
    }
    return kept > 0 && kept >= broken ? found : std::nullopt;
  }

  const History& history_;
  AllocationId centre_;
  Position now_;
  StepNumber step_;
  const ir::Shape* shape_ = nullptr;
  std::vector<Part> links_;
  std::vector<Pointer> nodes_;
};

}  // namespace

std::optional<BrokenInverse> findBrokenInverse(const History& history, AllocationId object, Position position) {
  // Within an operation the links are rightly out of step for a while.
  const Call* operation = history.operationAt(position);
  if (operation == nullptr || history.run.catalog.find(object) == nullptr) return std::nullopt;
  std::optional<BrokenInverse> found = Neighbourhood(history, object, operation->begin).findBreak();
  return found && history.operationAt(found->at) != nullptr ? found : std::nullopt;
}

std::vector<Part> linksOf(const Analysis& run, const ir::Shape& shape) {
  std::vector<Part> links;
  for (Part member : membersOf(shape)) {
    const PointerClass* smart = run.pointers.find(member.shape);
    const ir::Shape& address = smart != nullptr ? *smart->target.shape : *member.shape;
    if (smart != nullptr) member.offset += smart->target.offset;
    const bool isDirect = smart == nullptr || !smart->isTargetInCounter;
    if (isDirect && address.kind == ir::ShapeKind::Pointer && address.target == &shape) links.push_back(member);
  }
  return links;
}

bool keepsOwnLinks(const Analysis& run, const ir::Shape* shape) {
  return shape != nullptr && shape->destructor != nullptr && shape->destructor->origin == ir::Origin::User &&
         linksOf(run, *shape).size() > 1;
}

}  // namespace playground::blame
