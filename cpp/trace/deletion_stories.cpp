#include "trace/deletion_stories.h"

#include <utility>

#include "machine/hierarchy.h"

namespace playground::trace {
namespace {

const char* wayOfFreeing(Access access) {
  switch (access) {
    case Access::DeleteArray:
      return "`delete[]`";
    case Access::Free:
      return "`free`";
    case Access::OperatorDelete:
      return "`operator delete`";
    default:
      return "`delete`";
  }
}

// Who is deleting it now: "`b`" or "this".
std::string deleter(const Trace& trace) {
  const std::optional<PointerAction> action = currentAction(trace);
  return action ? nameOf(trace, action->pointer) : "this";
}

}  // namespace

void tellDoubleDelete(Trace& trace, const Fault& fault, Story& story) {
  const AllocationId id = allocationOf(fault.address);
  story.headline(say("{} is deleted a second time.", trace.names.allocation(id)));
  story.noteCreation(id);
  bool hadTwoCounters = false;
  for (const SecondCounter& second : trace.catalog.secondCounters()) {
    if (second.object == id && !std::exchange(hadTwoCounters, true))
      story.note(second.made, "It was given a second counter here.");
  }
  const bool wasByOwner = story.noteEnd(id);
  const std::optional<PointerAction> owner = currentAction(trace);
  story.noteHere(say("Then {} deleted it again.", deleter(trace)));

  story.advise("A second deletion runs the destructor on memory that is no longer the object's, and damages the heap.");
  if (hadTwoCounters) {
    story.advise(
        "What to do: each of its two counters reached 0. Make one owner from the raw address, and every other "
        "by copying an owner.");
  } else if (wasByOwner != owner.has_value()) {
    story.advise("What to do: remove the `delete`. An object that a smart pointer owns is deleted by that pointer.");
  } else if (owner && owner->pointer.type->ownership == Ownership::Sole) {
    story.advise(
        "What to do: two pointers each took themselves for its only owner. Move the one owner instead of making "
        "another, or share the object through a counted pointer.");
  } else if (owner) {
    story.advise(
        "What to do: its count must reach 0 only once. Check that every copy is counted, and that nothing "
        "copies the pointer while it is deleting.");
  } else if (trace.memory().frames().back().is(ir::FunctionKind::Destructor)) {
    story.advise(
        "What to do: a copy of an object with a raw pointer shares what that points to, and both destructors "
        "delete it. Write the copy constructor and assignment, forbid them, or use a smart pointer.");
  } else {
    story.advise("What to do: delete each object once. Setting one pointer to `nullptr` does not change its copies.");
  }
}

void tellInvalidDelete(Trace& trace, const Fault& fault, Story& story) {
  const AllocationId id = allocationOf(fault.address);
  const Allocation& allocation = trace.memory().allocation(id);
  const std::string object = trace.names.allocation(id);
  story.noteCreation(id);
  story.noteHere(say("Then {} tried to free it.", deleter(trace)));
  if (!allocation.isHeap()) {
    story.headline(say("{} cannot be deleted: it is not on the heap.", object));
    story.advise("A variable ends by itself, with its scope. Only what `new` made may be deleted.");
    story.advise(currentAction(trace) ? "What to do: give a smart pointer only an object from `new`. To look at a "
                                        "variable, use a reference or a raw pointer."
                                      : "What to do: remove the deletion, or make the object with `new`.");
  } else if (allocation.kind == AllocationKind::Buffer) {
    story.headline(say("This deletes {}, which only its container may free.", object));
    story.advise("What to do: remove an element with the container's own `erase`.");
  } else {
    const bool isBase = allocation.shape != nullptr && allocation.shape != fault.shape &&
                        isOrDerivesFrom(*allocation.shape, fault.shape);
    story.headline(say("This deletes an address in the middle of {}, not the one that it was made with.", object));
    story.advise(
        isBase ? say("What to do: give `{}` a virtual destructor, so that `delete` finds the whole object.",
                     fault.shape->name)
               : "What to do: delete the address that `new` gave. A field or an element cannot be freed on its own.");
  }
}

void tellMismatchedDelete(Trace& trace, const Fault& fault, Story& story) {
  const AllocationId id = allocationOf(fault.address);
  const AllocationKind kind = trace.memory().allocation(id).kind;
  const bool isArray = kind == AllocationKind::NewArray;
  const bool isMalloc = kind == AllocationKind::Malloc;
  const char* made = isArray ? "`new[]`" : isMalloc ? "`malloc`" : "`new`";
  const char* needed = wayOfFreeing(isArray ? Access::DeleteArray : isMalloc ? Access::Free : Access::Delete);
  story.headline(
      say("{} was made with {}, but is freed with {}.", trace.names.allocation(id), made, wayOfFreeing(fault.access)));
  story.noteCreation(id);
  story.noteHere(say("Then {} used {} on it.", deleter(trace), wayOfFreeing(fault.access)));
  if (isArray) story.advise("Only `delete[]` destroys all the elements and hands the block back in the right way.");
  if (!currentAction(trace)) return story.advise(say("What to do: free it with {}.", needed));
  story.advise(say("What to do: this smart pointer frees with {}, and the block needs {}. {}",
                   wayOfFreeing(fault.access), needed,
                   isArray ? "Use a `vector`, or a pointer for arrays such as `unique_ptr<T[]>`."
                           : "Make it in the matching way, or give the pointer a deleter."));
}

void tellWrongTypeDelete(Trace& trace, const Fault& fault, Story& story) {
  const AllocationId id = allocationOf(fault.address);
  const ir::Shape& real = *trace.memory().allocation(id).shape;
  const ir::Shape& taken = *fault.shape;
  const bool isArray = fault.access == Access::DeleteArray;
  const std::string object = (isArray ? "Each element of " : "") + trace.names.allocation(id);
  std::vector<std::string> leftOut;
  for (const Part& member : membersOf(real)) {
    if (member.offset >= taken.size && !member.field->name.empty()) leftOut.push_back(code(member.field->name));
  }
  std::string loss = say("so the destructor of `{}` does not run", real.name);
  if (taken.size != 0 && taken.size != real.size) {
    loss = taken.size < real.size && !isArray
               ? say("so only {} of its {} are freed", taken.size, counted(real.size, "byte"))
               : say("which has {} to its {}", counted(taken.size, "byte"), real.size);
    if (!leftOut.empty())
      loss += say(", and {} {} never destroyed", listed(leftOut), leftOut.size() == 1 ? "is" : "are");
  }
  story.headline(say("{} is deleted as if it were {}, {}.", object, oneOf(taken.name), loss));
  story.noteCreation(id);
  story.noteHere(say("Then {} deleted it through {}.", deleter(trace), oneOf(taken.name + "*")));
  story.advise("`delete` goes by the type of the pointer, not of the object.");
  if (isArray) {
    story.advise(say("What to do: keep the array in {}. A virtual destructor does not help `delete[]`.",
                     oneOf(real.name + "*")));
  } else if (&real != &taken && isOrDerivesFrom(real, &taken)) {
    story.advise(say("What to do: give `{}` a virtual destructor.", taken.name));
  } else if (partNamed(real, "__vptr")) {
    story.advise(
        say("What to do: delete through the vtable, and give the vtable of `{}` a `__delete` of its own. That "
            "slot cannot be inherited.",
            real.name));
  } else {
    story.advise(
        "What to do: delete it through its real type. A `__delete` slot in a vtable, or a virtual destructor, "
        "finds that type at run time.");
  }
}

}  // namespace playground::trace
