#include "narration/pointer_sentences.h"

#include <algorithm>

#include "analysis/standing.h"
#include "narration/wording.h"
#include "program/roles.h"

namespace playground::narration {
namespace {

// The first half of a sentence on a count. How it named the object decides how the second half refers back to that.
struct Reason {
  enum class Mention : std::uint8_t { None, Within, Last };

  std::string text;
  Mention object = Mention::None;
};

// What the user wrote as the last argument of this call, as in `Ptr<Node> b = a`.
std::string sourceOf(const StepView& view, const PointerAction& action) {
  const ir::Node* call = view.run.site(action.calledAt).node;
  const bool isThatCall = call != nullptr && call->op == ir::Op::Call && call->function == action.member;
  if (!isThatCall || call->operands.size() < 2) return "";
  const ir::Node& source = *call->operands[1];
  return source.op == ir::Op::Temporary ? "" : excerptOf(view, source.span);
}

Reason whyItJoins(const StepView& view, const PointerAction& action, const std::string& object) {
  using enum Reason::Mention;
  const std::string name = nameOf(view, action.pointer);
  const std::string source = sourceOf(view, action);
  const Frame* library = libraryCall(view.memory());
  const Name called = library != nullptr ? library->function->identifier : "";
  if (called == "lock") return {say("`lock()` finds {} alive and makes {} another owner", object, name), Within};
  if (action.pointer.type->ownership == Ownership::Weak) return {say("{} starts to watch {}", name, object), Last};
  if (isAssignment(*action.member)) {
    if (source.empty()) return {say("{} is assigned and now shares {}", name, object), Last};
    return {say("{} is assigned and now shares {} with {}", name, object, source), Within};
  }
  if (!isConstructor(*action.member)) return {say("`{}` runs for {}", action.member->identifier, name)};
  if (library != nullptr && library->function != action.member)
    return {say("`{}` makes {} another owner of {}", called, name, object), Last};
  if (source.empty()) return {say("{} becomes one more owner of {}", name, object), Last};
  if (action.member->kind == ir::FunctionKind::CopyConstructor) return {say("{} is a copy of {}", name, source)};
  return {say("{} is made from {}", name, source)};
}

Reason whyItLeaves(const StepView& view, const PointerAction& action, const CountCell& cell,
                   const std::string& object) {
  using enum Reason::Mention;
  const std::string name = nameOf(view, action.pointer);
  if (action.member->kind != ir::FunctionKind::Destructor) {
    // Another's share in the same object has been moved into it.
    const PointerValue held = readPointer(view.memory(), *action.pointer.type, action.pointer.address);
    if (!action.pointer.type->isHomeMade && allocationOf(held.counter) == cell.counter)
      return {say("{} already had a share in {}, and gives that one up", name, object), Last};
    const bool isReset = action.member->identifier == "reset";
    return {say(isReset ? "{} is reset and lets go of {}" : "{} lets go of {}", name, object), Last};
  }
  // A field that watches its own object, as enable_shared_from_this has.
  const bool endsWithObject =
      endReasonOf(view, action.frame) == EndReason::WithBlock && allocationOf(action.pointer.address) == cell.object;
  return {say("{} {}", name, whyItEnds(view, action.frame)), endsWithObject ? Last : None};
}

std::string firstCount(const StepView& view, const CountCell& cell, const std::optional<PointerAction>& action,
                       std::int64_t count) {
  const Entry* counter = view.run.catalog.find(cell.counter);
  const std::string object = nameOfAllocation(view, cell.object);
  if (counter != nullptr && counter->kind == EntryKind::CountedObject) {
    return say("`make_shared` allocates one block for {} and its counts, and the count starts at {}.", object, count);
  }
  if (!action || action->pointer.type->isHomeMade) {
    return cell.object == 0 ? say("A null's count starts at {}.", count)
                            : say("The count of {} starts at {}.", object, count);
  }
  const std::string name = nameOf(view, action->pointer);
  if (action->pointer.type->weakCount)
    return say("{} allocates a control block for {}, and the count starts at {}.", name, object, count);
  if (cell.object == 0) return say("{} is null, but it gets a counter too, which starts at {}.", name, count);
  return say("{} takes charge of {} with a new counter, which starts at {}.", name, object, count);
}

std::string counterDeletion(const StepView& view, const Entry& counter, const std::optional<PointerAction>& action) {
  const std::string name = nameOfCounter(view, counter.id);
  if (action && action->pointer.type->ownership == Ownership::Weak) {
    return say("{} was the last weak pointer, so {} is freed at last.", nameOf(view, action->pointer), name);
  }
  if (!action) return say("{} is deleted.", name);
  if (counter.object == 0) return "No pointer shares that null's counter any more, so it is deleted.";
  const std::string object = nameOfAllocation(view, counter.object);
  if (counter.kind == EntryKind::CountedObject) {
    return say("No weak pointer is watching, so the block that held {} and its counts is freed.", object);
  }
  if (view.memory().isLive(makePointer(counter.object))) return say("{} is deleted.", name);
  return say("{} is gone, and now its {} is deleted too.", object,
             counter.countedBy->weakCount ? "control block" : "counter");
}

bool hasOtherOwner(const StepView& view, AllocationId object, SmartPointer pointer) {
  return std::ranges::any_of(view.run.ledger.holdersAt(object, view.step() - 1), [&](const Holder& holder) {
    return holder.isOwner() && holder.address != pointer.address;
  });
}

}  // namespace

std::string whyItEnds(const StepView& view, std::size_t frame) {
  const Frame& dying = view.memory().frames()[frame];
  const Frame& caller = view.memory().frames()[frame - 1];
  switch (endReasonOf(view, frame)) {
    case EndReason::WithCaller:
      // What an optional or a variant holds goes by its name.
      if (caller.owner()->role == role::kWrapper && partNamed(*caller.owner(), "__engaged"))
        return whyItEnds(view, frame - 1);
      return say("is destroyed with {}", nameOfTarget(view, caller.self, caller.owner()));
    case EndReason::WithBlock:
      return say("is destroyed with {}", nameOfAllocation(view, allocationOf(dying.self)));
    case EndReason::Deleted:
      return "is being deleted";
    case EndReason::ByContainer:
      return say("is destroyed by `{}`", caller.function->identifier);
    case EndReason::Explicit:
      return "is destroyed";
    case EndReason::ProgramEnd:
      return "is destroyed as the program ends";
    case EndReason::ScopeEnd:
      return "goes out of scope";
    case EndReason::StatementEnd:
      return "is destroyed at the end of the statement";
    case EndReason::CallEnd:
      return "is destroyed now that the call is over";
    case EndReason::Unwinding:
      return "is destroyed as the exception passes";
    case EndReason::FailedConstruction:
      return "is destroyed because the constructor threw";
  }
  __builtin_unreachable();
}

void tellCount(const StepView& view, const CountCell& cell, StepSummary& summary) {
  const StepFacts& facts = view.facts();
  const auto from = static_cast<std::int64_t>(facts.before.value_or(0));
  const auto to = static_cast<std::int64_t>(extended(facts.event.value, view.run.site(facts.event.origin).scalar));
  const std::optional<PointerAction> action = currentAction(view);
  const std::string object = cell.object != 0 ? nameOfAllocation(view, cell.object) : "a null's counter";
  const char* noun = cell.isWeak ? "weak count" : "count";
  const bool isOfNull = !cell.pointer && cell.object == 0;
  const std::string which = cell.pointer ? say("count in {}", nameOf(view, cell.pointer))
                            : isOfNull   ? say("null's {}", noun)
                                         : say("{} of {}", noun, object);
  const std::string count = say(isOfNull ? "its {}" : "the {}", which);

  summary.kind = StepKind::Count;
  summary.label = say("{}{}: {}", action ? say("{}  ", action->member->identifier) : "", which,
                      facts.before ? say("{} → {}", from, to) : say("{}", to));
  if (const CountChange* change = view.run.ledger.countChangeAt(view.step())) {
    const Entry& counter = *view.run.catalog.find(change->counter);
    summary.count = {{counter.hasCounter() ? BoxKind::Counter : BoxKind::Object, counter.id},
                     {BoxKind::Object, cell.object},
                     withoutBackticks(object),
                     from,
                     change->count};
  }
  if (!facts.before) {
    const bool isBare = cell.pointer || cell.isWeak;
    summary.sentence = isBare ? say("{} starts at {}.", count, to) : firstCount(view, cell, action, to);
    return;
  }

  std::string subject = count;
  if (action) {
    const Reason reason = to > from ? whyItJoins(view, *action, object) : whyItLeaves(view, *action, cell, object);
    if (reason.object != Reason::Mention::None && !cell.pointer)
      subject = say(reason.object == Reason::Mention::Last ? "its {}" : "the {}", noun);
    subject = say("{}, so {}", reason.text, subject);
  }
  // Only a built-in count is sure to be the number of owners.
  const bool leavesNoOwner = to == 0 && !cell.isWeak && cell.object != 0 && action && !action->pointer.type->isHomeMade;
  const char* ending = cell.isWeak && to > from ? "; a weak pointer is not an owner."
                       : leavesNoOwner          ? ": no owner is left."
                                                : ".";
  summary.sentence = say("{} goes from {} to {}{}", subject, from, to, ending);
}

void tellDeletion(const StepView& view, StepSummary& summary) {
  const Event& event = view.facts().event;
  const AllocationId id = allocationOf(event.address);
  const Entry& entry = *view.run.catalog.find(id);
  const bool isCounter = entry.hasCounter() && event.kind == EventKind::Free;
  const std::string name = isCounter ? nameOfCounter(view, id) : nameOfAllocation(view, id);
  const std::string title = isCounter ? labelOfCounter(view, id) : labelOfAllocation(view, id);
  summary.kind = StepKind::Delete;
  summary.label = say(event.kind == EventKind::Free ? "delete {}" : "destroy {}", title);
  summary.deleted = {{isCounter ? BoxKind::Counter : BoxKind::Object, id}, title};

  const std::optional<PointerAction> owner = ownerDeleting(view, id);
  if (isCounter) {
    summary.sentence = counterDeletion(view, entry, owner);
    return;
  }
  if (!owner) {
    const AllocationKind kind = view.run.allocation(id).kind;
    const Frame* library = libraryCall(view.memory());
    const char* how = kind == AllocationKind::NewArray ? "delete[]"
                      : kind == AllocationKind::Malloc ? "free"
                                                       : "delete";
    if (view.memory().state().exceptionsInFlight > 0 && view.run.site(event.origin).operation != nullptr &&
        view.run.site(event.origin).operation->op == ir::Op::New) {
      summary.sentence = say("Its constructor threw, so the memory for {} is handed back.", name);
    } else if (const Frame& frame = view.memory().frames().back();
               library != nullptr && frame.is(ir::FunctionKind::Destructor)) {
      summary.sentence = say("The destructor of {} frees {}.", nameOfTarget(view, frame.self), name);
    } else {
      summary.sentence = say("`{}` frees {}.", how, name);
    }
    return;
  }

  const PointerClass& type = *owner->pointer.type;
  const std::string pointer = nameOf(view, owner->pointer);
  const char* fate = event.kind == EventKind::Free ? "deleted" : "destroyed";
  if (type.ownership == Ownership::Sole) {
    const bool ends = owner->member->kind == ir::FunctionKind::Destructor;
    summary.sentence = say("{} {}, so {}, which it alone owned, is deleted.", pointer,
                           ends ? whyItEnds(view, owner->frame) : "lets go", name);
  } else if (type.isHomeMade && hasOtherOwner(view, allocationOf(event.address), owner->pointer)) {
    summary.sentence = say("{} takes itself for the last owner, so {} is deleted.", pointer, name);
  } else {
    summary.sentence = say("{} was the last owner of {}, so the object is {}.", pointer, name, fate);
  }
}

std::string tellRemains(const StepView& view, const Entry& object) {
  constexpr std::size_t kMostNamedStrays = 4;
  std::string text;
  const Entry* counter = view.run.catalog.find(object.counter);
  if (counter != nullptr && counter->countedBy != nullptr && counter->countedBy->weakCount &&
      readCount(view.memory(), makePointer(counter->id, counter->countedAt), *counter->countedBy->weakCount) > 0) {
    text = counter == &object ? " Its block stays for as long as a weak pointer needs the counts."
                              : " Its control block stays for as long as a weak pointer needs it.";
  }
  const std::vector<Holder> strays = danglingPointers(view, object);
  std::vector<std::string> names;
  for (const Holder& stray : strays) {
    if (names.size() < kMostNamedStrays) names.push_back(nameOfPlace(view, stray.address, stray.shape));
  }
  if (strays.empty()) return text;
  return say("{} {} still {} there.", text, capitalized(listed(names, strays.size())),
             strays.size() == 1 ? "points" : "point");
}

std::string tellNull(const StepView& view) {
  const PointerAction action = *currentAction(view);
  const std::string name = nameOf(view, action.pointer);
  if (action.member->kind == ir::FunctionKind::Destructor)
    return say("{} {}. It was null.", name, whyItEnds(view, action.frame));
  return say("{} {}.", name, describePointer(view, action.pointer));
}

std::string describePointer(const StepView& view, SmartPointer pointer) {
  const PointerClass& type = *pointer.type;
  const PointerValue value = readPointer(view.memory(), type, pointer.address);
  const Pointer first = pointer.address + type.leadingField().offset;
  if (!view.memory().read(first, ir::Scalar::Pointer)) {
    const bool isUnset = view.memory().isLive(first) && view.memory().stateAt(first) == ByteState::Unset;
    return isUnset ? "has no value yet" : "no longer exists";
  }
  if (value.target == 0) return type.shape->identifier == "function" ? "is empty" : "is null";
  const std::string object = nameOfTarget(view, value.target, type.target.shape->target);
  if (type.ownership == Ownership::Weak) return "watches " + object;
  const std::optional<std::int64_t> count =
      value.counter != 0 ? readCount(view.memory(), value.counter, type.count) : std::nullopt;
  if (!count) return say(type.ownership == Ownership::Sole ? "owns {}" : "points to {}", object);
  return say("owns {}, with a count of {}", object, *count);
}

bool tellHandover(const StepView& view, StepSummary& summary) {
  const std::vector<Handover> all = handovers(view);
  if (all.empty()) return false;
  const Name called = view.facts().left.function->identifier;
  const Handover& last = all.back();
  const std::string name = nameOf(view, last.pointer);
  summary.kind = StepKind::Store;
  summary.label = say("{} {}", name, describePointer(view, last.pointer));

  for (const Handover& taker : all) {
    for (const Handover& giver : all) {
      if (&taker == &giver || taker.after == 0 || allocationOf(taker.after) != allocationOf(giver.before)) continue;
      const std::string to = nameOf(view, taker.pointer);
      const std::string from = nameOf(view, giver.pointer);
      const std::string object = nameOfTarget(view, taker.after);
      const char* counts = taker.pointer.type->home == CountHome::None ? "" : "; no count changes";
      const bool isSwap = called == "swap";
      summary.label = isSwap ? say("swap {} and {}", to, from) : say("move {} to {}", object, to);
      summary.sentence = isSwap ? say("{} and {} swap what they point to{}.", to, from, counts)
                                : say("{} moves from {} to {}, and {} is left null{}.", object, from, to, from, counts);
      return true;
    }
  }
  if (called == "release" && last.before != 0) {
    summary.sentence =
        say("{} gives up {} without deleting it, so now nothing owns it.", name, nameOfTarget(view, last.before));
  } else if (called == "lock" && last.after == 0) {
    summary.sentence = say("`lock()` finds no living object, so {} is null.", name);
  } else if (called.ends_with("_pointer_cast") && last.after == 0) {
    summary.sentence =
        say("The object is not of that type, so `{}` leaves {} null, and no count changes.", called, name);
  } else {
    const bool hasNoCounter = last.after == 0 && last.pointer.type->ownership == Ownership::Shared && last.before == 0;
    summary.sentence = say("{} {}{}{}.", name, last.after != 0 ? "now " : "", describePointer(view, last.pointer),
                           hasNoCounter && last.pointer.type->weakCount ? ", and has no control block" : "");
  }
  return true;
}

}  // namespace playground::narration
