// The mistakes of a student's own counted pointer.
#include "narration/story.h"

namespace playground::narration {
namespace {

constexpr const char* kReleaseLast =
    "Take the new share first and let go of the old object last, as the assignment's final act. Copy and swap does "
    "that by itself.";

std::string nounFor(const Operation& operation) {
  switch (operation.kind) {
    case OperationKind::Construction:
      return "constructor";
    case OperationKind::Copy:
      return operation.function != nullptr && operation.function->kind != ir::FunctionKind::CopyConstructor
                 ? "converting constructor"
                 : "copy constructor";
    case OperationKind::Move:
      return "move constructor";
    case OperationKind::CopyAssignment:
      return "assignment";
    case OperationKind::MoveAssignment:
      return "move assignment";
    case OperationKind::Destruction:
      return "destructor";
    case OperationKind::Other:
      break;
  }
  return say("call of `{}`", operation.function->identifier);
}

std::string sharing(std::int64_t holders, std::string_view what) {
  if (holders == 0) return say("no pointer shares {}", what);
  return holders == 1 ? say("1 pointer has {}", what) : say("{} pointers share {}", holders, what);
}

std::string adviceOnMiscount(const Operation& operation, Balance now) {
  if (operation.isCompilers()) {
    return operation.kind == OperationKind::Destruction
               ? "Write a destructor that lowers the count, and deletes the object when that reaches 0."
               : "A class that counts needs its own copy constructor, assignment and destructor. If it can be moved, "
                 "the move must also empty its source.";
  }
  if (operation.kind == OperationKind::Construction)
    return "The first owner counts too: once it is made, the count should say 1.";
  if (operation.isMove() && now.excess() < 0)
    return "A move hands over the source's share, so the source must be left with no counter.";
  return "Raise the count once for each pointer that takes the counter, and lower it once for each that gives it up.";
}

// A pointer that has ended by the end of the step is named as it was before.
std::string nameOfPointer(const StepView& view, const Finding& finding, Pointer address) {
  const ir::Shape* shape = finding.operation.type->shape;
  if (address == 0) return "a pointer";
  if (view.memory().isLive(address)) return nameOfPlace(view, address, shape);
  return nameOfPlace({view.run, view.step() - 1}, address, shape);
}

std::string causeOfMiscount(const StepView& view, const Finding& finding) {
  const Operation& operation = finding.operation;
  const Balance now = finding.now;
  const std::string noun = nounFor(operation);
  if (operation.isCompilers()) {
    const bool isPassedOver = operation.kind == OperationKind::Copy && operation.type->shape->hasConstructorTemplate;
    return say("{}the compiler wrote this {}, and it does not count",
               isPassedOver ? "a constructor template is never a copy constructor, so " : "", noun);
  }
  if (!finding.before) return say("this {} starts the count at {}", noun, now.count);
  const std::int64_t raised = now.count - finding.before->count;
  const std::int64_t joined = now.holders - finding.before->holders;
  const std::string self = nameOfPointer(view, finding, operation.self);
  if (raised == 0 && joined > 0) {
    return operation.isMove() ? say("this {} gives the counter to {}, but its source keeps it too", noun, self)
                              : say("this {} adds an owner without raising the count", noun);
  }
  if (raised == 0 && operation.before.counter != finding.counter)
    return say("in this {}, a pointer gives up the counter, but no other takes it and the count stays", noun);
  if (raised == 0) {
    return say("in this {}, {} lets go of {} without lowering the count", noun, self,
               operation.kind == OperationKind::Destruction ? "the object" : "its old object");
  }
  if (joined == 0) {
    return raised > 0 ? say("this {} raises the count without adding an owner", noun)
                      : say("this {} lowers the count, but {} keeps the counter", noun, self);
  }
  return say("this {} {} the count by {} while it {} {}", noun, raised > 0 ? "raises" : "lowers", std::abs(raised),
             joined > 0 ? "adds" : "removes", counted(std::abs(joined), "owner"));
}

void tellMistake(const StepView& view, const Finding& finding, Story& story) {
  const Operation& operation = finding.operation;
  const Balance now = finding.now;
  const std::string noun = nounFor(operation);
  const std::string about = nameOfAllocation(view, allocationOf(finding.about));
  const std::string object = nameOfAllocation(view, finding.object);
  const std::string counter = nameOfCounter(view, allocationOf(finding.counter));
  switch (finding.mistake) {
    case Mistake::Miscount:
      story.headline(say("{} says {}, but {}: {}.", counter, now.count, sharing(now.holders, "it"),
                         causeOfMiscount(view, finding)));
      return story.advise(adviceOnMiscount(operation, now));
    case Mistake::SeparateCounts:
      story.headline(say(
          "the count in {} says {}, but {}: each pointer has a count of its own, and this {} does not reach them all.",
          nameOfPointer(view, finding, finding.about), now.count, sharing(now.holders, object), noun));
      return story.advise("Keep one count on the heap, and let every copy point to it.");
    case Mistake::DeletedEarly:
      story.headline(say("this {} deletes {}, although {}.", noun, about, sharing(now.holders, "it still")));
      return story.advise("Delete the object and the counter only when the count has reached 0.");
    case Mistake::NotDeleted:
      story.headline(say("this {} takes the count to 0, but does not delete {}.", noun, about));
      return story.advise("The last owner deletes both the object and the counter.");
    case Mistake::KeptOldCounter:
      story.headline(
          say("this {} points {} to {}, but leaves it with the counter of {}: one count now stands for two objects.",
              noun, nameOfPointer(view, finding, operation.self), about, object));
      return story.advise("Give up the old counter along with the old object. Each object needs a counter of its own.");
    case Mistake::Revived:
      story.headline(say("{} had reached 0, and this {} raises it again: when the copy ends, the deletion starts over.",
                         counter, noun));
      return story.advise("Do not copy a pointer that is deleting its object. Pass the raw address instead.");
    case Mistake::LostToItself:
      story.headline(
          say("{} is assigned to itself and loses {}: this assignment lets go of the object before it shares it again.",
              nameOfPointer(view, finding, operation.self), about));
      return story.advise(kReleaseLast);
    case Mistake::ReleasedTooSoon:
      story.headline(say("this {} lets go of the old object before {} lies in {}, which is deleted.", noun,
                         allocationOf(operation.source) == allocationOf(finding.about)
                             ? "it reads its right side, and that"
                             : "it has finished, and the pointer that it changes",
                         about));
      return story.advise(kReleaseLast);
  }
}

}  // namespace

void tell(const StepView& view, const Finding& finding, Story& story) {
  const Operation& operation = finding.operation;
  tellMistake(view, finding, story);
  story.noteDefinition(operation.definition(),
                       operation.isCompilers()
                           ? say("`{}` has no {} written by hand.", operation.type->shape->name, nounFor(operation))
                           : say("`{}` is defined here.", operation.function->name));
}

}  // namespace playground::narration
