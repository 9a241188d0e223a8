#include "narration/container_stories.h"

#include "analysis/containers.h"
#include "analysis/routes.h"
#include "blame/bounds.h"
#include "blame/inverse_links.h"
#include "narration/history_notes.h"

namespace playground::narration {
namespace {

constexpr const char* kEraseInLoop =
    "go on with the iterator that `erase` returns. It is already at the next element, so use `++` only in a turn that "
    "erases nothing.";

std::string containerName(const StepView& view, const Container& container) {
  return container.shape != nullptr ? nameOfContainer(view, container.address) : "its container";
}

void tellChangeInLoop(const std::string& container, const char* change, bool hasGrown, Story& story) {
  story.headline(say("This loop is still going through {}, which has {} meanwhile.", container, change));
  story.advise(
      "A range-based `for` keeps an iterator to its place, and another to the end. Adding or removing elements does "
      "not update them.");
  story.remedy(hasGrown ? "collect the new elements apart and add them after the loop, or count with an "
                          "index."
                        : say("use `std::erase_if`; or write the loop with an iterator, and {}", kEraseInLoop));
}

}  // namespace

void tellStaleElement(const StepView& view, const Fault& fault, Story& story) {
  const AllocationId id = allocationOf(fault.address);
  const bool isFreed = !view.memory().isLive(fault.address);
  const Container container = containerOf(view.memory(), fault.address);
  const std::string name = containerName(view, container);
  const bool hasMoved = hasMovedFrom(view.memory(), container, fault.address);
  if (isFreed && hasMoved) {
    story.noteCreation(id);
    const Allocation& storage = view.run.allocation(id);
    const ir::Node* call = view.run.site(storage.freedAt).node;
    const bool isNamed = call != nullptr && call->op == ir::Op::Call && !call->function->span.isUser();
    story.note({storage.freedStep + 1, storage.freedAt}, isNamed
                                                             ? say("`{}` freed it here.", call->function->identifier)
                                                             : "It was freed here, with its container.");
  } else if (isFreed) {
    const Allocation& node = view.run.allocation(id);
    story.note({node.madeStep + 1, node.madeAt}, "That element was added here.");
    story.note({node.freedStep + 1, node.freedAt},
               container.exists ? "That element was removed here." : "That element was freed here.");
  } else {
    story.note(removalOf(view, fault.address),
               say(hasMoved ? "{} moved its characters here." : "{} shrank here.", name));
  }
  const Trail trail = trailOfAccess(story.history(), story.history().end(), id);
  const auto taken = std::ranges::find_if(trail.hops, [&](const Hop& hop) { return isNamed(view.run, hop); });
  if (taken != trail.hops.end() && story.history().momentOf(taken->at).step > view.run.allocation(id).madeStep + 1)
    story.note(momentOfHop(story.history(), *taken), say("{} was set here.", story.nameAt(taken->place, taken->at)));
  story.noteHere(fault.access == Access::Advance ? "Then this tried to go on from there."
                                                 : say("Then this tried to {} what was there.", verbFor(fault.access)));

  const std::string pointer = nameOfRoute(view, routeOf(view, fault));
  const std::string subject = pointer.empty() ? "This" : pointer;
  if (!container.exists) {
    story.headline(say("{} refers into a string or container that no longer exists.", subject));
    story.remedy("keep the container for as long as its contents are used, or take a copy of them.");
  } else if (isByRangeFor(view, fault)) {
    tellChangeInLoop(name, hasMoved ? "moved to other storage" : "lost an element", hasMoved, story);
  } else if (hasMoved) {
    story.headline(say("{} refers into the old storage of {}, which has since been {}.", subject, name,
                       isFreed ? "freed" : "given up"));
    story.advise(
        "A vector or string gives up its storage when it outgrows it, and may when it is assigned to. References, "
        "pointers and iterators to the elements are left behind.");
    if (blame::keepsOwnLinks(view.run, view.run.allocation(id).shape)) return;
    story.remedy(
        "keep an index instead, or take the reference after the change. Before growth, `reserve` can make "
        "enough room.");
  } else {
    story.headline(say("{} refers to {} that has been removed from {}.", subject,
                       container.isText() ? "a character" : "an element", name));
    story.remedy(fault.access == Access::Advance
                     ? kEraseInLoop
                     : say("take a copy before removing the element. In a loop, {}", kEraseInLoop));
  }
}

void tellInvalidIterator(const StepView& view, const Fault& fault, Story& story) {
  const bool hasGrown = fault.kind == FaultKind::IteratorAfterInsertion;
  const char* change = hasGrown ? "gained an element" : "lost an element";
  const std::string name = containerName(view, ownerOfStorage(view.memory(), fault.address));
  story.note({fault.causeStep + 1, fault.causeSite}, say("{} {} here.", name, change));
  story.noteHere("Then this used an iterator from before that.");
  if (isByRangeFor(view, fault)) return tellChangeInLoop(name, change, hasGrown, story);
  story.headline(
      say("This iterator is no longer valid: since it was made, {} has {} at or before its place.", name, change));
  story.advise("It stays at the same position while the elements move, so it may skip one or meet one twice.");
  story.remedy(hasGrown ? "take the iterator again after the change, or keep an index."
                        : say("take the iterator again after the change. In a loop, {}", kEraseInLoop));
}

void tellPastTheEnd(const StepView& view, const Fault& fault, Story& story) {
  const Container container = containerOf(view.memory(), fault.address);
  const std::string size =
      container.shape == nullptr
          ? ""
          : say(", which has {}", counted(elementsOf(view.memory(), *container.shape, container.address),
                                          container.isText() ? "character" : "element"));
  story.headline(say("This goes past the end of {}{}.", containerName(view, container), size));
  const History& history = story.history();
  const ir::Node* index = indexOfFault(history);
  noteIngredients(story, index, history.end());
  noteGuard(story, guardOfIndex(history, index));
  if (index != nullptr) return;
  story.remedy(fault.access == Access::Write
                   ? "stop before `end()`. To add elements, use `push_back` or `back_inserter`, or `resize` first."
                   : "stop before `end()`. A search that finds nothing returns `end()`, so test for that first.");
}

}  // namespace playground::narration
