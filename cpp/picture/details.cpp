#include "picture/details.h"

#include <algorithm>

#include "analysis/containers.h"
#include "narration/names.h"
#include "narration/narrator.h"
#include "narration/wording.h"
#include "picture/boxes.h"
#include "program/roles.h"

namespace playground::picture {
namespace {

constexpr std::ptrdiff_t kChangesEachWay = 20;

// A vector that grows has each element twice for a while, and the picture shows only the storage that it points to.
const char* storageRemark(const replay::Memory& memory, Pointer element) {
  const analysis::Container owner = analysis::ownerOfStorage(memory, element);
  if (owner.shape == nullptr || owner.shape->role != role::kSequence) return "";
  const AllocationId drawn =
      allocationOf(memory.pointerAt(owner.address + replay::partWithRole(*owner.shape, role::kBegin)->offset));
  if (drawn == allocationOf(element)) return "";
  return drawn < allocationOf(element) ? " in the new storage" : " in the old storage";
}

void addOwners(const analysis::StepView& view, const analysis::Entry& entry, bool isCounter, ObjectDetails& details) {
  for (const auto& [holder, relation, transit] : standingsOf(view, entry, isCounter)) {
    const std::string name = holder.address == 0 ? "make_shared"
                                                 : narration::nameOfPlace(view, holder.address, holder.shape) +
                                                       storageRemark(view.memory(), holder.address);
    details.owners.push_back({narration::withoutBackticks(name), relation, transit});
  }
  if (isCounter && entry.hasObject()) return;
  // `this` is in no memory, so the ledger does not have it.
  for (const replay::Frame& frame : view.memory().frames()) {
    if (allocationOf(frame.self) != entry.id || !replay::belongsToUser(frame.function)) continue;
    details.owners.push_back({narration::say("this in {}", frame.function->name),
                              entry.ended <= view.step() ? analysis::Relation::Dangling : analysis::Relation::Raw});
  }
}

// The changes nearest to the view's step, and the two ends of the rest.
void addHistory(AllocationId counter, analysis::StepView& view, ObjectDetails& details) {
  const std::vector<analysis::CountChange> changes = view.run.ledger.countChangesOf(counter);
  const auto next = std::ranges::upper_bound(changes, view.step(), {}, &analysis::CountChange::step);
  const auto first = next - std::min(kChangesEachWay, next - changes.begin());
  const auto end = next + std::min(kChangesEachWay, changes.end() - next);
  if (first != changes.begin())
    details.earlier = {static_cast<std::uint32_t>(first - changes.begin()), changes.front().step, first[-1].step};
  if (end != changes.end())
    details.later = {static_cast<std::uint32_t>(changes.end() - end), end->step, changes.back().step};
  for (const analysis::CountChange& change : std::span(first, end)) {
    view.seek(change.step);
    narration::StepSummary summary = narration::narrate(view, {});
    if (view.run.timeline.isEndOfSnippet(view.facts().event.site)) summary.span = {};
    details.history.push_back({std::move(summary), change.count});
  }
}

}  // namespace

std::optional<ObjectDetails> detailsOf(const analysis::Analysis& run, BoxId box, StepNumber step) {
  const analysis::Entry* entry = box.kind != BoxKind::Frame ? run.catalog.find(box.number) : nullptr;
  if (entry == nullptr) return std::nullopt;
  analysis::StepView view(run, step);
  const bool isCounter = box.kind == BoxKind::Counter;
  ObjectDetails details{.title = isCounter ? counterTitle(view, *entry) : narration::titleOf(run, entry->id)};
  addOwners(view, *entry, isCounter, details);
  if (const AllocationId counter = isCounter ? entry->id : entry->counter) addHistory(counter, view, details);
  return details;
}

}  // namespace playground::picture
