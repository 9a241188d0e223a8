#include "analysis/standing.h"

#include <algorithm>

#include "analysis/causes.h"

namespace playground::analysis {
namespace {

// A call that has just returned counts too: its pointer is destroyed only in the next step.
bool isUnderWay(const StepView& view, std::uint32_t call) {
  return call != 0 &&
         (view.facts().left.id == call || std::ranges::binary_search(view.memory().frames(), call, {}, &Frame::id));
}

bool destroys(const Frame& frame, const Holder& holder) {
  return frame.self == holder.address && frame.owner() == holder.shape && frame.is(ir::FunctionKind::Destructor);
}

// Whether the call in which it deleted the object is still under way.
bool isStillDeleting(const StepView& view, const Holder& holder, AllocationId id, StepNumber ended) {
  const auto asksAt = [&](const StepView& then) {
    const std::optional<PointerAction> owner = ownerDeleting(then, id);
    return owner && owner->pointer.address == holder.address &&
           isUnderWay(view, then.memory().frames()[owner->frame].id);
  };
  return ended == view.step() ? asksAt(view) : asksAt({view.run, ended});
}

// `ended` is the step in which what it points to does.
Relation relationOf(const StepView& view, const Holder& holder, AllocationId id, StepNumber ended) {
  const bool hasEnded = ended <= view.step();
  if (holder.smart == nullptr) return hasEnded ? Relation::Dangling : Relation::Raw;
  // The library's pointers give up their share first thing.
  if (holder.smart->isHomeMade ? destroys(view.facts().left, holder) : isInDestructor(view, holder))
    return Relation::LettingGo;
  if (holder.isWeak()) return Relation::Weak;
  if (!hasEnded) return Relation::Owning;
  return holder.smart->isHomeMade && isStillDeleting(view, holder, id, ended) ? Relation::LettingGo
                                                                              : Relation::Dangling;
}

// Where owners and count differ, finds the pointers whose operation has changed the count, or is about to.
void accountForOperations(const StepView& view, const Entry& counter, std::vector<Standing>& standings) {
  const std::vector<CountChange> changes = view.run.ledger.countChangesOf(counter.id);
  const auto next = std::ranges::upper_bound(changes, view.step(), {}, &CountChange::step);
  if (next == changes.begin() && (next == changes.end() || !isUnderWay(view, next->call))) return;
  std::int64_t unexplained = (next == changes.begin() ? 0 : next[-1].count) -
                             std::ranges::count(standings, Relation::Owning, &Standing::relation);

  for (auto change = changes.begin(); change != changes.end() && unexplained != 0; ++change) {
    if (!isUnderWay(view, change->call)) continue;
    const bool isPast = change < next;
    const bool adds = change == changes.begin() || change->count > change[-1].count;
    const SmartPointer by = change->by;
    if (isPast == adds && unexplained > 0) {
      standings.push_back(
          {{by.address, by.type->shape, by.type}, Relation::Owning, adds ? Transit::Arriving : Transit::Leaving});
      --unexplained;
    } else if (isPast != adds && unexplained < 0) {
      for (Standing& standing : standings) {
        if (standing.relation != Relation::Owning || standing.holder.address != by.address) continue;
        standing.relation = isPast ? Relation::LettingGo : Relation::Uncounted;
        ++unexplained;
      }
    }
  }
  // A `unique_ptr` is emptied only once the `shared_ptr` that takes over has its count.
  if (unexplained < 0 && changes[0].step == view.step()) {
    const std::vector<Holder> staying = view.run.ledger.holdersAt(counter.object, view.step() + 1);
    for (Standing& standing : standings) {
      const bool isSole = standing.holder.isOwner() && standing.holder.smart->ownership == Ownership::Sole;
      if (isSole && std::ranges::count(staying, standing.holder.address, &Holder::address) == 0)
        standing.relation = Relation::LettingGo;
    }
  }
  const bool isBeingMade = counter.kind == EntryKind::CountedObject && next == changes.begin() + 1;
  if (unexplained > 0 && isBeingMade && counter.ended > view.step()) standings.push_back({{}, Relation::Owning});
}

}  // namespace

bool isInDestructor(const StepView& view, const Holder& holder) {
  const auto destroysIt = [&](const Frame& frame) { return destroys(frame, holder); };
  const std::vector<Frame>& frames = view.memory().frames();
  return destroysIt(view.facts().left) || std::any_of(frames.rbegin(), frames.rend(), destroysIt);
}

AllocationId objectOf(const StepView& view, const Holder& holder) {
  return allocationOf(readPointer(view.memory(), *holder.smart, holder.address).target);
}

std::vector<Holder> holdersOf(const StepView& view, const Entry& entry, bool isOfCounter) {
  std::vector<Holder> holders = view.run.ledger.holdersAt(entry.id, view.step());
  if (isOfCounter && entry.hasObject()) std::erase_if(holders, [](const Holder& one) { return one.smart == nullptr; });
  if (isOfCounter || entry.counter == entry.id) return holders;
  for (const Holder& sharer : view.run.ledger.holdersAt(entry.counter, view.step())) {
    if (!ownsByCounter(sharer)) continue;
    const bool isAmongThem = !sharer.smart->isTargetInCounter && objectOf(view, sharer) == entry.id;
    if (!isAmongThem) holders.push_back(sharer);
  }
  return holders;
}

std::vector<Holder> danglingPointers(const StepView& view, const Entry& object) {
  std::vector<Holder> holders = view.run.ledger.holdersAt(object.id, view.step());
  std::erase_if(holders, [&](const Holder& holder) {
    return relationOf(view, holder, object.id, object.ended) != Relation::Dangling;
  });
  return holders;
}

std::vector<Standing> standingsOf(const StepView& view, const Entry& entry, bool isOfCounter) {
  const std::uint32_t freed = view.run.allocation(entry.id).freedStep;
  const StepNumber ended = !isOfCounter ? entry.ended : freed == kNever ? kNever : freed + 1;
  std::vector<Standing> standings;
  for (const Holder& holder : holdersOf(view, entry, isOfCounter))
    standings.push_back({holder, relationOf(view, holder, entry.id, ended)});
  const Entry* counter = isOfCounter ? &entry : view.run.catalog.find(entry.counter);
  if (counter != nullptr && ended > view.step()) accountForOperations(view, *counter, standings);
  return standings;
}

}  // namespace playground::analysis
