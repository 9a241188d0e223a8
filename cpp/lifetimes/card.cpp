#include "lifetimes/card.h"

#include <algorithm>
#include <map>

#include "analysis/containers.h"
#include "lifetimes/why_alive.h"
#include "narration/names.h"
#include "narration/wording.h"
#include "picture/boxes.h"
#include "program/roles.h"

namespace playground::lifetimes {
namespace {

// A vector that grows has each element twice for a while, and the picture shows only the storage that it points to.
const char* storageRemark(const replay::Memory& memory, Pointer element) {
  const analysis::Container owner = analysis::ownerOfStorage(memory, element);
  if (owner.shape == nullptr || owner.shape->role != role::kSequence) return "";
  const AllocationId drawn =
      allocationOf(memory.pointerAt(owner.address + replay::partWithRole(*owner.shape, role::kBegin)->offset));
  if (drawn == allocationOf(element)) return "";
  return drawn < allocationOf(element) ? " in the new storage" : " in the old storage";
}

// A parameter is often named as its argument is. The card's owners are those of `standings`, in their order.
void tellNamesakesApart(const analysis::StepView& view, const std::vector<analysis::Standing>& standings, Card& card) {
  std::map<std::string, std::uint32_t> uses;
  for (const Owner& owner : card.owners) ++uses[owner.name];
  for (std::size_t index = 0; index < standings.size(); ++index) {
    std::string& name = card.owners[index].name;
    const std::string call = uses[name] > 1 ? narration::nameOfCallHolding(view, standings[index].holder.address) : "";
    if (!call.empty()) name += " in " + call;
  }
}

void addOwners(const analysis::StepView& view, const analysis::Entry& entry, bool isCounter, Card& card) {
  const auto standings = standingsOf(view, entry, isCounter);
  for (const auto& [holder, relation, transit] : standings) {
    const std::string name = holder.address == 0 ? "make_shared"
                                                 : narration::nameOfPlace(view, holder.address, holder.shape) +
                                                       storageRemark(view.memory(), holder.address);
    card.owners.push_back({narration::withoutBackticks(name), relation, transit});
  }
  tellNamesakesApart(view, standings, card);
  if (isCounter && entry.hasObject()) return;
  // `this` is in no memory, so the ledger does not have it.
  for (const replay::Frame& frame : view.memory().frames()) {
    if (allocationOf(frame.self) != entry.id || !replay::belongsToUser(frame.function)) continue;
    card.owners.push_back({narration::say("this in {}", frame.function->name),
                           entry.ended <= view.step() ? analysis::Relation::Dangling : analysis::Relation::Raw});
  }
}

// An object that never has an owner has only its other pointers to go by.
void addChanges(const Chart& chart, const Entry& object, StepNumber step, Card& card) {
  const auto consider = [&](StepNumber change) {
    if (change > chart.options.until || change == step) return;
    if (change > step) {
      card.nextChange = std::min(card.nextChange, change);
    } else if (card.previousChange == kNever || change > card.previousChange) {
      card.previousChange = change;
    }
  };
  consider(object.first);
  consider(object.ended);
  const bool hasOwners = std::ranges::any_of(chart.bars(), [](const Bar& bar) { return bar.holder.isOwner(); });
  for (const Bar& bar : chart.bars()) {
    if (bar.holder.isOwner() != hasOwners) continue;
    consider(bar.from);
    consider(bar.to);
  }
}

}  // namespace

AllocationId objectOfBox(const Analysis& run, narration::BoxId box) {
  const Entry* entry = box.kind != narration::BoxKind::Frame ? run.catalog.find(box.number) : nullptr;
  return entry == nullptr ? 0 : box.kind == narration::BoxKind::Counter ? entry->object : entry->id;
}

std::optional<Card> cardOf(const Analysis& run, const Chart& chart, narration::BoxId box, StepNumber step) {
  const Entry* entry = box.kind != narration::BoxKind::Frame ? run.catalog.find(box.number) : nullptr;
  if (entry == nullptr || entry->first > chart.options.until) return std::nullopt;
  const analysis::StepView view(run, step);
  const bool isCounter = box.kind == narration::BoxKind::Counter;
  Card card{.title = isCounter ? picture::counterTitle(view, *entry) : narration::titleOf(run, entry->id)};
  addOwners(view, *entry, isCounter, card);
  const Entry* object = run.catalog.find(chart.options.selected);
  if (object == nullptr || !hasLane(*object, chart.options.until)) return card;
  card.object = narration::titleOf(run, object->id);
  card.isAlive = object->first <= view.step() && view.step() < object->ended;
  card.why = tellWhyAlive(view, *object);
  addChanges(chart, *object, view.step(), card);
  return card;
}

}  // namespace playground::lifetimes
