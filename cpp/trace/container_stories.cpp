#include "trace/container_stories.h"

#include "program/roles.h"
#include "trace/routes.h"
#include "trace/values.h"

namespace playground::trace {
namespace {

struct Container {
  const ir::Shape* shape = nullptr;  // null if it is not known
  Pointer address = 0;
  bool exists = false;
};

bool isText(const Container& container) { return container.shape != nullptr && container.shape->role == role::kText; }

// The one that has a field at `address`, unless it has ended.
Container containerAround(const Memory& memory, Pointer address) {
  const ir::Shape* whole = memory.allocationAt(address).shape;
  const std::optional<Part> part = whole != nullptr ? containerIn(*whole, offsetOf(address)) : std::nullopt;
  if (!part) return {};
  const Pointer start = makePointer(allocationOf(address), static_cast<std::int32_t>(part->offset));
  return memory.stateAt(start) == ByteState::Destroyed ? Container{} : Container{part->shape, start, true};
}

// The one that allocated the block in which `place` lies.
Container ownerOfStorage(const Memory& memory, Pointer place) {
  const Block* storage = memory.find(allocationOf(place));
  if (storage == nullptr) return {};
  const Container owner = containerAround(memory, storage->container);
  return owner.exists ? owner : Container{.exists = memory.isLive(place)};
}

// The one whose elements lie there. A short string's lie in the string itself, but a vector's room holds no string yet.
Container containerOf(const Memory& memory, Pointer place) {
  const Container around = containerAround(memory, place);
  const bool isBuiltString = isText(around) && memory.pointerAt(around.address) != 0;
  return isBuiltString ? around : ownerOfStorage(memory, place);
}

std::string nameOf(const Trace& trace, const Container& container) {
  return container.shape != nullptr ? trace.names.containerAt(container.address) : "its container";
}

// The latest time that those bytes were destroyed.
Moment removalOf(Trace& trace, Pointer place) {
  const StepNumber now = trace.replayer.step();
  Moment removal{};
  const Replayer::Observer observer = [&](const Event& event) {
    if (event.kind == EventKind::Destroy && place - event.address < event.size)
      removal = {trace.replayer.step(), event.site};
  };
  trace.replayer.seek(trace.memory().allocationAt(place).madeStep);
  while (trace.replayer.step() < now) trace.replayer.advance(observer);
  return removal;
}

void tellChangeInLoop(const std::string& container, const char* change, bool hasGrown, Story& story) {
  story.headline(say("This loop is still going through {}, which has {} meanwhile.", container, change));
  story.advise(
      "A range-based `for` keeps an iterator to its place, and another to the end. Adding or removing elements does "
      "not update them.");
  story.advise(hasGrown ? "What to do: collect the new elements apart and add them after the loop, or count with an "
                          "index."
                        : "What to do: use `std::erase_if`; or write the loop with an iterator, and go on with the one "
                          "that `erase` returns.");
}

}  // namespace

void tellStaleElement(Trace& trace, const Fault& fault, Story& story) {
  const AllocationId id = allocationOf(fault.address);
  const bool isFreed = !trace.memory().isLive(fault.address);
  const Container container = containerOf(trace.memory(), fault.address);
  const std::string name = nameOf(trace, container);
  // A string that outgrows its own bytes leaves them behind, as it would a buffer.
  const bool hasMoved = isFreed ? trace.memory().allocation(id).kind == AllocationKind::Buffer
                                : isText(container) && allocationOf(trace.memory().pointerAt(container.address)) != id;
  if (isFreed && hasMoved) {
    story.noteCreation(id);
    story.noteEnd(id);
  } else if (isFreed) {
    const Allocation& node = trace.memory().allocation(id);
    story.note({node.madeStep + 1, node.madeAt}, "That element was added here.");
    story.note({node.freedStep + 1, node.freedAt}, container.exists ? "It was removed here." : "It was freed here.");
  } else {
    story.note(removalOf(trace, fault.address),
               say(hasMoved ? "{} moved its characters here." : "{} shrank here.", name));
  }
  story.noteHere(fault.access == Access::Advance ? "Then this tried to go on from there."
                                                 : say("Then this tried to {} what was there.", verbFor(fault.access)));

  const std::string pointer = pointerName(trace, routeOf(trace, fault));
  const std::string subject = pointer.empty() ? "This" : pointer;
  if (!container.exists) {
    story.headline(say("{} refers into a string or container that no longer exists.", subject));
    story.advise("What to do: keep the container for as long as its contents are used, or take a copy of them.");
  } else if (isByRangeFor(trace, fault)) {
    tellChangeInLoop(name, hasMoved ? "moved to other storage" : "lost an element", hasMoved, story);
  } else if (hasMoved) {
    story.headline(say("{} refers into the old storage of {}, which has since been {}.", subject, name,
                       isFreed ? "freed" : "given up"));
    story.advise(
        "A vector or string gives up its storage when it outgrows it, and may when it is assigned to. References, "
        "pointers and iterators to the elements are left behind.");
    story.advise(
        "What to do: keep an index instead, or take the reference after the change. Before growth, `reserve` can make "
        "enough room.");
  } else {
    story.headline(say("{} refers to {} that has been removed from {}.", subject,
                       isText(container) ? "a character" : "an element", name));
    story.advise(
        "What to do: take a copy before removing the element. In a loop, go on with the iterator that `erase` "
        "returns.");
  }
}

void tellInvalidIterator(Trace& trace, const Fault& fault, Story& story) {
  const bool hasGrown = fault.kind == FaultKind::IteratorAfterInsertion;
  const char* change = hasGrown ? "gained an element" : "lost an element";
  const std::string name = nameOf(trace, ownerOfStorage(trace.memory(), fault.address));
  story.note({fault.causeStep + 1, fault.causeSite}, say("{} {} here.", name, change));
  story.noteHere("Then this used an iterator from before that.");
  if (isByRangeFor(trace, fault)) return tellChangeInLoop(name, change, hasGrown, story);
  story.headline(
      say("This iterator is no longer valid: since it was made, {} has {} at or before its place.", name, change));
  story.advise("It stays at the same position while the elements move, so it may skip one or meet one twice.");
  story.advise(hasGrown ? "What to do: take the iterator again after the change, or keep an index."
                        : "What to do: take the iterator again after the change. In a loop, go on with the one that "
                          "`erase` returns, which is already at the next element.");
}

void tellPastTheEnd(Trace& trace, const Fault& fault, Story& story) {
  const Container container = containerOf(trace.memory(), fault.address);
  const std::string size =
      container.shape == nullptr
          ? ""
          : say(", which has {}", counted(elementsOf(trace.memory(), *container.shape, container.address),
                                          isText(container) ? "character" : "element"));
  story.headline(say("This goes past the end of {}{}.", nameOf(trace, container), size));
  story.advise(
      "`end()` is already one past the last element. Any memory from there on holds no elements: `reserve` only adds "
      "room for later ones.");
  story.advise(
      fault.access == Access::Write
          ? "What to do: stop before `end()`. To add elements, use `push_back` or `back_inserter`, or `resize` first."
          : "What to do: stop before `end()`. A search that finds nothing returns `end()`, so test for that first.");
}

}  // namespace playground::trace
