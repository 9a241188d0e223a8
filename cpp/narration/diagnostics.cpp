#include "narration/diagnostics.h"

#include <algorithm>

#include "narration/story.h"

namespace playground::narration {

// Each kind of Problem::Subject has its `tell` in the file of stories that it belongs to. Declaring it here, by its
// type, leaves no list to keep: one that is missing fails the link.
template <typename Subject>
void tellSubject(const StepView& view, const Subject& subject, Story& story) {
  void tell(const StepView&, const Subject&, Story&);
  tell(view, subject, story);
}

namespace {

Diagnostic tellAlone(const Analysis& run, const Problem& problem) {
  const StepView view(run, problem.at.step);
  Story story(view, problem);
  std::visit([&](const auto& subject) { tellSubject(view, subject, story); }, problem.subject);
  return story.finish();
}

}  // namespace

Diagnostic tellProblem(const Analysis& run, const Problem& problem) {
  Diagnostic told = tellAlone(run, problem);
  if (!problem.cause) return told;
  // What to do about the cause replaces what to do about its symptom.
  const Diagnostic cause = tellAlone(run, problemOf(run, *problem.cause));
  const auto isLater = [&](const Note& note) { return note.step > cause.step; };
  told.notes.insert(std::ranges::find_if(told.notes, isLater),
                    {cause.span, "The trouble began here. " + cause.message, cause.step});
  told.advice = cause.advice;
  told.remedy = cause.remedy;
  return told;
}

std::string adviceWithRemedy(const Diagnostic& diagnostic) {
  if (diagnostic.remedy.empty()) return diagnostic.advice;
  return say("{}{}What to do: {}", diagnostic.advice, diagnostic.advice.empty() ? "" : "\n\n", diagnostic.remedy);
}

}  // namespace playground::narration
