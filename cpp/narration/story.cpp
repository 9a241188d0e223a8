#include "narration/story.h"

#include <algorithm>
#include <utility>

namespace playground::narration {

Story::Story(const StepView& view, const Problem& problem, Evidence& evidence)
    : view_(view),
      evidence_(evidence),
      at_(problem.at),
      isExplained_(problem.cause.has_value()),
      diagnostic_{
          .severity = problem.severity, .kind = std::string(problem.kind), .span = problem.span, .step = at_.step} {}

const History& Story::history() {
  if (!evidence_.history) evidence_.history.emplace(view_.run);
  return *evidence_.history;
}

void Story::advise(std::string_view paragraph) {
  diagnostic_.advice += say(diagnostic_.advice.empty() ? "{}" : "\n\n{}", paragraph);
}

void Story::propose(Fix fix) {
  if (!fix.edits.empty()) diagnostic_.proposals.push_back(std::move(fix));
}

void Story::insert(Note note, StepNumber order) {
  note.message = capitalized(std::move(note.message));
  // Two lines of inquiry may come upon the same fact.
  const auto isSame = [&](const Note& other) { return other.step == note.step && other.message == note.message; };
  if (note.step && std::ranges::any_of(diagnostic_.notes, isSame)) return;
  const auto index = static_cast<std::ptrdiff_t>(next_++);
  diagnostic_.notes.insert(diagnostic_.notes.begin() + index, std::move(note));
  order_.insert(order_.begin() + index, order);
}

void Story::add(Moment at, std::string message, StepNumber order) {
  const Span span = view_.run.site(at.site).span;
  // No line ends a snippet, so a note on that has only its step.
  if (span.isUser())
    insert({view_.run.timeline.isEndOfSnippet(at.site) ? Span{} : span, std::move(message),
            std::min(at.step, view_.lastStep())},
           order);
}

void Story::note(Moment at, std::string message) {
  const StepNumber step = std::min(at.step, view_.lastStep());
  next_ = std::ranges::upper_bound(order_, step) - order_.begin();
  add(at, std::move(message), step);
}

void Story::noteAside(Moment at, std::string message) {
  add(at, std::move(message), next_ > 0 ? order_[next_ - 1] : 0);
}

void Story::noteDefinition(Span span, std::string message) {
  if (span.isUser()) insert({span, std::move(message)}, next_ > 0 ? order_[next_ - 1] : 0);
}

void Story::noteSkipped(Span span, Position position, std::string message) {
  const StepNumber step = history().momentOf(position).step;
  next_ = std::ranges::upper_bound(order_, step) - order_.begin();
  if (span.isUser()) insert({span, std::move(message)}, step);
}

void Story::noteEnd(Moment at, std::string_view event, std::string_view sequel) {
  const bool isAfterLastLine = view_.run.timeline.isEndOfSnippet(at.site);
  note(at, say("{} {}{}.", event, isAfterLastLine ? "at the end of the program" : "here", sequel));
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

void Story::noteHere(std::string message) {
  note(at_, std::move(message));
  const std::optional<PointerAction> action = currentAction(view_);
  if (!action || action->member->origin != ir::Origin::User) return;
  const ir::Function& member = *action->member;
  const std::string event = member.kind == ir::FunctionKind::Destructor ? "destructor ran"
                            : isConstructor(member)                     ? "constructor was called"
                                                                        : say("`{}` was called", member.identifier);
  noteAside({at_.step, action->calledAt}, say("That {} here, for {}.", event, nameOf(view_, action->pointer)));
}

std::string Story::nameAt(Pointer place, Position position) {
  // Only an element's name changes along the run, with its container.
  const Entry* home = view_.run.catalog.find(allocationOf(place));
  if (home == nullptr || home->kind != EntryKind::Storage) return nameOfPlace(view_, place);
  const StepNumber step = history().momentOf(position).step;
  return nameOfPlace({view_.run, step < home->ended ? step : step - 1}, place);
}

Diagnostic Story::finish() { return std::move(diagnostic_); }

const char* verbFor(Access access) {
  return access == Access::Write ? "change" : access == Access::Call ? "call a function through" : "read";
}

}  // namespace playground::narration
