// A pointer or reference that outlasted its object.
#include "analysis/containers.h"
#include "analysis/routes.h"
#include "blame/bounds.h"
#include "blame/handling.h"
#include "blame/inverse_links.h"
#include "blame/misuse.h"
#include "narration/access_stories.h"
#include "narration/cause_stories.h"
#include "narration/container_stories.h"
#include "program/roles.h"

namespace playground::narration {
namespace {

std::string attempt(const Fault& fault, const Route& route) {
  const bool isField = !route.field.empty() && fault.access != Access::Call;
  return say("Then this tried to {} {}.", verbFor(fault.access), isField ? say("its `{}`", route.field) : "it");
}

void tellKeptByOwner(Story& story, const Hop& keeper, SmartPointer deleter) {
  const std::string name = story.nameAt(keeper.place, keeper.at);
  if (!deleter) return story.remedy(say("remove the deletion. {} owns the object, and deletes it by itself.", name));
  const SmartPointer owner = story.view().run.pointers.around(keeper.place);
  if (deleter.type->ownership == Ownership::Sole && owner.type->ownership == Ownership::Sole &&
      deleter.address != owner.address)
    story.remedy(
        say("{} and {} each took themselves for its only owner. Make one from the raw address, and move that if the "
            "object is to change hands; or share it by copying a `shared_ptr`.",
            nameOf(story.view(), deleter), name));
}

void tellReference(Story& story, const Fault& fault, const Hop& keeper) {
  const History& history = story.history();
  const ir::Local* local = history.run.site(history.run.allocation(allocationOf(keeper.place)).origin).local;
  if (local == nullptr || local->kind != ir::LocalKind::Variable || fault.access == Access::Write) return;
  story.remedy(
      say("`{}` is only a reference, and kept nothing alive. Declare it without the `&`, so that it is a copy.",
          local->name));
  const ir::Function* function = history.authorOf(keeper.at).call->function;
  story.propose({say("Make `{}` a copy", local->name), blame::dropReference(story.sources(), *function, *local)});
}

// Returns whether one function deleted it and then went on to use it.
bool tellReadTooLate(Story& story, const Fault& fault, const blame::Ending& ending) {
  const History& history = story.history();
  const Site& deletion = history.siteAt(ending.begin);
  if (blame::freedBy(deletion.node) == nullptr) return false;
  const Pointer pointer = ending.through.hops.empty() ? 0 : ending.through.hops[0].place;
  const bool movesOn = pointer != 0 && blame::isMovingOn(history, pointer);
  if (!blame::isUsedRightAfter(history, ending.begin) && !(movesOn && blame::isNextStatement(history, ending.begin)))
    return false;
  if (fault.access != Access::Read) return true;
  // Further down, the same words would delete whatever the pointer has moved on to.
  const bool returns = statementAt(history, history.authorOf(history.end()))->op == ir::Op::Return;
  const bool canMove = pointer != 0 && !movesOn && !returns && history.lastWrite(pointer, history.end()) < ending.begin;
  story.remedy(
      say(canMove ? "read it before it is deleted: move {} further down, or first save what is needed in a variable."
                  : "read it before it is deleted: save what is needed in a variable before {}, and use that here.",
          story.sources().lineInWords(deletion.span)));
  return true;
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
  if (blame::isByRealloc(history, ending))
    return story.remedy("from then on, use only the address that `realloc` returns.");
  if (isDeletion) {
    if (deleter && !deleter.type->isHomeMade)
      story.remedy("remove this deletion. The smart pointer owned the object, and has deleted it.");
    if (!deleter && blame::isUsedRightAfter(history, ending.begin))
      story.remedy("both lines free the same object, so keep only one of them, or have the other free something else.");
    return;
  }
  const ir::Shape* shape = shapeAt(run, keeper.place);
  const std::string name = story.nameAt(keeper.place, keeper.at);
  if (shape != nullptr && shape->kind == ir::ShapeKind::Reference && blame::isOnlyOfPart(history, keeper)) {
    tellReference(story, fault, keeper);
  } else if (!tellReadTooLate(story, fault, ending) && deleter && blame::isPlainVariable(run, keeper.place) &&
             isNamed(run, keeper)) {
    story.remedy(
        say("{} is not an owner, so it did not keep the object alive. Keep an owner for as long as it is used.", name));
  }
}

// What else bears on a link that was left behind: the call that might have changed it, and any second link to the
// object.
void noteOtherWays(Story& story, const blame::Ending& ending, const Trail& used, const Hop& keeper) {
  const History& history = story.history();
  const Analysis& run = history.run;
  const auto isLink = [&](const Hop& hop) { return isNamed(run, hop) && !blame::isPlainVariable(run, hop.place); };
  if (!isLink(keeper)) return;
  const std::string name = story.nameAt(keeper.place, ending.done);
  const AllocationId id = allocationOf(history.pointerAt(keeper.place, keeper.at + 1));
  if (const std::optional<Position> chance = blame::missedChance(history, keeper, ending)) {
    const blame::Call& call = history.callAt(*chance + 1);
    story.note(momentOfEntry(history, call),
               say("{} {}, but left {} pointing to it.", nameOfCall(story, call),
                   call.self != 0 && allocationOf(call.self) == id ? "ran" : "was given it", name));
  }
  const auto deleter = std::ranges::find_if(ending.through.hops, isLink);
  const auto earlier = std::find_if(&keeper + 1, used.hops.data() + used.hops.size(), isLink);
  const bool isFromItself = earlier != used.hops.data() + used.hops.size() && allocationOf(earlier->place) == id;
  const Hop* other = isFromItself ? earlier : deleter != ending.through.hops.end() ? &*deleter : nullptr;
  if (other == nullptr || other->place == keeper.place || other->kind == HopKind::Shuffled) return;
  story.noteAt(other->at, say("{} came to point to it here{}.", story.nameAt(other->place, other->at),
                              isFromItself            ? ", so that it pointed to itself"
                              : other->at > keeper.at ? " as well"
                                                      : ""));
}

// Why it was deleted, and why that pointer was used again: either may be the mistake.
void noteDecisions(Story& story, const blame::Ending& ending, const Hop& keeper) {
  const History& history = story.history();
  const Hop* source = ending.through.find(keeper.place);
  // An array's element stays behind when its object is handed out, so the mistake may be there.
  if (source != nullptr && isArray(history.run.allocation(allocationOf(keeper.place))) &&
      source != ending.through.hops.data() && isNamed(history.run, source[-1]) &&
      !history.authorOf(source[-1].at).call->wasOpenAt(ending.begin)) {
    story.note(momentOfHop(history, source[-1]),
               say("{} took that address from {} here.", story.nameAt(source[-1].place, source[-1].at),
                   story.nameAt(keeper.place, source[-1].at)));
  }
  const ir::Node* index = blame::indexOfFault(history);
  noteIngredients(story, index, history.end());
  noteGuard(story, index != nullptr ? guardOfIndex(history, index) : nearestGuardOf(history, ending.begin));
}

void tellEndedVariable(Story& story, const Fault& fault) {
  const History& history = story.history();
  const AllocationId id = allocationOf(fault.address);
  const Allocation& variable = history.run.allocation(id);
  const ir::Local* local = history.run.site(variable.origin).local;
  const bool isTemporary = local != nullptr && local->kind == ir::LocalKind::Temporary;
  const Trail trail = trailOfAccess(history, history.end(), id);
  const Hop* keeper = trail.keeperAt(history.endOfStep(variable.freedStep + 1));
  const std::string name = nameOfAllocation(story.view(), id);
  if (keeper != nullptr) noteCopies(story, trail, *keeper, "it");
  story.note({variable.freedStep + 1, variable.freedAt},
             say("{} ended here, with {}.", name, isTemporary ? "the statement that made it" : "its scope"));
  if (keeper == nullptr) return;
  const ir::Shape* holder = history.run.allocation(allocationOf(keeper->place)).shape;
  const blame::Call& taker = *history.authorOf(keeper->at).call;
  const std::vector<const ir::Local*> none;
  const auto& parameters = taker.isUsers() && local != nullptr ? taker.function->parameters : none;
  const auto parameter = std::ranges::find_if(parameters, [&](const ir::Local* one) {
    return one->shape->kind != ir::ShapeKind::Reference &&
           allocationOf(history.addressOf(*one, {&taker, keeper->at})) == id;
  });
  const bool isCaptured =
      holder != nullptr && std::ranges::any_of(pathTo(*holder, offsetOf(keeper->place)),
                                               [](const Part& part) { return part.shape->isLambda; });
  if (parameter != parameters.end() && keeper->kind != HopKind::Returned && !isCaptured) {
    const ir::Local& copy = **parameter;
    story.noteDefinition(copy.span, say("`{}` is a copy that lasts only for the call.", copy.name));
    story.remedy(say("take `{}` by reference, if the pointer is meant to lead to the caller's own.", copy.name));
    story.propose({say("Pass `{}` by reference", copy.name),
                   blame::passByReference(story.sources(), *taker.function, copy, false)});
  } else if (keeper->kind == HopKind::Returned) {
    story.remedy(say(
        variable.shape != nullptr && variable.shape->kind == ir::ShapeKind::Array
            ? "have {} return a `vector` or a `string`, or an array made with `new[]`, instead of a pointer into {}."
            : "have {} return the value itself, not a pointer or a reference to {}.",
        nameOfCall(story, history.callAt(keeper->at)), name));
  } else if (isCaptured) {
    story.remedy(
        say("the lambda outlived {}, so capture what it needs by value. To change that copy, it must be `mutable` too.",
            name));
  } else if (isNamed(history.run, *keeper) && !blame::keepsOwnLinks(history.run, variable.shape)) {
    story.remedy(say("{} outlived {}. Keep a copy of the value instead, or point to something that lives as long.",
                     story.nameAt(keeper->place, keeper->at), name));
  }
}

}  // namespace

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
  if (story.isExplained() || tellSelfAssignment(story, ending->begin) || tellSharedByCopy(story, *ending, used) ||
      keeper == nullptr)
    return;
  noteCopies(story, used, *keeper, "it");
  const blame::Call* operation = history.operationAt(ending->begin);
  const Position soonAfter = std::min(operation != nullptr ? operation->end : kNever, history.end());
  if (tellIdle(story, {.stale = used.hops}, soonAfter) || tellBrokenInverse(story, id, ending->begin)) return;
  noteOtherWays(story, *ending, used, *keeper);
  tellKeeper(story, fault, *ending, *keeper, deleter);
  if (!story.hasRemedy()) noteDecisions(story, *ending, *keeper);
}

void tellUseAfterEnd(const StepView& view, const Fault& fault, Story& story) {
  const AllocationId id = allocationOf(fault.address);
  const Allocation& allocation = view.run.allocation(id);
  const Entry* entry = view.run.catalog.find(id);
  if (entry != nullptr && entry->kind == EntryKind::Storage) return tellStaleElement(view, fault, story);
  const Route route = routeOf(view, fault);
  const std::string pointer = nameOfFollowed(story, route, id);
  const auto headline = [&](const std::string& what, const char* fate) {
    story.headline(pointer.empty() || pointer == what ? say("This uses {}, which {}.", what, fate)
                                                      : say("{} leads to {}, which {}.", pointer, what, fate));
  };
  const bool hasEnded = entry != nullptr ? entry->ended != kNever : allocation.freedStep != kNever;
  if (!hasEnded) {
    // A `variant` or an `optional` outlives what it held, and has no other name for that.
    const auto isWrapper = [](const Part& part) {
      return part.shape->role == role::kWrapper && part.shape->identifier != "array";
    };
    const bool wasHeld = allocation.shape != nullptr &&
                         std::ranges::any_of(pathTo(*allocation.shape, offsetOf(fault.address)), isWrapper);
    headline((wasHeld ? "an earlier value of " : "") + nameOfPlace(view, fault.address), "has already been destroyed");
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

}  // namespace playground::narration
