#include "narration/access_stories.h"

#include "analysis/containers.h"
#include "analysis/routes.h"
#include "blame/bounds.h"
#include "blame/misuse.h"
#include "narration/cause_stories.h"
#include "narration/container_stories.h"

namespace playground::narration {
namespace {

using blame::HopKind;

std::string attempt(const Fault& fault, const Route& route) {
  const bool isField = !route.field.empty() && fault.access != Access::Call;
  return say("Then this tried to {} {}.", verbFor(fault.access), isField ? say("its `{}`", route.field) : "it");
}

// ---- Null

void noteFirstNull(Story& story, const Hop& hop) {
  const History& history = story.history();
  const blame::Viewpoint author = history.authorOf(hop.at);
  if (hop.kind == HopKind::Returned)
    return story.note(history.momentOf(hop.at), say("{} returned null here.", nameOfCall(story, *author.call)));
  if (hop.kind == HopKind::This) return story.noteAt(hop.at, "The call on null was made here.");
  const std::string name = story.nameAt(hop.place, hop.at);
  const ir::Function* library = author.entered != nullptr ? author.entered->function : nullptr;
  if (hop.kind == HopKind::MovedFrom) {
    story.noteAt(hop.at, say("{} was moved from here, which left it null.", name));
    return story.remedy(say("use the pointer that it was moved into, or use {} before the move.", name));
  }
  if (library != nullptr && library->identifier == "lock") {
    story.noteAt(hop.at, say("`lock` found no object here, so {} was null.", name));
    return story.remedy(
        "test what `lock()` returns before following it. If the object should still be there, it needs an owner until "
        "then.");
  }
  const bool isFromStart = author.call->isOnPartAt(hop.place) && isConstructor(*author.call->function);
  story.note(momentOfHop(history, hop), say(hop.kind == HopKind::Passed ? "{} was passed as null here."
                                            : isFromStart               ? "{} started out null, here."
                                                                        : "{} became null here.",
                                            name));
  if (isFromStart) story.noteAside(history.momentOf(author.call->begin), "That object was made here.");
}

// Where it began, the latest field that passed it on, and the pointer that was followed.
void noteNulls(Story& story, const Trail& trail) {
  const Analysis& run = story.view().run;
  std::vector<const Hop*> shown;
  bool hasField = false;
  const Hop* first = nullptr;
  for (const Hop& hop : trail.hops) {
    if (hop.place != 0 && !isNamed(run, hop)) continue;
    // What a constructor was passed is told as the member's first value.
    if (first != nullptr && hop.kind == HopKind::Passed && story.history().callAt(hop.at).isOnPartAt(first->place) &&
        isConstructor(*story.history().callAt(hop.at).function) && &hop == &trail.hops.back())
      break;
    first = &hop;
    const bool isField = hop.place != 0 && !blame::isPlainVariable(run, hop.place);
    if (shown.empty() || (isField && !hasField)) shown.push_back(&hop);
    hasField |= isField;
  }
  if (first == nullptr) return;
  noteFirstNull(story, *first);
  for (const Hop* hop : shown) {
    const auto source = std::find_if(hop + 1, first + 1, [&](const Hop& one) { return isNamed(run, one); });
    if (hop == first) continue;
    if (hop->kind == HopKind::This) story.noteAt(hop->at, "The call on null was made here.");
    if (hop->place == 0) continue;
    const std::string from = source > first ? "" : say(" from {}", story.nameAt(source->place, hop->at));
    story.note(momentOfHop(story.history(), *hop), say("{} {} that null{} here.", story.nameAt(hop->place, hop->at),
                                                       hop->kind == HopKind::Passed ? "was passed" : "took", from));
  }
}

// ---- An object that has ended

void tellKeptByOwner(Story& story, const Hop& keeper, SmartPointer deleter) {
  const std::string name = story.nameAt(keeper.place, keeper.at);
  if (!deleter) return story.remedy(say("remove the deletion. {} owns the object, and deletes it by itself.", name));
  const SmartPointer owner = story.view().run.pointers.around(keeper.place);
  if (deleter.type->ownership == Ownership::Sole && owner.type->ownership == Ownership::Sole &&
      deleter.address != owner.address)
    story.remedy(
        "make only one of them from the raw address. Move that one if the object is to change hands, or share it "
        "through `shared_ptr`s.");
}

void tellReference(Story& story, const Fault& fault, const Hop& keeper) {
  const History& history = story.history();
  const ir::Local* local = history.originAt(keeper.at).local;
  if (local == nullptr) local = history.run.site(history.run.allocation(allocationOf(keeper.place)).origin).local;
  if (local == nullptr || local->kind != ir::LocalKind::Variable || fault.access == Access::Write) return;
  story.remedy(
      say("`{}` is only a reference, and kept nothing alive. Declare it without the `&`, so that it is a copy.",
          local->name));
  const ir::Function* function = history.authorOf(keeper.at).call->function;
  story.propose({say("Make `{}` a copy", local->name), blame::dropReference(story.sources(), *function, *local)});
}

// For when no classic cause fits. Each remedy rests on what kind of pointer was left behind.
void tellKeeper(Story& story, const Fault& fault, const blame::Ending& ending, const Hop& keeper,
                SmartPointer deleter) {
  const History& history = story.history();
  const Analysis& run = history.run;
  const bool isDeletion = fault.kind == FaultKind::DoubleDelete;
  if (keeper.kind == HopKind::This) {
    const blame::Call& running = history.callAt(keeper.at + 1);
    if (running.is(ir::FunctionKind::Destructor) || isDeletion || !running.wasOpenAt(ending.begin)) return;
    return story.remedy(
        say("{} was still running when its own object was deleted. Make the deletion its last act, or first copy what "
            "it needs into local variables.",
            nameOfCall(story, running)));
  }
  if (keeper.place == 0) return;
  const SmartPointer smart = run.pointers.around(keeper.place);
  if (smart) {
    if (!smart.type->isHomeMade && smart.type->ownership != Ownership::Weak) tellKeptByOwner(story, keeper, deleter);
    return;
  }
  if (deleter && deleter.type->isHomeMade && !blame::isPlainVariable(run, keeper.place)) return;
  if (isDeletion) {
    if (deleter && !deleter.type->isHomeMade)
      story.remedy("remove this deletion. The smart pointer owned the object, and has deleted it.");
    return;
  }
  const ir::Shape* shape = shapeAt(run, keeper.place);
  const std::string name = story.nameAt(keeper.place, keeper.at);
  if (shape != nullptr && shape->kind == ir::ShapeKind::Reference && blame::isOnlyOfPart(history, keeper)) {
    tellReference(story, fault, keeper);
  } else if (deleter && blame::isPlainVariable(run, keeper.place) && isNamed(run, keeper)) {
    story.remedy(
        say("{} is not an owner, so it did not keep the object alive. Keep an owner for as long as it is used.", name));
  } else if (!deleter && fault.access == Access::Read && blame::isUsedRightAfter(history, ending.begin)) {
    story.remedy(
        say("read it before it is deleted: move line {} further down, or first save what is needed in a variable.",
            story.sources().line(history.siteAt(ending.begin).span)));
  }
}

void tellEndedVariable(Story& story, const Fault& fault) {
  const History& history = story.history();
  const AllocationId id = allocationOf(fault.address);
  const Allocation& variable = history.run.allocation(id);
  const ir::Local* local = history.run.site(variable.origin).local;
  const bool isTemporary = local != nullptr && local->kind == ir::LocalKind::Temporary;
  const Trail trail = trailOfAccess(history, history.end(), id);
  const Hop* keeper = trail.keeperAt(history.endOfStep(variable.freedStep + 1));
  if (keeper != nullptr) noteCopies(story, trail, *keeper, "it");
  story.note({variable.freedStep + 1, variable.freedAt},
             isTemporary ? "It ended here, with the statement that made it." : "It ended here, with its scope.");
  if (keeper == nullptr) return;
  const std::string name = nameOfAllocation(story.view(), id);
  const ir::Shape* holder = history.run.allocation(allocationOf(keeper->place)).shape;
  if (keeper->kind == HopKind::Returned) {
    story.remedy(say("have {} return the value itself, not a pointer or a reference to {}.",
                     nameOfCall(story, history.callAt(keeper->at)), name));
  } else if (holder != nullptr && std::ranges::any_of(pathTo(*holder, offsetOf(keeper->place)),
                                                      [](const Part& part) { return part.shape->isLambda; })) {
    story.remedy(say("the lambda outlived {}, so capture what it needs by value.", name));
  } else if (isNamed(history.run, *keeper)) {
    story.remedy(say("{} outlived {}. Keep a copy of the value instead, or a variable that lives as long.",
                     story.nameAt(keeper->place, keeper->at), name));
  }
}

}  // namespace

void tellNullDereference(const StepView& view, const Fault& fault, Story& story) {
  const Route route = routeOf(view, fault);
  const std::string pointer = nameOfRoute(view, route);
  const std::string subject = pointer.empty() ? "A pointer used here" : pointer;
  if (fault.access == Access::Call) {
    story.headline(say("{} is null, so no function can be called through it.", subject));
  } else if (route.field.empty()) {
    story.headline(say("{} is null, so there is nothing to {}.", subject, verbFor(fault.access)));
  } else {
    story.headline(say("{} is null, so it has no `{}` to {}.", subject, route.field, verbFor(fault.access)));
  }
  const History& history = story.history();
  const Trail trail = trailOfAccess(history, history.end(), 0);
  noteNulls(story, trail);
  bool isExplained = tellIdle(story, {.stale = trail.hops}, history.end());
  for (const Hop& hop : trail.hops)
    isExplained = isExplained || tellBrokenInverse(story, allocationOf(hop.place), history.end());
  if (!isExplained) {
    const Hop followed = trail.hops.empty() ? Hop{} : trail.hops[0];
    noteGuard(story, guardOf(history, history.end(), followed.place, followed.at));
  }
  story.noteHere(pointer.empty() ? "It was followed here." : say("{} was followed here.", pointer));
}

void tellStalePointer(const Fault& fault, Story& story) {
  const History& history = story.history();
  const AllocationId id = allocationOf(fault.address);
  const std::optional<blame::Ending> ending = endingOf(history, id);
  story.noteCreation(id);
  if (!ending) return;
  const Trail used = trailOfAccess(history, history.end(), id);
  const Hop* keeper = used.keeperAt(ending->done);
  const bool isKeeperNamed = keeper != nullptr && isNamed(history.run, *keeper);
  const bool isReference = isKeeperNamed && shapeAt(history.run, keeper->place)->kind == ir::ShapeKind::Reference;
  const std::string sequel = !isKeeperNamed
                                 ? ""
                                 : say(isReference ? " {} still referred into it." : " {} still pointed to it.",
                                       capitalized(story.nameAt(keeper->place, ending->done)));
  const SmartPointer deleter = noteDeletion(story, id, *ending, sequel);

  if (const SecondCounter* second = history.run.catalog.secondCounterOf(id);
      second != nullptr && !story.isExplained()) {
    story.note(second->made, "It was given a second counter here.");
    return story.remedy("make only one owner from the raw address, and every other by copying an owner.");
  }
  if (tellSelfAssignment(story, ending->begin) || tellSharedByCopy(story, *ending, used) || keeper == nullptr) return;
  noteCopies(story, used, *keeper, "it");
  const blame::Call* operation = history.operationAt(ending->begin);
  const Position soonAfter = std::min(operation != nullptr ? operation->end : kNever, history.end());
  if (story.isExplained() || tellIdle(story, {.stale = used.hops}, soonAfter) ||
      tellBrokenInverse(story, id, ending->begin))
    return;
  if (const std::optional<Hop> given = blame::missedChance(history, *keeper, *ending)) {
    story.noteAt(given->at, say("{} was given it, but left it in {}.", nameOfCall(story, history.callAt(given->at)),
                                story.nameAt(keeper->place, ending->done)));
  }
  tellKeeper(story, fault, *ending, *keeper, deleter);
}

void tellUseAfterEnd(const StepView& view, const Fault& fault, Story& story) {
  const AllocationId id = allocationOf(fault.address);
  const Allocation& allocation = view.run.allocation(id);
  const Entry* entry = view.run.catalog.find(id);
  if (entry != nullptr && entry->kind == EntryKind::Storage) return tellStaleElement(view, fault, story);
  const Route route = routeOf(view, fault);
  const std::string pointer = nameOfRoute(view, route);
  const auto headline = [&](const std::string& what, const char* fate) {
    story.headline(pointer.empty() ? say("This uses {}, which {}.", what, fate)
                                   : say("{} leads to {}, which {}.", pointer, what, fate));
  };
  const bool hasEnded = entry != nullptr ? entry->ended != kNever : allocation.freedStep != kNever;
  if (!hasEnded) {
    headline(nameOfPlace(view, fault.address), "has already been destroyed");
    story.noteCreation(id);
    story.note(removalOf(view, fault.address),
               "That part of it was destroyed here. Its memory is still there, but holds no object.");
    noteCalls(story, story.history().end());
  } else if (allocation.isHeap()) {
    headline(nameOfAllocation(view, id), "was already deleted");
    tellStalePointer(fault, story);
  } else {
    headline(nameOfAllocation(view, id), "no longer exists");
    story.noteCreation(id);
    tellEndedVariable(story, fault);
  }
  story.noteHere(attempt(fault, route));
}

void tellUninitializedRead(const StepView& view, const Fault& fault, Story& story) {
  const History& history = story.history();
  const AllocationId id = allocationOf(fault.address);
  const std::string name = nameOfPlace(view, fault.address);
  story.headline(say("{} is read before it has been given a value.", name));
  story.noteCreation(id);
  story.noteHere("Then this tried to read it.");
  const Hop unset{.place = fault.address};
  const std::optional<Position> made = history.last(EventKind::Allocate, id);
  if ((made && tellSelfAssignment(story, *made)) || tellIdle(story, {.stale = {&unset, 1}}, history.end())) return;

  const Allocation& home = view.run.allocation(id);
  if (home.shape == nullptr) return;
  const Part part = pathTo(*home.shape, offsetOf(fault.address)).back();
  if (const std::optional<Position> copied = history.lastWrite(fault.address, history.end())) {
    story.noteAt(*copied, "This copied it from something that had no value either.");
  } else if (part.field != nullptr) {
    const blame::Call* constructor = blame::constructorOf(history, fault.address);
    const Name field = part.field->name;
    if (constructor == nullptr || !constructor->isUsers()) {
      story.noteDefinition(part.field->span, say("`{}` has no first value, and no constructor gave it one.", field));
      return story.remedy(say("set `{}` before it is read, or give it a first value in its declaration.", field));
    }
    const bool isRunning = constructor->end == kNever;
    story.note({history.momentOf(constructor->begin).step, history.at(constructor->begin).origin},
               say(isRunning ? "This constructor had not yet set `{}`." : "This constructor did not set `{}`.", field));
    story.noteDefinition(part.field->span, "Nor does its declaration give it a value.");
    story.remedy(
        say(isRunning
                ? "set `{}` before the constructor uses it. Members are initialised in the order of their declarations."
                : "give `{}` a value in that constructor, or in its declaration.",
            field));
  } else if (isArray(home) || part.shape != home.shape) {
    if (const std::optional<Position> write = history.last(EventKind::Write, id)) {
      story.noteAt(*write,
                   say("The latest change to {} was here. Nothing had set {}.", nameOfAllocation(view, id), name));
    }
    noteIngredients(story, blame::indexOfFault(history), history.end());
  } else {
    story.remedy(say("give {} a value before this line.", name));
  }
}

}  // namespace playground::narration
