#include "narration/story.h"

#include <utility>

namespace playground::narration {

Story::Story(const StepView& view, const Problem& problem)
    : view_(view),
      at_(problem.at),
      diagnostic_{
          .severity = problem.severity, .kind = std::string(problem.kind), .span = problem.span, .step = at_.step} {}

void Story::advise(std::string_view paragraph) {
  diagnostic_.advice += say(diagnostic_.advice.empty() ? "{}" : "\n\n{}", paragraph);
}

void Story::note(Moment at, std::string message) {
  const Span span = view_.run.site(at.site).span;
  if (!span.isUser()) return;
  diagnostic_.notes.push_back({span, capitalized(std::move(message)), std::min(at.step, view_.lastStep())});
}

void Story::noteLoss(const Leak& leak, std::string_view pattern) {
  if (!view_.run.timeline.isEndOfSnippet(leak.lost.site)) return note(leak.lost, say(pattern, "here"));
  // No line did it, so the note has none, and the diagnostic stands where the object was made.
  diagnostic_.notes.push_back({{}, say(pattern, "at the end of the program"), leak.lost.step});
  const Span made = view_.run.site(view_.run.allocation(leak.object).madeAt).span;
  if (made.isUser()) diagnostic_.span = made;
}

void Story::noteCreation(AllocationId id) {
  const Allocation& allocation = view_.memory().allocation(id);
  const ir::Local* local = allocation.kind == AllocationKind::Local ? view_.run.site(allocation.origin).local : nullptr;
  const bool isDeclared = local != nullptr && local->kind == ir::LocalKind::Variable;
  if (allocation.hasStaticStorage()) return;
  const std::string name = allocation.kind == AllocationKind::Buffer ? "that storage" : nameOfAllocation(view_, id);
  note({allocation.madeStep + 1, allocation.madeAt},
       say(isDeclared ? "{} was declared here." : "{} was created here.", name));
}

bool Story::noteEnd(AllocationId id) {
  const Allocation& allocation = view_.memory().allocation(id);
  const Entry* entry = view_.run.catalog.find(id);
  Moment at{allocation.freedStep + 1, allocation.freedAt};
  if (entry != nullptr && entry->kind == EntryKind::CountedObject && entry->ended <= view_.run.recording.steps.size()) {
    at = {entry->ended, subjectOf(view_.run.recording, entry->ended).site};
  } else if (allocation.freedStep == kNever) {
    return false;
  }
  if (allocation.kind == AllocationKind::Buffer) {
    const ir::Node* call = view_.run.site(at.site).node;
    const bool isNamed = call != nullptr && call->op == ir::Op::Call && !call->function->span.isUser();
    note(at,
         isNamed ? say("`{}` freed it here.", call->function->identifier) : "It was freed here, with its container.");
  } else if (!allocation.isHeap()) {
    const ir::Local* local = view_.run.site(allocation.origin).local;
    const bool isTemporary = local != nullptr && local->kind == ir::LocalKind::Temporary;
    note(at, isTemporary ? "It ended here, with the statement that made it." : "It ended here, with its scope.");
  } else {
    return noteDeletion(id, at);
  }
  return false;
}

bool Story::noteDeletion(AllocationId id, Moment at) {
  const StepView then(view_.run, at.step);
  const std::optional<PointerAction> owner = ownerDeleting(then, id);
  if (owner) {
    const bool isCounted = owner->pointer.type->ownership != Ownership::Sole;
    note(at, say(isCounted ? "It was deleted here, when {} let go and the count reached 0."
                           : "It was deleted here, when its owner, {}, let go.",
                 nameOf(then, owner->pointer)));
    noteCaller(then, owner);
  } else {
    const ir::Node* deletion = view_.run.site(at.site).node;
    const bool isDelete = deletion != nullptr && deletion->op == ir::Op::Delete;
    const std::string through = isDelete ? excerptOf(view_, deletion->operands[0]->span) : "";
    note(at, through.empty() ? "It was freed here." : say("It was deleted here, through {}.", through));
  }
  return owner.has_value();
}

void Story::noteHere(std::string message) {
  note(at_, std::move(message));
  noteCaller(view_, currentAction(view_));
}

void Story::noteCaller(const StepView& view, const std::optional<PointerAction>& action) {
  if (!action || action->member->origin != ir::Origin::User) return;
  std::string message =
      say("That `{}` was called here, for {}.", action->member->identifier, nameOf(view, action->pointer));
  const Span span = view_.run.site(action->calledAt).span;
  std::erase_if(diagnostic_.notes,
                [&](const Note& earlier) { return earlier.span == span && earlier.message == message; });
  note({view.step(), action->calledAt}, std::move(message));
}

const char* verbFor(Access access) {
  return access == Access::Write ? "change" : access == Access::Call ? "call a function through" : "read";
}

}  // namespace playground::narration
