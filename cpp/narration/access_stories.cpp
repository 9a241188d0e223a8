#include "narration/access_stories.h"

#include "analysis/routes.h"
#include "narration/container_stories.h"

namespace playground::narration {
namespace {

constexpr std::string_view kAnythingMayHappen =
    "Compiled normally, this program might crash, give nonsense or appear to work.";

std::string attempt(const Fault& fault, const Route& route) {
  const bool isField = !route.field.empty() && fault.access != Access::Call;
  return say("Then this tried to {} {}.", verbFor(fault.access), isField ? say("its `{}`", route.field) : "it");
}

void adviseOnDeleted(const StepView& view, AllocationId id, bool wasByOwner, const std::string& pointer, Story& story) {
  if (view.run.catalog.secondCounterOf(id) != nullptr) {
    story.advise("The object had two counters, and one of them reached 0 while the other still had owners.");
    return story.remedy("make every further owner by copying an existing one, never from the raw address.");
  }
  const Entry* entry = view.run.catalog.find(id);
  if (currentAction(view) || (entry != nullptr && entry->kind == EntryKind::Counter)) {
    story.advise(say("Something was deleted while a smart pointer still had a use for it. {}", kAnythingMayHappen));
    return story.remedy(
        "check that every copy adds to the count, and that the old object is let go only as the last act of an "
        "assignment.");
  }
  story.advise(say("Deleting an object does not change the pointers to it. {}", kAnythingMayHappen));
  const bool isHeldBySmartPointer = std::ranges::any_of(view.run.ledger.holdersAt(id, view.step()), &Holder::isOwner);
  const std::string it = pointer.empty() ? "this pointer" : pointer;
  if (isHeldBySmartPointer) {
    story.remedy(wasByOwner ? "the count reached 0 while an owner remained, so check that every owner is counted."
                            : "remove the `delete`. An object that a smart pointer owns is deleted by that pointer.");
  } else if (wasByOwner) {
    story.remedy(
        say("{} is not an owner, so it did not keep the object alive. Make it a smart pointer, or "
            "keep an owner for as long as it is used.",
            it));
  } else {
    story.remedy(
        say("finish with the object before the `delete`, or let smart pointers decide when it goes. "
            "Setting another pointer to `nullptr` does not change {}.",
            it));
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
  if (const std::optional<Nulling> nulling = nullingOf(view, route)) {
    const char* pattern =
        nulling->isByMove ? "`{}` was moved from here, which left it null." : "`{}` became null here.";
    story.note(nulling->at, say(pattern, nulling->variable->name));
  }
  if (route.isThis())
    story.note({view.step(), view.memory().frames().back().calledAt}, "The call on null was made here.");
  story.noteHere(pointer.empty() ? "It was followed here." : say("{} was followed here.", pointer));
  story.advise("C++ has no `NullPointerException`: compiled normally, this program would most likely crash.");
  story.remedy("test the pointer before following it, or make sure that it has an object by then.");
}

void tellUseAfterEnd(const StepView& view, const Fault& fault, Story& story) {
  const AllocationId id = allocationOf(fault.address);
  const Allocation& allocation = view.run.allocation(id);
  const Entry* entry = view.run.catalog.find(id);
  if (entry != nullptr && entry->kind == EntryKind::Storage) return tellStaleElement(view, fault, story);
  const Route route = routeOf(view, fault);
  const std::string pointer = nameOfRoute(view, route);
  const std::string object = nameOfAllocation(view, id);
  const auto headline = [&](const std::string& what, const char* fate) {
    story.headline(pointer.empty() ? say("This uses {}, which {}.", what, fate)
                                   : say("{} leads to {}, which {}.", pointer, what, fate));
  };
  story.noteCreation(id);
  const bool wasByOwner = story.noteEnd(id);
  story.noteHere(attempt(fault, route));

  const bool hasEnded = entry != nullptr ? entry->ended != kNever : allocation.freedStep != kNever;
  if (!hasEnded) {
    headline(nameOfPlace(view, fault.address), "has already been destroyed");
    story.advise("Its memory is still there, but its destructor has run, so there is no object in it.");
    story.remedy("use it before it is destroyed. Members are destroyed in the reverse order of their declarations.");
  } else if (allocation.isHeap()) {
    headline(object, "was already deleted");
    adviseOnDeleted(view, id, wasByOwner, pointer, story);
  } else {
    headline(object, "no longer exists");
    story.advise(
        say("A pointer or reference does not keep a local variable or a temporary alive. {}", kAnythingMayHappen));
    story.remedy("return or capture it by value, or put it on the heap with a smart pointer as its owner.");
  }
}

void tellOutOfBounds(const StepView& view, const Fault& fault, Story& story) {
  const AllocationId id = allocationOf(fault.address);
  const Allocation& allocation = view.run.allocation(id);
  const bool isPastStorage =
      fault.kind == FaultKind::OutOfBounds && allocation.kind == AllocationKind::Buffer && offsetOf(fault.address) >= 0;
  if (isPastStorage) return tellPastTheEnd(view, fault, story);
  const ir::Shape* element = allocation.shape;
  std::int64_t index = fault.number;
  std::int64_t length = fault.size;
  std::string array = nameOfAllocation(view, id);
  if (fault.kind == FaultKind::IndexOutOfBounds) {
    for (const Part& part : element == nullptr ? std::vector<Part>{} : pathTo(*element, offsetOf(fault.address))) {
      if (part.shape->target == fault.shape) array = nameOfPlace(view, fault.address, part.shape);
    }
  } else {
    if (element != nullptr && element->kind == ir::ShapeKind::Array && allocation.count() == 1)
      element = element->target;
    const std::int64_t size = element != nullptr ? std::max(element->size, 1U) : 1;
    const std::int64_t offset = offsetOf(fault.address);
    length = allocation.size / size;
    index = offset < 0 ? (offset - size + 1) / size : offset / size;
    const bool isSingle = length == 1 && element == allocation.shape && allocation.kind != AllocationKind::NewArray &&
                          allocation.kind != AllocationKind::Buffer;
    if (isSingle || (index >= 0 && index < length)) {
      story.headline(say("This tries to {} outside {}, which has {}.", verbFor(fault.access), array,
                         counted(allocation.size, "byte")));
      story.noteCreation(id);
      story.noteHere("This went outside it.");
      story.remedy("check any arithmetic on the pointer, and any cast to a type that is larger than the object.");
      return;
    }
  }
  story.headline(say("Index {} is outside {}, which has room for {}.", index, array, counted(length, "element")));
  story.noteCreation(id);
  story.noteHere(say("This asked for element {}.", index));
  story.advise(say("C++ does not check indices. {}", kAnythingMayHappen));
  story.remedy(length == 0 ? "make room before using an element."
                           : say("keep the index between 0 and {}.", length - 1));
}

void tellUninitializedRead(const StepView& view, const Fault& fault, Story& story) {
  const AllocationId id = allocationOf(fault.address);
  story.headline(say("{} is read before it has been given a value.", nameOfPlace(view, fault.address)));
  story.noteCreation(id);
  story.noteHere("Then this tried to read it.");
  story.advise(
      "Unlike Java, C++ does not set variables and fields to zero. They hold whatever was in that memory before.");
  story.remedy("give it a value where it is declared, or in every constructor.");
}

}  // namespace playground::narration
