#include "trace/pointer_sentences.h"

#include <algorithm>

#include "trace/wording.h"

namespace playground::trace {
namespace {

// Looking for stray pointers reads all of memory, which a long cascade cannot afford at every step.
constexpr std::size_t kMostBytesSearched = 64 * 1024;

// What the user wrote as the last argument of this call, as in `Ptr<Node> b = a`.
std::string sourceOf(const Trace& trace, const PointerAction& action) {
  const ir::Node* call = trace.site(action.calledAt).node;
  const bool isThatCall = call != nullptr && call->op == ir::Op::Call && call->function == action.member;
  if (!isThatCall || call->operands.size() < 2) return "";
  const ir::Node& source = *call->operands[1];
  return source.op == ir::Op::Temporary ? "" : trace.names.excerpt(source.span);
}

std::string whyItJoins(const Trace& trace, const PointerAction& action, const std::string& object) {
  const std::string name = nameOf(trace, action.pointer);
  const std::string source = sourceOf(trace, action);
  const Frame* library = libraryCall(trace.memory());
  const Name called = library != nullptr ? library->function->identifier : "";
  if (called == "lock") return say("`lock()` finds {} alive and makes {} another owner", object, name);
  if (action.pointer.type->ownership == Ownership::Weak) return say("{} starts to watch {}", name, object);
  if (isAssignment(*action.member)) {
    return say("{} is assigned and now shares {}{}", name, object, source.empty() ? "" : " with " + source);
  }
  if (!isConstructor(*action.member)) return say("`{}` runs for {}", action.member->identifier, name);
  if (library != nullptr && library->function != action.member)
    return say("`{}` makes {} another owner of {}", called, name, object);
  if (source.empty()) return say("{} becomes one more owner of {}", name, object);
  if (action.member->kind == ir::FunctionKind::CopyConstructor) return say("{} is a copy of {}", name, source);
  return say("{} is made from {}", name, source);
}

std::string whyItLeaves(const Trace& trace, const PointerAction& action, const std::string& object) {
  const std::string name = nameOf(trace, action.pointer);
  if (action.member->kind == ir::FunctionKind::Destructor) return say("{} {}", name, whyItEnds(trace, action.frame));
  if (action.member->identifier == "reset") return say("{} is reset and lets go of {}", name, object);
  return say("{} lets go of {}", name, object);
}

std::string firstCount(const Trace& trace, const CountCell& cell, const std::optional<PointerAction>& action,
                       std::int64_t count) {
  const Entry* counter = trace.catalog.find(cell.counter);
  const std::string object = trace.names.allocation(cell.object);
  if (counter != nullptr && counter->kind == EntryKind::CountedObject) {
    return say("`make_shared` allocates one block for {} and its counts, and the count starts at {}.", object, count);
  }
  if (!action || action->pointer.type->isHomeMade) return say("The count of {} starts at {}.", object, count);
  const std::string name = nameOf(trace, action->pointer);
  if (action->pointer.type->weakCount)
    return say("{} allocates a control block for {}, and the count starts at {}.", name, object, count);
  if (cell.object == 0) return say("{} is null, but it gets a counter too, which starts at {}.", name, count);
  return say("{} takes charge of {} with a new counter, which starts at {}.", name, object, count);
}

std::string strayPointers(const Trace& trace, AllocationId id, const std::optional<PointerAction>& owner) {
  if (trace.memory().state().bytes() > kMostBytesSearched) return "";
  std::vector<std::string> strays;
  for (const Holder& holder : holdersOf(trace, id)) {
    const bool isWeak = holder.smart != nullptr && holder.smart->ownership == Ownership::Weak;
    if (isWeak || (owner && holder.address == owner->pointer.address)) continue;
    strays.push_back(trace.names.place(holder.address, holder.shape));
  }
  if (strays.empty()) return "";
  return say(" {} still {} there.", capitalized(listed(strays)), strays.size() == 1 ? "points" : "point");
}

std::string counterDeletion(const Trace& trace, const Entry& counter, const std::optional<PointerAction>& action) {
  const std::string name = trace.names.counter(counter.id);
  if (action && action->pointer.type->ownership == Ownership::Weak) {
    return say("{} was the last weak pointer, so {} is freed at last.", nameOf(trace, action->pointer), name);
  }
  if (!action) return say("{} is deleted.", name);
  if (counter.object == 0) return "No pointer shares that null's counter any more, so it is deleted.";
  const std::string object = trace.names.allocation(counter.object);
  if (counter.kind == EntryKind::CountedObject) {
    return say("No weak pointer is watching, so the block that held {} and its counts is freed.", object);
  }
  if (trace.memory().isLive(makePointer(counter.object))) return say("{} is deleted.", name);
  return say("{} is gone, and now its {} is deleted too.", object,
             counter.countedBy->weakCount ? "control block" : "counter");
}

struct Handover {
  SmartPointer pointer;
  Pointer before;
  Pointer after;
};

std::vector<Handover> handovers(const Trace& trace) {
  std::vector<Handover> found;
  for (const Write& write : trace.replayer.facts().writes) {
    const SmartPointer pointer =
        write.size == sizeof(Pointer) ? trace.pointers.around(trace.memory(), write.address) : SmartPointer{};
    if (!pointer || write.address != pointer.address + pointer.type->target.offset) continue;
    const auto isSame = [&](const Handover& other) { return other.pointer.address == pointer.address; };
    const std::optional<Pointer> after = trace.memory().read(write.address, ir::Scalar::Pointer);
    if (after && std::none_of(found.begin(), found.end(), isSame))
      found.push_back({pointer, write.before.value_or(0), *after});
  }
  return found;
}

}  // namespace

void tellCount(const Trace& trace, const CountCell& cell, StepSummary& summary) {
  const StepFacts& facts = trace.replayer.facts();
  const auto from = static_cast<std::int64_t>(facts.before.value_or(0));
  const auto to = static_cast<std::int64_t>(extended(facts.event.value, trace.site(facts.event.origin).scalar));
  const std::optional<PointerAction> action = currentAction(trace);
  const std::string object = cell.object != 0 ? trace.names.allocation(cell.object) : "a null's counter";
  const char* noun = cell.isWeak ? "weak count" : "count";
  const std::string count = cell.pointer       ? say("the count in {}", nameOf(trace, cell.pointer))
                            : cell.object == 0 ? say("its null's {}", noun)
                                               : say("the {} of {}", noun, object);

  summary.kind = StepKind::Count;
  summary.label = say("{}{}: {}", action ? say("{}  ", action->member->identifier) : "",
                      asTitle(count.starts_with("its ") ? count.substr(4) : count),
                      facts.before ? say("{} → {}", from, to) : say("{}", to));
  const Entry* counter = trace.catalog.find(cell.counter);
  if (counter != nullptr && !cell.isWeak) {
    summary.count = {
        {counter->hasCounter() ? BoxKind::Counter : BoxKind::Object, cell.counter}, withoutBackticks(object), from, to};
  }
  if (!facts.before) {
    summary.sentence =
        cell.pointer || cell.isWeak ? say("{} starts at {}.", count, to) : firstCount(trace, cell, action, to);
    return;
  }
  const std::string cause = !action ? "" : (to > from ? whyItJoins : whyItLeaves)(trace, *action, object);
  const bool namesObject = cause.find(object) != std::string::npos && !cell.pointer;
  summary.sentence = say("{}{}{} goes from {} to {}", cause, cause.empty() ? "" : ", so ",
                         namesObject ? say(cause.ends_with(object) ? "its {}" : "the {}", noun) : count, from, to);
  if (cell.isWeak) {
    summary.sentence += to > from ? "; a weak pointer is not an owner." : ".";
  } else {
    summary.sentence +=
        to == 0 && cell.object != 0 && action && !action->pointer.type->isHomeMade ? ": no owner is left." : ".";
  }
}

void tellDeletion(const Trace& trace, StepSummary& summary) {
  const Event& event = trace.replayer.facts().event;
  const AllocationId id = allocationOf(event.address);
  const Entry& entry = *trace.catalog.find(id);
  const bool isCounter = entry.hasCounter() && event.kind == EventKind::Free;
  const std::string name = isCounter ? trace.names.counter(id) : trace.names.allocation(id);
  const std::string title = asTitle(name);
  summary.kind = StepKind::Delete;
  summary.label = say(event.kind == EventKind::Free ? "delete {}" : "destroy {}", title);
  summary.deleted = {{isCounter ? BoxKind::Counter : BoxKind::Object, id}, title};

  const std::optional<PointerAction> owner = ownerDeleting(trace, id);
  if (isCounter) {
    summary.sentence = counterDeletion(trace, entry, owner);
    return;
  }
  if (!owner) {
    const AllocationKind kind = trace.memory().allocation(id).kind;
    const Frame* library = libraryCall(trace.memory());
    const char* how = kind == AllocationKind::NewArray ? "delete[]"
                      : kind == AllocationKind::Malloc ? "free"
                                                       : "delete";
    if (trace.memory().state().exceptionsInFlight > 0 && trace.site(event.origin).operation != nullptr &&
        trace.site(event.origin).operation->op == ir::Op::New) {
      summary.sentence = say("Its constructor threw, so the memory for {} is handed back.", name);
    } else if (const Frame& frame = trace.memory().frames().back();
               library != nullptr && frame.is(ir::FunctionKind::Destructor)) {
      summary.sentence = say("The destructor of {} frees {}.", trace.names.target(frame.self), name);
    } else {
      summary.sentence = say("`{}` frees {}.{}", how, name, strayPointers(trace, id, owner));
    }
    return;
  }

  const PointerClass& type = *owner->pointer.type;
  const std::string pointer = nameOf(trace, owner->pointer);
  const char* fate = event.kind == EventKind::Free ? "deleted" : "destroyed";
  if (type.ownership == Ownership::Sole) {
    const bool ends = owner->member->kind == ir::FunctionKind::Destructor;
    summary.sentence = say("{} {}, so {}, which it alone owned, is deleted.", pointer,
                           ends ? whyItEnds(trace, owner->frame) : "lets go", name);
  } else if (type.isHomeMade) {
    summary.sentence = say("{} takes itself for the last owner, so {} is deleted.", pointer, name);
  } else {
    summary.sentence = say("{} was the last owner of {}, so the object is {}.", pointer, name, fate);
  }
  const Entry* counter = trace.catalog.find(entry.counter);
  if (counter != nullptr && counter->countedBy != nullptr && counter->countedBy->weakCount &&
      readCount(trace.memory(), makePointer(counter->id, counter->countedAt), *counter->countedBy->weakCount) > 0) {
    summary.sentence += counter == &entry ? " Its block stays for as long as a weak pointer needs the counts."
                                          : " Its control block stays for as long as a weak pointer needs it.";
  }
  summary.sentence += strayPointers(trace, id, owner);
}

std::string describePointer(const Trace& trace, SmartPointer pointer) {
  const PointerClass& type = *pointer.type;
  const PointerValue value = readPointer(trace.memory(), type, pointer.address);
  if (value.target == 0) return type.shape->templateName == "function" ? "is empty" : "is null";
  const std::string object = trace.names.target(value.target, type.target.shape->target);
  if (type.ownership == Ownership::Weak) return "watches " + object;
  const std::optional<std::int64_t> count =
      value.counter != 0 ? readCount(trace.memory(), value.counter, type.count) : std::nullopt;
  if (!count) return say(type.ownership == Ownership::Sole ? "owns {}" : "points to {}", object);
  return say("owns {}, with a count of {}", object, *count);
}

bool tellHandover(const Trace& trace, StepSummary& summary) {
  const std::vector<Handover> all = handovers(trace);
  if (all.empty()) return false;
  const Name called = trace.replayer.facts().left.function->identifier;
  const Handover& last = all.back();
  const std::string name = nameOf(trace, last.pointer);
  summary.kind = StepKind::Store;
  summary.label = say("{} {}", name, describePointer(trace, last.pointer));

  for (const Handover& taker : all) {
    for (const Handover& giver : all) {
      if (&taker == &giver || taker.after == 0 || allocationOf(taker.after) != allocationOf(giver.before)) continue;
      const std::string to = nameOf(trace, taker.pointer);
      const std::string from = nameOf(trace, giver.pointer);
      const std::string object = trace.names.target(taker.after);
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
        say("{} gives up {} without deleting it, so now nothing owns it.", name, trace.names.target(last.before));
  } else if (called == "lock" && last.after == 0) {
    summary.sentence = say("`lock()` finds no living object, so {} is null.", name);
  } else if (called.ends_with("_pointer_cast") && last.after == 0) {
    summary.sentence =
        say("The object is not of that type, so `{}` leaves {} null, and no count changes.", called, name);
  } else {
    const bool hasNoCounter = last.after == 0 && last.pointer.type->ownership == Ownership::Shared && last.before == 0;
    summary.sentence = say("{} {}{}{}.", name, last.after != 0 ? "now " : "", describePointer(trace, last.pointer),
                           hasNoCounter && last.pointer.type->weakCount ? ", and has no control block" : "");
  }
  return true;
}

}  // namespace playground::trace
