// An access through null.
#include "analysis/routes.h"
#include "blame/misuse.h"
#include "narration/access_stories.h"
#include "narration/cause_stories.h"

namespace playground::narration {
namespace {

void noteFirstNull(Story& story, const Hop& hop) {
  const History& history = story.history();
  const blame::Viewpoint author = history.authorOf(hop.at);
  if (hop.kind == HopKind::Returned) {
    noteLastTest(story, *author.call);
    return story.noteAt(hop.at, say("{} returned null here.", nameOfCall(story, *author.call)));
  }
  if (hop.kind == HopKind::This) return story.noteAt(hop.at, "The call on null was made here.");
  const std::string name = story.nameAt(hop.place, hop.at);
  const ir::Function* library = author.entered != nullptr ? author.entered->function : nullptr;
  if (hop.kind == HopKind::MovedFrom) {
    story.noteAt(hop.at, say("{} was moved from here, which left it null.", name));
    // A function that has returned may well have meant to leave it empty.
    if (author.call->end == kNever)
      story.remedy(say("use the pointer that it was moved into, or use {} before the move.", name));
    return;
  }
  if (library != nullptr && library->identifier == "operator[]") {
    story.noteAt(hop.at, say("There was no {}, so `[]` added that entry here, as null.", name));
    return story.remedy("look a key up with `find` or `count`, which add nothing, before you use its entry.");
  }
  const bool isMember = author.call->isOnPartAt(hop.place) && isConstructor(*author.call->function);
  const bool isFromStart = isMember || (library != nullptr && isConstructor(*library));
  story.note(momentOfHop(history, hop), say(hop.kind == HopKind::Passed ? "{} was passed as null here."
                                            : isFromStart               ? "{} started out null, here."
                                                                        : "{} became null here.",
                                            name));
  if (isMember) story.noteAside(history.momentOf(author.call->begin), "That object was made here.");
}

// The null is what `lock()` gave.
bool tellFailedLock(Story& story, const Trail& trail) {
  const History& history = story.history();
  const blame::Call* lock = nullptr;
  for (const Hop& hop : trail.hops) {
    const blame::Call* library = history.authorOf(hop.at).entered;
    if (library != nullptr && library->function->identifier == "lock") lock = library;
  }
  if (lock == nullptr) return false;
  const Pointer weak = blame::addressFieldOf(history.run, lock->self);
  const AllocationId object = allocationOf(history.pointerAt(weak, lock->begin));
  const std::string name = story.nameAt(weak, lock->begin);
  if (const std::optional<blame::Ending> ending = endingOf(history, object)) {
    story.noteCreation(object);
    noteDeletion(story, object, *ending, say(" {} only watched it.", capitalized(name)));
  }
  story.noteAt(lock->begin, say("`lock` found no object behind {} here, and gave null.", name));
  story.remedy(
      "test what `lock()` returns before following it. If the object should still be there, it needs an owner until "
      "then.");
  return true;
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
    const bool isResult = hop.kind == HopKind::Returned && !hasField && shown.size() < 2;
    if (shown.empty() || isResult || (isField && !hasField)) shown.push_back(&hop);
    hasField |= isField;
  }
  if (first == nullptr) return;
  noteFirstNull(story, *first);
  for (const Hop* hop : shown) {
    const auto source = std::find_if(hop + 1, first + 1, [&](const Hop& one) { return isNamed(run, one); });
    if (hop == first) continue;
    if (hop->kind == HopKind::This) story.noteAt(hop->at, "The call on null was made here.");
    if (hop->kind == HopKind::Returned)
      story.noteAt(hop->at, say("{} returned that null here.", nameOfCall(story, story.history().callAt(hop->at))));
    if (hop->place == 0) continue;
    const bool isDirect = source <= first && hop[1].kind != HopKind::Returned;
    const std::string from = isDirect ? say(" from {}", story.nameAt(source->place, hop->at)) : "";
    story.note(momentOfHop(story.history(), *hop), say("{} {} that null{} here.", story.nameAt(hop->place, hop->at),
                                                       hop->kind == HopKind::Passed ? "was passed" : "took", from));
  }
}

// What the function that followed it did, or did not do, about it.
void noteWayToUse(Story& story, const Hop& followed) {
  const History& history = story.history();
  const std::optional<blame::Guard> guard = guardOf(history, history.end(), followed.place, followed.at);
  const blame::Call& user = *history.authorOf(history.end()).call;
  if (followed.place != 0 && blame::isTestedTooLate(history, followed.place)) {
    return story.remedy(
        say("put the test of {} first. A condition is worked out from left to right, so this one follows the pointer "
            "before it tests it.",
            story.nameAt(followed.place, history.end())));
  }
  if (guard && guard->isOfPlace) {
    // The advice to add a test would mislead.
    story.remedy("");
  } else if (followed.kind == HopKind::Passed) {
    const ir::Function& function = *history.callAt(followed.at).function;
    story.noteAt(followed.at, say("`{}` used it without testing it for null.", function.identifier));
  } else if (followed.place != 0 && followed.at < user.begin && user.isUsers() && !user.function->isMain) {
    story.note(momentOfEntry(history, user), say("{} was already null when {} began.",
                                                 story.nameAt(followed.place, followed.at), nameOfCall(story, user)));
  }
  noteGuard(story, guard ? guard : nearestGuardOf(history, history.end()));
}

const ir::Shape* targetTypeAt(const Analysis& run, Pointer place) {
  const SmartPointer smart = run.pointers.around(place);
  const ir::Shape* pointer = smart ? smart.type->target.shape : shapeAt(run, place);
  return pointer != nullptr ? pointer->target : nullptr;
}

}  // namespace

void tellNullDereference(const StepView& view, const Fault& fault, Story& story) {
  const Route route = routeOf(view, fault);
  const History& history = story.history();
  const Trail trail = trailOfAccess(history, history.end(), 0);
  const std::string pointer = nameOfFollowed(story, route, 0);
  const std::string subject = pointer.empty() ? "A pointer used here" : pointer;
  if (fault.access == Access::Call) {
    story.headline(say("{} is null, so no function can be called through it.", subject));
  } else if (route.field.empty()) {
    story.headline(say("{} is null, so there is nothing to {}.", subject, verbFor(fault.access)));
  } else {
    story.headline(say("{} is null, so it has no `{}` to {}.", subject, route.field, verbFor(fault.access)));
  }
  if (!tellFailedLock(story, trail)) noteNulls(story, trail);
  bool isExplained = tellIdle(story, {.stale = trail.hops}, history.end());
  for (const Hop& hop : trail.hops)
    isExplained = isExplained || tellBrokenInverse(story, allocationOf(hop.place), history.end());
  const Hop followed = trail.hops.empty() ? Hop{} : trail.hops[0];
  isExplained =
      isExplained || (!story.hasRemedy() && tellEarlierLoss(story, targetTypeAt(history.run, followed.place)));
  if (!isExplained) noteWayToUse(story, followed);
  story.noteHere(pointer.empty() ? "It was followed here." : say("{} was followed here.", pointer));
  if (!isExplained && followed.kind != HopKind::Passed && followed.kind != HopKind::This) noteCaller(story);
}

}  // namespace playground::narration
