#include "blame/loss.h"

#include <algorithm>

#include "blame/inverse_links.h"
#include "blame/misuse.h"
#include "source/function_ref.h"

namespace playground::blame {
namespace {

constexpr std::size_t kMostOfFamily = 500;

struct FamilyHold {
  Hold hold;
  AllocationId object = 0;
};

bool isOn(const History& history, const Hold& hold, AllocationId object) {
  return allocationOf(history.pointerAt(hold.address, history.endOfStep(hold.began.step))) == object;
}

// The student's innermost class around a place, through any containers.
void findHolder(const StepView& view, LostHold& lost) {
  const Memory& memory = view.memory();
  for (Pointer at = lost.place; memory.find(allocationOf(at)) != nullptr;
       at = memory.find(allocationOf(at))->container) {
    const ir::Shape* whole = memory.allocationAt(at).shape;
    if (whole == nullptr) return;
    lost.holder = at;
    for (const Part& part : pathTo(*whole, offsetOf(at))) {
      if (part.shape->kind != ir::ShapeKind::Class || !part.shape->span.isUser()) continue;
      lost.holder = makePointer(allocationOf(at)) + part.offset;
      lost.holderType = part.shape;
    }
    if (lost.holderType != nullptr) return;
  }
}

// The latest call on the holder that is a constructor or its destructor.
const Call* latestSpecialCall(const History& history, const LostHold& lost) {
  const StepNumber made = history.run.allocation(allocationOf(lost.holder)).madeStep;
  for (std::size_t i = history.latestCall(history.endOfStep(lost.ended.step)); i > 0; --i) {
    const Call& call = history.calls()[i];
    if (call.begin < history.endOfStep(made)) break;
    const bool isSpecial = call.is(ir::FunctionKind::Destructor) || isConstructor(*call.function);
    if (isSpecial && call.self == lost.holder && call.owner() == lost.holderType) return &call;
  }
  return nullptr;
}

bool linksTo(const History& history, AllocationId id, Pointer target, Position now) {
  const Part object = history.run.catalog.objectIn(id);
  return object.shape != nullptr && std::ranges::any_of(linksOf(history.run, *object.shape), [&](const Part& link) {
           return history.pointerAt(makePointer(id) + object.offset + link.offset, now) == target;
         });
}

void describeEnd(const History& history, LostHold& lost) {
  const Analysis& run = history.run;
  const Allocation& home = run.allocation(allocationOf(lost.place));
  if (home.freedStep != kNever && home.freedStep < lost.ended.step) lost.ended.site = home.freedAt;
  if (home.kind == AllocationKind::Local && home.freedStep != kNever)
    lost.ended = {std::min(home.freedStep + 1, run.lastStep()), home.freedAt};
  if (lost.isVariable) return;

  lost.parting = Parting::HolderEnded;
  findHolder(StepView(run, lost.set.at < history.end() ? history.momentOf(lost.set.at).step : 0), lost);
  if (allocationOf(lost.holder) != allocationOf(lost.place)) {
    const Call* edit = history.authorOf(lost.endedAt).entered;
    const bool isByDestructor = edit == nullptr || edit->is(ir::FunctionKind::Destructor);
    if (!isByDestructor && edit->owner() != nullptr && isContainer(*edit->owner())) lost.parting = Parting::Removed;
  }
  const Call* call = lost.holderType != nullptr ? latestSpecialCall(history, lost) : nullptr;
  // An array of pointers has no destructor, but the one that frees it answers for what they lead to.
  if (const Call* open = history.authorOf(lost.endedAt).call;
      lost.holderType == nullptr && open->is(ir::FunctionKind::Destructor))
    call = open;
  if (call == nullptr || call->end == kNever || lost.parting == Parting::Removed) return;
  if (isConstructor(*call->function) && history.at(call->end).kind == EventKind::Unwind) {
    lost.parting = Parting::NeverFinished;
    lost.endedAt = call->end;
  } else if (call->is(ir::FunctionKind::Destructor) && call->isUsers()) {
    lost.destructor = call;
    lost.freedOthers = freesAny(history, *call, run.allocation(lost.object).shape);
  }
}

std::optional<LostHold> describe(const History& history, const FamilyHold& found) {
  const Hold& hold = found.hold;
  const Position after = history.endOfStep(hold.ended);
  // The write that put it there, and the one that took it away, if any did.
  std::optional<Position> write = history.lastWrite(hold.address, after);
  std::optional<Position> overwrite;
  while (write && allocationOf(history.pointerAt(hold.address, *write + 1)) != found.object) {
    overwrite = write;
    write = history.lastWrite(hold.address, *write);
  }
  const Trail trail = write ? trailOfPlace(history, hold.address, ir::Scalar::Pointer, *write + 1) : Trail{};
  if (trail.hops.empty()) return std::nullopt;

  LostHold lost{.place = hold.address, .object = found.object, .set = trail.hops[0]};
  lost.isVariable = isPlainVariable(history.run, hold.address);
  lost.endedAt = overwrite.value_or(recordedStep(history.run.recording, hold.ended).event);
  lost.ended = history.momentOf(lost.endedAt);
  if (!overwrite) {
    describeEnd(history, lost);
    return lost;
  }
  const Trail next = trailOfPlace(history, hold.address, ir::Scalar::Pointer, *overwrite + 1);
  const bool isShifted = !next.hops.empty() && next.hops[0].kind == HopKind::Shuffled;
  lost.parting = isShifted ? Parting::Removed : Parting::Overwritten;
  if (isShifted) findHolder(StepView(history.run, lost.ended.step), lost);
  lost.replacement = history.pointerAt(hold.address, *overwrite + 1);
  lost.isBypass =
      std::ranges::any_of(next.hops, [&](const Hop& hop) { return allocationOf(hop.place) == found.object; });
  return lost;
}

// Not if it only handed over to the link that outlasted it, or moved on along the structure as a `tail` does.
bool mightHaveKept(const History& history, const LostHold& cut, const LostHold& link) {
  if (history.operationAt(cut.endedAt) == history.operationAt(link.set.at)) return false;
  if (cut.parting != Parting::Overwritten)
    return cut.parting == Parting::HolderEnded && cut.holderType != link.holderType;
  const bool isInNode =
      history.run.allocation(allocationOf(cut.place)).shape == history.run.allocation(cut.object).shape;
  return isInNode || !linksTo(history, cut.object, cut.replacement, cut.endedAt);
}

const ir::Node* deleteBelow(const History& history, const LostHold& last) {
  const Site& end = history.run.site(last.ended.site);
  const ir::Local* local = history.run.site(history.run.allocation(allocationOf(last.place)).origin).local;
  const Call* call = history.authorOf(last.set.at).call;
  if (local == nullptr || !call->isUsers()) return nullptr;
  const bool isEarly = end.node != nullptr && (end.node->op != ir::Op::Block || history.lastThrow(last.endedAt + 1));
  const Span from = history.siteAt(last.set.at).span;
  return findNode(isEarly ? call->function->body : nullptr, [&](const ir::Node& node) {
    const auto isVariable = [&](const ir::Node& part) {
      return part.op == ir::Op::LocalAddress && part.local == local;
    };
    const auto isField = [](const ir::Node& part) { return part.op == ir::Op::Offset || part.op == ir::Op::Index; };
    return freedBy(&node) != nullptr && node.span.begin > from.begin && findNode(&node, isVariable) &&
           !findNode(&node, isField);
  });
}

// A throw after which the variable's call ran no further statement before the variable ended.
std::optional<Position> throwThatEnded(const History& history, const LostHold& last) {
  const std::optional<Position> thrown = history.lastThrow(last.endedAt + 1);
  if (!thrown || *thrown < last.set.at) return std::nullopt;
  if (last.parting == Parting::NeverFinished) return thrown;
  if (last.parting != Parting::ScopeEnd) return std::nullopt;
  const std::optional<Position> resumed = startOfStatement(history, {history.authorOf(last.set.at).call, last.endedAt});
  return resumed < thrown ? thrown : std::nullopt;
}

// A function that only looked at it, some time before it was lost, was not expected to free it.
std::optional<Handling> handlingOf(const History& history, AllocationId object, const LostHold& last,
                                   const std::optional<LostHold>& variable) {
  const std::optional<Handling> found = lastHandling(history, object, last.endedAt);
  if (!found || found->skippedDelete != nullptr) return found;
  if (last.parting == Parting::ScopeEnd) return freesAny(history, *found->call, nullptr) ? found : std::nullopt;
  const Call* operation = history.operationAt(last.endedAt);
  const Position lossBegan =
      operation != nullptr ? operation->begin : startOfStatement(history, history.authorOf(last.endedAt)).value_or(0);
  if (found->at > lossBegan) return found;
  // An array's element stays behind when its object is handed out.
  const bool wasHandedOut =
      variable && last.holderType == nullptr && !last.isVariable && found->call->wasOpenAt(variable->set.at) &&
      variable->set.at > last.set.at &&
      trailOfPlace(history, variable->place, ir::Scalar::Pointer, variable->set.at + 1).has(HopKind::Returned);
  return wasHandedOut ? found : std::nullopt;
}

}  // namespace

Loss lossOf(const History& history, const LeakGroup& group) {
  const Analysis& run = history.run;
  const AllocationId root = group.first->object;
  std::vector<AllocationId> family;
  for (const Leak& leak : run.aftermath.leaks) {
    if (leak.root == root && family.size() < kMostOfFamily) family.push_back(leak.object);
  }

  Loss loss;
  loss.isPointedTo = std::ranges::count(run.ledger.holdsOn(root), kNever, &Hold::ended) > 0;
  std::vector<FamilyHold> ended;
  for (const AllocationId object : family) {
    for (const Hold& hold : run.ledger.holdsOn(object)) {
      const bool isWithin = std::ranges::binary_search(family, allocationOf(hold.address));
      const SmartPointer smart = run.pointers.around(hold.address);
      const bool isWeak = smart && smart.type->ownership == Ownership::Weak;
      // What hangs from the root was lost with it, however its other pointers went.
      const bool isTelling = object == root || hold.ended >= group.first->lost.step;
      if (hold.ended != kNever && !isWithin && !isWeak && isTelling && !isLibraryLocal(run.recording, hold.address))
        ended.push_back({hold, object});
    }
  }

  const auto latestOf = [&](FunctionRef<bool(const Hold&)> isWanted) -> std::optional<LostHold> {
    const FamilyHold* latest = nullptr;
    for (const FamilyHold& one : ended) {
      // Of variables that end together, the first made goes last.
      if ((latest == nullptr || one.hold.ended >= latest->hold.ended) && isWanted(one.hold)) latest = &one;
    }
    return latest != nullptr ? describe(history, *latest) : std::nullopt;
  };
  const auto isLink = [&](const Hold& hold) { return !isPlainVariable(run, hold.address); };
  loss.last = latestOf([](const Hold&) { return true; });
  // A pointer further along, such as a `tail`, is no way to the root unless a link leads back. Nor is it the one to
  // name if both ended together.
  if (loss.last && loss.last->object != root) {
    const std::optional<LostHold> own = latestOf([&](const Hold& hold) { return isOn(history, hold, root); });
    if (own && (!loss.isPointedTo || own->ended.site == loss.last->ended.site)) loss.last = own;
  }
  loss.link = latestOf(isLink);
  if (loss.link && loss.link->parting != Parting::Overwritten) {
    const StepNumber set = loss.link->set.kind == HopKind::Shuffled ? 0 : history.momentOf(loss.link->set.at).step;
    loss.cut = latestOf([&](const Hold& hold) {
      return isLink(hold) && hold.address != loss.link->place && hold.ended > set &&
             run.allocation(allocationOf(hold.address)).kind != AllocationKind::Buffer;
    });
    // The first of them may have been cut off long before, and have been in reach only by the way back.
    if (!loss.cut && loss.link->object != root) {
      loss.cut = latestOf([&](const Hold& hold) {
        const bool isInNode = run.allocation(allocationOf(hold.address)).shape == run.allocation(root).shape;
        return isInNode && isOn(history, hold, root);
      });
    }
    if (loss.cut && !mightHaveKept(history, *loss.cut, *loss.link)) loss.cut.reset();
  }
  if (!loss.last) return loss;
  loss.handling = handlingOf(history, root, *loss.last, latestOf([&](const Hold& hold) { return !isLink(hold); }));
  if (const Call* home = history.authorOf(loss.last->set.at).call;
      loss.last->parting == Parting::ScopeEnd && home->end != kNever) {
    const bool givesAddress =
        home->function->result != nullptr && home->function->result->scalar == ir::Scalar::Pointer;
    if (givesAddress && allocationOf(history.at(home->end).value) == root) loss.returner = home;
  }
  loss.thrown = throwThatEnded(history, *loss.last);
  if (loss.last->parting == Parting::ScopeEnd && !loss.link) loss.skippedDelete = deleteBelow(history, *loss.last);
  return loss;
}

}  // namespace playground::blame
