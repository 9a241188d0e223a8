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

Diagnostic tellAlone(const Analysis& run, const Problem& problem, Evidence& evidence) {
  const StepView view(run, problem.at.step);
  Story story(view, problem, evidence);
  std::visit([&](const auto& subject) { tellSubject(view, subject, story); }, problem.subject);
  return story.finish();
}

Diagnostic tellProblem(const Analysis& run, const Problem& problem, Evidence& evidence) {
  Diagnostic told = tellAlone(run, problem, evidence);
  if (!problem.cause) return told;
  // What to do about the cause replaces what to do about its symptom.
  const Diagnostic cause = tellAlone(run, problemOf(run, *problem.cause), evidence);
  const auto isLater = [&](const Note& note) { return note.step > cause.step; };
  told.notes.insert(std::ranges::find_if(told.notes, isLater),
                    {cause.span, "The trouble began here. " + cause.message, cause.step});
  told.advice = cause.advice;
  told.remedy = cause.remedy;
  told.proposals = cause.proposals;
  return told;
}

}  // namespace

void tellProblems(const Analysis& run, const ir::Program& program, std::span<const Problem> problems,
                  std::vector<Diagnostic>& told) {
  Evidence evidence{program};
  for (const Problem& problem : problems) told.push_back(tellProblem(run, problem, evidence));
}

std::string adviceWithRemedy(const Diagnostic& diagnostic) {
  if (diagnostic.remedy.empty()) return diagnostic.advice;
  return say("{}{}What to do: {}", diagnostic.advice, diagnostic.advice.empty() ? "" : "\n\n", diagnostic.remedy);
}

}  // namespace playground::narration
