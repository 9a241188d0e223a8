#include "audit/finding.h"

#include "audit/written_classes.h"
#include "trace/wording.h"

namespace playground::audit {
namespace {

using trace::say;

constexpr const char* kWrongCount = "wrong-count";
constexpr const char* kEarlyRelease = "early-release";
constexpr const char* kReleaseLast =
    "Take the new share first and let go of the old object last, as the assignment's final act. Copy and swap does "
    "that "
    "by itself.";

std::string nounFor(const Operation& operation) {
  switch (operation.deed) {
    case Deed::Construction:
      return "constructor";
    case Deed::Copy:
      return operation.function != nullptr && operation.function->kind != ir::FunctionKind::CopyConstructor
                 ? "converting constructor"
                 : "copy constructor";
    case Deed::Move:
      return "move constructor";
    case Deed::CopyAssignment:
      return "assignment";
    case Deed::MoveAssignment:
      return "move assignment";
    case Deed::Destruction:
      return "destructor";
    default:
      return say("call of `{}`", operation.function->identifier);
  }
}

std::string sharing(std::int64_t holders, const char* what) {
  if (holders == 0) return say("no pointer shares {}", what);
  return holders == 1 ? say("1 pointer has {}", what) : say("{} pointers share {}", holders, what);
}

std::string adviceOnMiscount(const Operation& operation, Balance now) {
  const bool isMove = operation.deed == Deed::Move || operation.deed == Deed::MoveAssignment;
  if (operation.isCompilers()) {
    return operation.deed == Deed::Destruction
               ? "Write a destructor that lowers the count, and deletes the object when that reaches 0."
               : "A class that counts needs its own copy constructor, assignment and destructor. If it can be moved, "
                 "the "
                 "move must also empty its source.";
  }
  if (operation.deed == Deed::Construction)
    return "The first owner counts too: once it is made, the count should say 1.";
  if (isMove && now.excess() < 0)
    return "A move hands over the source's share, so the source must be left with no counter.";
  return "Raise the count once for each pointer that takes the counter, and lower it once for each that gives it up.";
}

}  // namespace

Finding Findings::about(const Operation& operation, const char* kind, const std::string& message, std::string advice,
                        std::vector<AllocationId> victims) const {
  Finding finding{{Severity::Warning, kind, trace_.site(operation.start.site).span, trace::capitalized(message)},
                  operation.isCompilers() ? operation.type->shape->span : operation.function->span,
                  operation.deed,
                  std::move(victims)};
  if (!finding.warning.span.isUser()) finding.warning.span = finding.culprit;
  const std::string note = operation.isCompilers()
                               ? say("`{}` has no {} written by hand.", operation.type->shape->name, nounFor(operation))
                               : say("`{}` is defined here.", operation.function->name);
  finding.warning.notes.push_back({finding.culprit, note});
  finding.warning.advice = std::move(advice);
  finding.warning.step = trace_.replayer.step();
  return finding;
}

std::string Findings::selfOf(const Operation& operation) const {
  return operation.self == 0 ? "a pointer" : trace_.names.place(operation.self, operation.type->shape);
}

// A template that is never chosen leaves no mark on the run, so the text is asked.
bool Findings::hasConstructorTemplate(const ir::Shape& shape) const {
  if (!withConstructorTemplates_) {
    withConstructorTemplates_.emplace();
    Arena arena;
    for (const WrittenClass& written : readProgram(trace_.sources.text(kUserFile), arena).classes) {
      const Name name = written.name();
      if (written.declaresFunction(name, true)) withConstructorTemplates_->emplace(name);
    }
  }
  return withConstructorTemplates_->contains(shape.name.substr(0, shape.name.find('<')));
}

std::string Findings::causeOfMiscount(const Operation& operation, const Ledger& ledger, Balance now) const {
  const std::string noun = nounFor(operation);
  if (operation.isCompilers()) {
    const bool isPassedOver = operation.deed == Deed::Copy && hasConstructorTemplate(*operation.type->shape);
    return say("{}the compiler wrote this {}, and it does not count",
               isPassedOver ? "a constructor template is never a copy constructor, so " : "", noun);
  }
  if (!ledger.settled) return say("this {} starts the count at {}", noun, now.count);
  const std::int64_t counted = now.count - ledger.settled->count;
  const std::int64_t joined = now.holders - ledger.settled->holders;
  const std::string self = selfOf(operation);
  const bool isMove = operation.deed == Deed::Move || operation.deed == Deed::MoveAssignment;
  if (counted == 0 && joined > 0) {
    return isMove ? say("this {} gives the counter to {}, but its source keeps it too", noun, self)
                  : say("this {} adds an owner without raising the count", noun);
  }
  if (counted == 0 && operation.before.counter != ledger.counter)
    return say("in this {}, a pointer gives up the counter, but no other takes it and the count stays", noun);
  if (counted == 0) {
    return say("in this {}, {} lets go of {} without lowering the count", noun, self,
               operation.deed == Deed::Destruction ? "the object" : "its old object");
  }
  if (joined == 0) {
    return counted > 0 ? say("this {} raises the count without adding an owner", noun)
                       : say("this {} lowers the count, but {} keeps the counter", noun, self);
  }
  return say("this {} {} the count by {} while it {} {}", noun, counted > 0 ? "raises" : "lowers", std::abs(counted),
             joined > 0 ? "adds" : "removes", trace::counted(std::abs(joined), "owner"));
}

Finding Findings::miscount(const Operation& operation, const Ledger& ledger, Balance now) const {
  const AllocationId counter = allocationOf(ledger.counter);
  const std::string message = say("{} says {}, but {}: {}.", trace_.names.counter(counter), now.count,
                                  sharing(now.holders, "it"), causeOfMiscount(operation, ledger, now));
  return about(operation, kWrongCount, message, adviceOnMiscount(operation, now), {counter, ledger.object});
}

Finding Findings::separateCounts(const Operation& operation, const Ledger& ledger, Pointer holder, Balance now) const {
  const std::string object = trace_.names.allocation(ledger.object);
  return about(
      operation, kWrongCount,
      say("the count in {} says {}, but {}: each pointer has a count of its own, and this {} does not reach them all.",
          trace_.names.place(holder, ledger.type->shape), now.count, sharing(now.holders, object.c_str()),
          nounFor(operation)),
      "Keep one count on the heap, and let every copy point to it.", {ledger.object});
}

Finding Findings::deletedEarly(const Operation& operation, const Ledger& ledger, AllocationId deleted) const {
  return about(operation, kWrongCount,
               say("this {} deletes {}, although {}.", nounFor(operation), trace_.names.allocation(deleted),
                   sharing(std::ssize(ledger.holders), "it still")),
               "Delete the object and the counter only when the count has reached 0.",
               {allocationOf(ledger.counter), ledger.object});
}

Finding Findings::notDeleted(const Operation& operation, AllocationId kept) const {
  return about(
      operation, "missing-delete",
      say("this {} takes the count to 0, but does not delete {}.", nounFor(operation), trace_.names.allocation(kept)),
      "The last owner deletes both the object and the counter.", {kept});
}

Finding Findings::keptOldCounter(const Operation& operation, const Ledger& ledger, AllocationId object) const {
  return about(
      operation, kWrongCount,
      say("this {} points {} to {}, but leaves it with the counter of {}: one count now stands for two objects.",
          nounFor(operation), selfOf(operation), trace_.names.allocation(object),
          trace_.names.allocation(ledger.object)),
      "Give up the old counter along with the old object. Each object needs a counter of its own.",
      {allocationOf(ledger.counter), ledger.object, object});
}

Finding Findings::revived(const Operation& operation, const Ledger& ledger) const {
  const AllocationId counter = allocationOf(ledger.counter);
  Finding finding = about(
      operation, kWrongCount,
      say("{} had reached 0, and this {} raises it again: when the copy ends, the deletion starts over.",
          trace_.names.counter(counter), nounFor(operation)),
      "Do not copy a pointer that is deleting its object. Pass the raw address instead.", {counter, ledger.object});
  finding.consequence = FaultKind::StackOverflow;
  return finding;
}

Finding Findings::lostToItself(const Operation& operation) const {
  const AllocationId object = allocationOf(operation.before.target);
  Finding finding = about(
      operation, kEarlyRelease,
      say("{} is assigned to itself and loses {}: this assignment lets go of the object before it shares it again.",
          selfOf(operation), trace_.names.allocation(object)),
      kReleaseLast, {object, allocationOf(operation.before.counter)});
  finding.isCertain = true;
  finding.consequence = FaultKind::NullDereference;
  return finding;
}

Finding Findings::releasedTooSoon(const Operation& operation, AllocationId deleted) const {
  const std::string noun = nounFor(operation);
  const std::string object = trace_.names.allocation(deleted);
  const std::string message = allocationOf(operation.source) == deleted
                                  ? say("this {} lets go of the old object before it reads its right side, and that "
                                        "lies in {}, which is deleted.",
                                        noun, object)
                                  : say("this {} lets go of the old object before it has finished, and the pointer "
                                        "that it changes lies in {}, which is deleted.",
                                        noun, object);
  Finding finding = about(operation, kEarlyRelease, message, kReleaseLast, {deleted});
  finding.warning.step = trace_.recording.allocations[deleted].freedStep + 1;
  return finding;
}

}  // namespace playground::audit
