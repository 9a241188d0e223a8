#include "trace/access_stories.h"

#include "trace/container_stories.h"
#include "trace/routes.h"

namespace playground::trace {
namespace {

constexpr std::string_view kAnythingMayHappen =
    "Compiled normally, this program might crash, give nonsense or appear to work.";

std::string attempt(const Fault& fault, const Route& route) {
  const bool isField = !route.field.empty() && fault.access != Access::Call;
  return say("Then this tried to {} {}.", verbFor(fault.access), isField ? say("its `{}`", route.field) : "it");
}

// If the pointer is a variable, finds the latest store to it.
void noteWhereNulled(Trace& trace, const Route& route, Story& story) {
  if (route.pointer == nullptr) return;
  const ir::Node* named = route.pointer->op == ir::Op::Load ? route.pointer->operands[0] : route.pointer;
  if (named->op != ir::Op::LocalAddress) return;
  const Memory& memory = trace.memory();
  Pointer address = 0;
  for (const Variable& variable : memory.state().variables) {
    if (variable.local == named->local) address = variable.address;
  }
  const PointerClass* smart = trace.pointers.find(named->local->shape);
  if (address == 0 || (smart == nullptr && named == route.pointer)) return;
  if (smart != nullptr) address += smart->isTargetInCounter ? smart->counter.offset : smart->target.offset;

  const StepNumber now = trace.replayer.step();
  Moment nulled{};
  bool wasMoved = false;
  const Replayer::Observer observer = [&](const Event& event) {
    if (event.kind != EventKind::Store || event.address != address) return;
    nulled = {trace.replayer.step(), event.site};
    const Frame& frame = memory.frames().back();
    wasMoved = smart != nullptr && frame.self != 0 && allocationOf(frame.self) != allocationOf(address);
  };
  trace.replayer.seek(memory.allocationAt(address).madeStep);
  while (trace.replayer.step() < now) trace.replayer.advance(observer);
  const char* pattern = wasMoved ? "{} was moved from here, which left it null." : "{} became null here.";
  story.note(nulled, say(pattern, code(named->local->name)));
}

void adviseOnDeleted(Trace& trace, AllocationId id, bool wasByOwner, const std::string& pointer, Story& story) {
  for (const SecondCounter& second : trace.catalog.secondCounters()) {
    if (second.object != id) continue;
    return story.advise(
        "The object had two counters, and one of them reached 0 while the other still had owners.\n\n"
        "What to do: make every further owner by copying an existing one, never from the raw address.");
  }
  const Entry* entry = trace.catalog.find(id);
  if (currentAction(trace) || (entry != nullptr && entry->kind == EntryKind::Counter)) {
    return story.advise(
        say("Something was deleted while a smart pointer still had a use for it. {}\n\n"
            "What to do: check that every copy adds to the count, and that the old object is let go "
            "only as the last act of an assignment.",
            kAnythingMayHappen));
  }
  story.advise(say("Deleting an object does not change the pointers to it. {}", kAnythingMayHappen));
  bool isHeldBySmartPointer = false;
  for (const Holder& holder : holdersOf(trace, id)) {
    isHeldBySmartPointer |= holder.smart != nullptr && holder.smart->ownership != Ownership::Weak;
  }
  const std::string it = pointer.empty() ? "this pointer" : pointer;
  if (isHeldBySmartPointer) {
    story.advise(
        wasByOwner
            ? "What to do: the count reached 0 while an owner remained, so check that every owner is counted."
            : "What to do: remove the `delete`. An object that a smart pointer owns is deleted by that pointer.");
  } else if (wasByOwner) {
    story.advise(
        say("What to do: {} is not an owner, so it did not keep the object alive. Make it a smart pointer, or "
            "keep an owner for as long as it is used.",
            it));
  } else {
    story.advise(
        say("What to do: finish with the object before the `delete`, or let smart pointers decide when it goes. "
            "Setting another pointer to `nullptr` does not change {}.",
            it));
  }
}

}  // namespace

void tellNullDereference(Trace& trace, const Fault& fault, Story& story) {
  const Route route = routeOf(trace, fault);
  const std::string pointer = pointerName(trace, route);
  const std::string subject = pointer.empty() ? "A pointer used here" : pointer;
  if (fault.access == Access::Call) {
    story.headline(say("{} is null, so no function can be called through it.", subject));
  } else if (route.field.empty()) {
    story.headline(say("{} is null, so there is nothing to {}.", subject, verbFor(fault.access)));
  } else {
    story.headline(say("{} is null, so it has no `{}` to {}.", subject, route.field, verbFor(fault.access)));
  }
  noteWhereNulled(trace, route, story);
  if (pointer == "`this`")
    story.note({trace.replayer.step(), trace.memory().frames().back().calledAt}, "The call on null was made here.");
  story.noteHere(pointer.empty() ? "It was followed here." : say("{} was followed here.", pointer));
  story.advise("C++ has no `NullPointerException`: compiled normally, this program would most likely crash.");
  story.advise("What to do: test the pointer before following it, or make sure that it has an object by then.");
}

void tellUseAfterEnd(Trace& trace, const Fault& fault, Story& story) {
  const AllocationId id = allocationOf(fault.address);
  const Allocation& allocation = trace.memory().allocation(id);
  const Entry* entry = trace.catalog.find(id);
  if (entry != nullptr && entry->kind == EntryKind::Storage) return tellStaleElement(trace, fault, story);
  const Route route = routeOf(trace, fault);
  const std::string pointer = pointerName(trace, route);
  const std::string object = trace.names.allocation(id);
  const auto headline = [&](const std::string& what, const char* fate) {
    story.headline(pointer.empty() ? say("This uses {}, which {}.", what, fate)
                                   : say("{} leads to {}, which {}.", pointer, what, fate));
  };
  story.noteCreation(id);
  const bool wasByOwner = story.noteEnd(id);
  story.noteHere(attempt(fault, route));

  const bool hasEnded = entry != nullptr ? entry->ended != kNever : allocation.freedStep != kNever;
  if (!hasEnded) {
    headline(trace.names.place(fault.address), "has already been destroyed");
    story.advise("Its memory is still there, but its destructor has run, so there is no object in it.");
    story.advise(
        "What to do: use it before it is destroyed. Members are destroyed in the reverse order of their declarations.");
  } else if (allocation.isHeap()) {
    headline(object, "was already deleted");
    adviseOnDeleted(trace, id, wasByOwner, pointer, story);
  } else {
    headline(object, "no longer exists");
    story.advise(
        say("A pointer or reference does not keep a local variable or a temporary alive. {}", kAnythingMayHappen));
    story.advise("What to do: return or capture it by value, or put it on the heap with a smart pointer as its owner.");
  }
}

void tellOutOfBounds(Trace& trace, const Fault& fault, Story& story) {
  const AllocationId id = allocationOf(fault.address);
  const Allocation& allocation = trace.memory().allocation(id);
  const bool isPastStorage =
      fault.kind == FaultKind::OutOfBounds && allocation.kind == AllocationKind::Buffer && offsetOf(fault.address) >= 0;
  if (isPastStorage) return tellPastTheEnd(trace, fault, story);
  const ir::Shape* element = allocation.shape;
  std::int64_t index = fault.number;
  std::int64_t length = fault.size;
  std::string array = trace.names.allocation(id);
  if (fault.kind == FaultKind::IndexOutOfBounds) {
    for (const Part& part : element == nullptr ? std::vector<Part>{} : pathTo(*element, offsetOf(fault.address))) {
      if (part.shape->target == fault.shape) array = trace.names.place(fault.address, part.shape);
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
      story.advise(
          "What to do: check any arithmetic on the pointer, and any cast to a type that is larger than the object.");
      return;
    }
  }
  story.headline(say("Index {} is outside {}, which has room for {}.", index, array, counted(length, "element")));
  story.noteCreation(id);
  story.noteHere(say("This asked for element {}.", index));
  story.advise(say("C++ does not check indices. {}", kAnythingMayHappen));
  story.advise(length == 0 ? "What to do: make room before using an element."
                           : say("What to do: keep the index between 0 and {}.", length - 1));
}

void tellUninitializedRead(Trace& trace, const Fault& fault, Story& story) {
  const AllocationId id = allocationOf(fault.address);
  story.headline(say("{} is read before it has been given a value.", trace.names.place(fault.address)));
  story.noteCreation(id);
  story.noteHere("Then this tried to read it.");
  story.advise(
      "Unlike Java, C++ does not set variables and fields to zero. They hold whatever was in that memory before.");
  story.advise("What to do: give it a value where it is declared, or in every constructor.");
}

}  // namespace playground::trace
