#include "narration/deletion_stories.h"

#include "blame/handling.h"
#include "machine/hierarchy.h"
#include "narration/access_stories.h"
#include "narration/history_notes.h"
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

// Not if it only called a function of the student's, such as a deleter, which then chose how to free.
std::optional<PointerAction> pointerDeleting(const StepView& view) {
  const std::optional<PointerAction> action = currentAction(view);
  const Frame& innermost = view.memory().frames().back();
  const bool isOwnText = action && (innermost.function->origin != ir::Origin::User || action->pointer.type->isHomeMade);
  return isOwnText ? action : std::nullopt;
}

// Who is deleting it now: "`b`" or "this".
std::string deleter(const StepView& view) {
  const std::optional<PointerAction> action = pointerDeleting(view);
  return action ? nameOf(view, action->pointer) : "this";
}

// The pointer had an object of its own, until it was made to point to something that is not on the heap.
bool tellRedirected(Story& story, const Hop& hop) {
  const History& history = story.history();
  const AllocationId old = allocationOf(history.pointerAt(hop.place, hop.at));
  const std::vector<Leak>& leaks = history.run.aftermath.leaks;
  if (std::ranges::count(leaks, old, &Leak::object) == 0) return false;
  const std::string object = nameOfAllocation(story.view(), old);
  story.noteAt(hop.at, say("This changed the pointer {}, and not {}, which it had pointed to.",
                           story.nameAt(hop.place, hop.at), object));
  const Allocation& block = history.run.allocation(old);
  const bool isText = block.shape != nullptr && block.shape->isPlainChar;
  if (isArray(block)) {
    story.remedy(say(isText
                         ? "copy the text into {} with `strcpy`, instead of assigning the pointer. Or use a `string`."
                         : "copy the elements into {} one by one, instead of assigning the pointer.",
                     object));
  } else {
    story.remedy(
        say("to change {} itself, assign through the pointer, with `*`. To point elsewhere, delete {} first, and "
            "nothing afterwards.",
            object, object));
  }
  return true;
}

void adviseVirtual(const ir::Shape& base, Story& story) {
  story.noteDefinition(
      blame::destructorOf(story.sources(), base),
      say("The destructor of `{}` is not virtual, so `delete` goes by the type of the pointer.", base.name));
  story.remedy(say("give `{}` a virtual destructor.", base.name));
  story.propose(
      {say("Make the destructor of `{}` virtual", base.name), blame::makeDestructorVirtual(story.sources(), base)});
}

}  // namespace

void tellDoubleDelete(const StepView& view, const Fault& fault, Story& story) {
  const AllocationId id = allocationOf(fault.address);
  story.headline(say("{} is deleted a second time.", nameOfAllocation(view, id)));
  tellStalePointer(fault, story);
  const History& history = story.history();
  const std::optional<blame::Ending> first = endingOf(history, id);
  // A loop that deletes the same object again has not moved on.
  if (first && history.authorOf(first->begin).call == history.authorOf(history.end()).call)
    noteGuard(story, guardOf(history, history.end()));
  story.note({view.step(), fault.site}, say("Then {} deleted it again.", deleter(view)));
  noteCalls(story, history.end());
}

void tellInvalidDelete(const StepView& view, const Fault& fault, Story& story) {
  const AllocationId id = allocationOf(fault.address);
  const Allocation& allocation = view.run.allocation(id);
  const std::string object = nameOfAllocation(view, id);
  story.noteCreation(id);
  const Trail trail = trailOfAccess(story.history(), story.history().end(), id);
  const auto source = std::ranges::find_if(trail.hops, [&](const Hop& hop) { return isNamed(view.run, hop); });
  const bool isRedirected = source != trail.hops.end() && !allocation.isHeap() && tellRedirected(story, *source);
  if (source != trail.hops.end() && !isRedirected)
    noteCopies(story, trail, *source, offsetOf(fault.address) == 0 ? object : nameOfTarget(view, fault.address));
  story.noteHere(say("Then {} tried to free it.", deleter(view)));
  if (!allocation.isHeap()) {
    story.headline(say("{} cannot be deleted: it is not on the heap.", object));
    if (isRedirected) return;
    story.remedy(currentAction(view) ? "give a smart pointer only an object from `new`. To look at a "
                                       "variable, use a reference or a raw pointer."
                                     : "remove the deletion, or make the object with `new`.");
  } else if (allocation.kind == AllocationKind::Buffer) {
    story.headline(say("This deletes {}, which only its container may free.", object));
    story.remedy("remove an element with the container's own `erase`.");
  } else if (view.run.catalog.find(id)->kind == EntryKind::CountedObject) {
    story.headline(say("This deletes {}, which `make_shared` built inside its control block.", object));
    story.remedy(pointerDeleting(view) ? "make every other owner by copying an owner, never from the raw address."
                                       : "remove the deletion. Its last `shared_ptr` frees it.");
  } else {
    const bool isBase = allocation.shape != nullptr && allocation.shape != fault.shape &&
                        isOrDerivesFrom(*allocation.shape, fault.shape);
    story.headline(say("This deletes an address that is not the start of {}.", object));
    if (isBase) return adviseVirtual(*fault.shape, story);
    story.remedy(
        "free the address that the allocation gave, kept in a pointer that does not move. A field or an element cannot "
        "be freed on its own.");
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
  if (const ir::Node* other = blame::otherDeleteOf(story.history(), id))
    return story.noteDefinition(other->span, "This other line frees the same block, in another way.");
  const ir::Node* operand = blame::freedBy(view.run.site(fault.site).node);
  if (isArray && operand != nullptr && operand->op == ir::Op::Index)
    return story.remedy(
        "an array is freed as a whole. Use one `delete[]` on it, in place of a `delete` for each element.");
  // A student's own pointer frees in the way that its text says, but the same text serves its other objects too.
  const std::optional<PointerAction> action = pointerDeleting(view);
  if (!action || action->pointer.type->isHomeMade) {
    const std::string way = withoutBackticks(needed);
    story.propose(
        {say("Free it with {}", needed), blame::freeWith(story.sources(), view.run.site(fault.site).span, way)});
    return story.remedy(say(
        action ? "free it with {}, if all that this class is given is made in that way." : "free it with {}.", needed));
  }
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
  if (taken.kind == ir::ShapeKind::Class && taken.size == 0) {
    story.headline(say("{} is deleted where `{}` is only announced, so no destructor runs.", object, taken.name));
    story.noteCreation(id);
    story.noteHere(say("Then {} deleted it, without seeing the class's definition.", deleter(view)));
    return story.remedy(
        say("include the definition of `{}` before this line, or delete it in a function of the file that has that.",
            taken.name));
  }
  std::vector<std::string> leftOut;
  for (const Part& member : membersOf(real)) {
    if (member.offset >= taken.size && !member.field->name.empty()) leftOut.push_back(code(member.field->name));
  }
  std::string loss = say("so the destructor of `{}` does not run", real.name);
  if (taken.size != 0 && taken.size != real.size) {
    loss = say("which has {} to its {}", counted(taken.size, "byte"), real.size);
    if (!leftOut.empty())
      loss += say(", and {} {} never destroyed", listed(leftOut), leftOut.size() == 1 ? "is" : "are");
    loss += ". Handing back the wrong size is undefined behaviour";
  }
  story.headline(say("{} is deleted as if it were {}, {}.", object, oneOf(taken.name), loss));
  story.noteCreation(id);
  story.noteHere(say("Then {} deleted it through {}.", deleter(view), oneOf(taken.name + "*")));
  if (isArray) {
    story.remedy(say("keep the array in {}. A virtual destructor does not help `delete[]`.", oneOf(real.name + "*")));
  } else if (&real != &taken && isOrDerivesFrom(real, &taken)) {
    adviseVirtual(taken, story);
  } else if (partNamed(real, lecture::kVptr)) {
    story.remedy(
        say("delete through the vtable, and give the vtable of `{}` a `__delete` of its own. That "
            "slot cannot be inherited.",
            real.name));
  } else {
    story.remedy(say("delete it through {}. `delete` goes by the type of the pointer, not of the object.",
                     oneOf(real.name + "*")));
  }
}

}  // namespace playground::narration
