#include "trace/story.h"

#include <utility>

namespace playground::trace {

Story::Story(Trace& trace, Severity severity, std::string kind, Moment at)
    : trace_(trace), at_{std::min(at.step, trace.replayer.lastStep()), at.site} {
  trace_.replayer.seek(at_.step);
  Span span = trace_.site(at.site).span;
  // Outside all of the user's text, the nearest is where it was last.
  for (StepNumber step = std::min<StepNumber>(at_.step, trace.recording.steps.size()); !span.isUser() && step > 0;) {
    span = spanOf(trace.recording, trace.recording.events.at(trace.recording.steps[--step].event));
  }
  diagnostic_ = {.severity = severity, .kind = std::move(kind), .span = span, .step = at_.step};
}

void Story::advise(std::string_view paragraph) {
  diagnostic_.advice += say(diagnostic_.advice.empty() ? "{}" : "\n\n{}", paragraph);
}

void Story::note(Moment at, std::string message) {
  const Span span = trace_.site(at.site).span;
  if (!span.isUser()) return;
  diagnostic_.notes.push_back({span, capitalized(std::move(message)), std::min(at.step, trace_.replayer.lastStep())});
}

void Story::noteCreation(AllocationId id) {
  const Allocation& allocation = trace_.memory().allocation(id);
  const ir::Local* local = allocation.kind == AllocationKind::Local ? trace_.site(allocation.origin).local : nullptr;
  const bool isDeclared = local != nullptr && local->kind == ir::LocalKind::Variable;
  if (allocation.kind < AllocationKind::Local) return;
  const std::string name = allocation.kind == AllocationKind::Buffer ? "that storage" : trace_.names.allocation(id);
  note({allocation.madeStep + 1, allocation.madeAt},
       say(isDeclared ? "{} was declared here." : "{} was created here.", name));
}

bool Story::noteEnd(AllocationId id) {
  const Allocation& allocation = trace_.memory().allocation(id);
  const Entry* entry = trace_.catalog.find(id);
  Moment at{allocation.freedStep + 1, allocation.freedAt};
  if (entry != nullptr && entry->kind == EntryKind::CountedObject && entry->ended <= trace_.recording.steps.size()) {
    at = {entry->ended, trace_.recording.events.at(trace_.recording.steps[entry->ended - 1].event).site};
  } else if (allocation.freedStep == kNever) {
    return false;
  }
  if (allocation.kind == AllocationKind::Buffer) {
    const ir::Node* call = trace_.site(at.site).node;
    const bool isNamed = call != nullptr && call->op == ir::Op::Call && !call->function->span.isUser();
    note(at,
         isNamed ? say("`{}` freed it here.", call->function->identifier) : "It was freed here, with its container.");
  } else if (!allocation.isHeap()) {
    const ir::Local* local = trace_.site(allocation.origin).local;
    const bool isTemporary = local != nullptr && local->kind == ir::LocalKind::Temporary;
    note(at, isTemporary ? "It ended here, with the statement that made it." : "It ended here, with its scope.");
  } else {
    return noteDeletion(id, at);
  }
  return false;
}

bool Story::noteDeletion(AllocationId id, Moment at) {
  trace_.replayer.seek(at.step);
  const std::optional<PointerAction> owner = ownerDeleting(trace_, id);
  if (owner) {
    const bool isCounted = owner->pointer.type->ownership != Ownership::Sole;
    note(at, say(isCounted ? "It was deleted here, when {} let go and the count reached 0."
                           : "It was deleted here, when its owner, {}, let go.",
                 nameOf(trace_, owner->pointer)));
    noteCaller(owner, at.step);
  } else {
    const ir::Node* deletion = trace_.site(at.site).node;
    const bool isDelete = deletion != nullptr && deletion->op == ir::Op::Delete;
    const std::string through = isDelete ? trace_.names.excerpt(deletion->operands[0]->span) : "";
    note(at, through.empty() ? "It was freed here." : say("It was deleted here, through {}.", through));
  }
  trace_.replayer.seek(at_.step);
  return owner.has_value();
}

void Story::noteHere(std::string message) {
  note(at_, std::move(message));
  noteCaller(currentAction(trace_), at_.step);
}

void Story::noteCaller(const std::optional<PointerAction>& action, StepNumber step) {
  if (!action || action->member->origin != ir::Origin::User) return;
  std::string message =
      say("That `{}` was called here, for {}.", action->member->identifier, nameOf(trace_, action->pointer));
  const Span span = trace_.site(action->calledAt).span;
  std::erase_if(diagnostic_.notes,
                [&](const Note& earlier) { return earlier.span == span && earlier.message == message; });
  note({step, action->calledAt}, std::move(message));
}

}  // namespace playground::trace
