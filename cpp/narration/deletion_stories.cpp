#include "narration/deletion_stories.h"

#include "machine/hierarchy.h"
#include "program/lecture_names.h"

namespace playground::narration {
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
std::string deleter(const StepView& view) {
  const std::optional<PointerAction> action = currentAction(view);
  return action ? nameOf(view, action->pointer) : "this";
}

}  // namespace

void tellDoubleDelete(const StepView& view, const Fault& fault, Story& story) {
  const AllocationId id = allocationOf(fault.address);
  story.headline(say("{} is deleted a second time.", nameOfAllocation(view, id)));
  story.noteCreation(id);
  const SecondCounter* second = view.run.catalog.secondCounterOf(id);
  if (second != nullptr) story.note(second->made, "It was given a second counter here.");
  const bool wasByOwner = story.noteEnd(id);
  const std::optional<PointerAction> owner = currentAction(view);
  story.noteHere(say("Then {} deleted it again.", deleter(view)));

  story.advise("A second deletion runs the destructor on memory that is no longer the object's, and damages the heap.");
  if (second != nullptr) {
    story.remedy(
        "each of its two counters reached 0. Make one owner from the raw address, and every other "
        "by copying an owner.");
  } else if (wasByOwner != owner.has_value()) {
    story.remedy("remove the `delete`. An object that a smart pointer owns is deleted by that pointer.");
  } else if (owner && owner->pointer.type->ownership == Ownership::Sole) {
    story.remedy(
        "two pointers each took themselves for its only owner. Move the one owner instead of making "
        "another, or share the object through a counted pointer.");
  } else if (owner) {
    story.remedy(
        "its count must reach 0 only once. Check that every copy is counted, and that nothing "
        "copies the pointer while it is deleting.");
  } else if (view.memory().frames().back().is(ir::FunctionKind::Destructor)) {
    story.remedy(
        "a copy of an object with a raw pointer shares what that points to, and both destructors "
        "delete it. Write the copy constructor and assignment, forbid them, or use a smart pointer.");
  } else {
    story.remedy("delete each object once. Setting one pointer to `nullptr` does not change its copies.");
  }
}

void tellInvalidDelete(const StepView& view, const Fault& fault, Story& story) {
  const AllocationId id = allocationOf(fault.address);
  const Allocation& allocation = view.run.allocation(id);
  const std::string object = nameOfAllocation(view, id);
  story.noteCreation(id);
  story.noteHere(say("Then {} tried to free it.", deleter(view)));
  if (!allocation.isHeap()) {
    story.headline(say("{} cannot be deleted: it is not on the heap.", object));
    story.advise("A variable ends by itself, with its scope. Only what `new` made may be deleted.");
    story.remedy(currentAction(view) ? "give a smart pointer only an object from `new`. To look at a "
                                       "variable, use a reference or a raw pointer."
                                     : "remove the deletion, or make the object with `new`.");
  } else if (allocation.kind == AllocationKind::Buffer) {
    story.headline(say("This deletes {}, which only its container may free.", object));
    story.remedy("remove an element with the container's own `erase`.");
  } else {
    const bool isBase = allocation.shape != nullptr && allocation.shape != fault.shape &&
                        isOrDerivesFrom(*allocation.shape, fault.shape);
    story.headline(say("This deletes an address in the middle of {}, not the one that it was made with.", object));
    story.remedy(
        isBase ? say("give `{}` a virtual destructor, so that `delete` finds the whole object.", fault.shape->name)
               : "delete the address that `new` gave. A field or an element cannot be freed on its own.");
  }
}

void tellMismatchedDelete(const StepView& view, const Fault& fault, Story& story) {
  const AllocationId id = allocationOf(fault.address);
  const AllocationKind kind = view.run.allocation(id).kind;
  const bool isArray = kind == AllocationKind::NewArray;
  const bool isMalloc = kind == AllocationKind::Malloc;
  const char* made = isArray ? "`new[]`" : isMalloc ? "`malloc`" : "`new`";
  const char* needed = wayOfFreeing(isArray ? Access::DeleteArray : isMalloc ? Access::Free : Access::Delete);
  story.headline(
      say("{} was made with {}, but is freed with {}.", nameOfAllocation(view, id), made, wayOfFreeing(fault.access)));
  story.noteCreation(id);
  story.noteHere(say("Then {} used {} on it.", deleter(view), wayOfFreeing(fault.access)));
  if (isArray) story.advise("Only `delete[]` destroys all the elements and hands the block back in the right way.");
  if (!currentAction(view)) return story.remedy(say("free it with {}.", needed));
  story.remedy(say("this smart pointer frees with {}, and the block needs {}. {}", wayOfFreeing(fault.access), needed,
                   isArray ? "Use a `vector`, or a pointer for arrays such as `unique_ptr<T[]>`."
                           : "Make it in the matching way, or give the pointer a deleter."));
}

void tellWrongTypeDelete(const StepView& view, const Fault& fault, Story& story) {
  const AllocationId id = allocationOf(fault.address);
  const ir::Shape& real = *view.run.allocation(id).shape;
  const ir::Shape& taken = *fault.shape;
  const bool isArray = fault.access == Access::DeleteArray;
  const std::string object = (isArray ? "Each element of " : "") + nameOfAllocation(view, id);
  std::vector<std::string> leftOut;
  for (const Part& member : membersOf(real)) {
    if (member.offset >= taken.size && !member.field->name.empty()) leftOut.push_back(code(member.field->name));
  }
  std::string loss = say("so the destructor of `{}` does not run", real.name);
  if (taken.size != 0 && taken.size != real.size) {
    loss = taken.size < real.size && bytesFreedBy(view.run, fault)
               ? say("so only {} of its {} are freed", taken.size, counted(real.size, "byte"))
               : say("which has {} to its {}", counted(taken.size, "byte"), real.size);
    if (!leftOut.empty())
      loss += say(", and {} {} never destroyed", listed(leftOut), leftOut.size() == 1 ? "is" : "are");
  }
  story.headline(say("{} is deleted as if it were {}, {}.", object, oneOf(taken.name), loss));
  story.noteCreation(id);
  story.noteHere(say("Then {} deleted it through {}.", deleter(view), oneOf(taken.name + "*")));
  story.advise("`delete` goes by the type of the pointer, not of the object.");
  if (isArray) {
    story.remedy(say("keep the array in {}. A virtual destructor does not help `delete[]`.", oneOf(real.name + "*")));
  } else if (&real != &taken && isOrDerivesFrom(real, &taken)) {
    story.remedy(say("give `{}` a virtual destructor.", taken.name));
  } else if (partNamed(real, lecture::kVptr)) {
    story.remedy(
        say("delete through the vtable, and give the vtable of `{}` a `__delete` of its own. That "
            "slot cannot be inherited.",
            real.name));
  } else {
    story.remedy(
        "delete it through its real type. A `__delete` slot in a vtable, or a virtual destructor, "
        "finds that type at run time.");
  }
}

}  // namespace playground::narration
