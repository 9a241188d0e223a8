#include "picture/details.h"

#include <algorithm>

#include "narration/names.h"
#include "narration/narrator.h"
#include "narration/wording.h"
#include "picture/boxes.h"

namespace playground::picture {
namespace {

constexpr std::ptrdiff_t kChangesEachWay = 20;

ArrowKind relationOf(const analysis::Holder& holder, bool hasEnded) {
  if (holder.isWeak()) return ArrowKind::Weak;
  if (hasEnded) return ArrowKind::Dangling;
  return holder.isOwner() ? ArrowKind::Owning : ArrowKind::Raw;
}

// The changes nearest to the view's step.
std::vector<HistoryEntry> historyOf(AllocationId counter, analysis::StepView& view) {
  const std::vector<analysis::CountChange> changes = view.run.ledger.countChangesOf(counter);
  const auto next = std::ranges::upper_bound(changes, view.step(), {}, &analysis::CountChange::step);
  const std::span nearest(next - std::min(kChangesEachWay, next - changes.begin()),
                          next + std::min(kChangesEachWay, changes.end() - next));
  std::vector<HistoryEntry> history;
  for (const analysis::CountChange& change : nearest) {
    view.seek(change.step);
    history.push_back({narration::narrate(view, {}), change.count});
  }
  return history;
}

}  // namespace

std::optional<ObjectDetails> detailsOf(const analysis::Analysis& run, BoxId box, StepNumber step) {
  const analysis::Entry* entry = box.kind != BoxKind::Frame ? run.catalog.find(box.number) : nullptr;
  if (entry == nullptr) return std::nullopt;
  analysis::StepView view(run, step);
  const bool isCounter = box.kind == BoxKind::Counter;
  const bool hasEnded = isCounter ? !view.memory().isLive(makePointer(entry->id)) : entry->ended <= step;
  ObjectDetails details{.title = isCounter ? counterTitle(view, *entry) : narration::titleOf(run, entry->id)};
  for (const analysis::Holder& holder : run.ledger.holdersAt(entry->id, view.step())) {
    const std::string name = narration::nameOfPlace(view, holder.address, holder.shape);
    details.owners.push_back({narration::withoutBackticks(name), relationOf(holder, hasEnded)});
  }
  if (const AllocationId counter = isCounter ? entry->id : entry->counter) details.history = historyOf(counter, view);
  return details;
}

}  // namespace playground::picture
