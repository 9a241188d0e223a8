// story.h: a diagnostic in the making. It has three parts: what went wrong, why, and what to do.
//
// Every sentence is a fact of this run. A remedy is given only for a cause that has been recognised; where none has,
// the story tells the history and stops.
#pragma once

#include <string>

#include "analysis/causes.h"
#include "analysis/verdict.h"
#include "blame/edits.h"
#include "blame/history.h"
#include "narration/names.h"
#include "narration/wording.h"

namespace playground::narration {

using blame::History;
using blame::Position;

// What the stories of one run share.
struct Evidence {
  const ir::Program& program;
  std::optional<History> history{};  // made by the first that needs it
};

class Story {
 public:
  // `view` is at the problem's step.
  Story(const StepView& view, const Problem& problem, Evidence& evidence);

  [[nodiscard]] const StepView& view() const { return view_; }
  [[nodiscard]] const Sources& sources() const { return view_.run.sources; }
  [[nodiscard]] const ir::Program& program() const { return evidence_.program; }
  const History& history();
  // Whether the run stopped at this problem.
  [[nodiscard]] bool isAtEnd() const { return diagnostic_.severity == Severity::Error; }
  // The audit has found the cause, so no other is to be looked for.
  [[nodiscard]] bool isExplained() const { return isExplained_; }

  void headline(std::string message) { diagnostic_.message = capitalized(std::move(message)); }
  void advise(std::string_view paragraph);
  // Completes "What to do: ".
  void remedy(std::string text) { diagnostic_.remedy = std::move(text); }
  [[nodiscard]] bool hasRemedy() const { return !diagnostic_.remedy.empty(); }
  // Does nothing if there are no edits.
  void propose(Fix fix);

  // Notes may be given in any order, and are told in that of the run.
  void note(Moment at, std::string message);
  void noteAt(Position position, std::string message) { note(history().momentOf(position), std::move(message)); }
  // Puts "here" between the two, or "at the end of the program" if that is when a snippet's variable ended.
  void noteEnd(Moment at, std::string_view event, std::string_view sequel = "");
  // These two stay behind the note that was given before them.
  void noteAside(Moment at, std::string message);
  void noteDefinition(Span span, std::string message);
  // Of a line that did not run, told when it was passed over.
  void noteSkipped(Span span, Position position, std::string message);
  void noteCreation(AllocationId id);
  // The last note: where the story is, and where the home-made pointer at work there was called.
  void noteHere(std::string message);

  // Of a place as it was then.
  std::string nameAt(Pointer place, Position position);

  Diagnostic finish();

 private:
  void insert(Note note, StepNumber order);
  void add(Moment at, std::string message, StepNumber order);

  const StepView& view_;
  Evidence& evidence_;
  Moment at_;
  bool isExplained_;
  Diagnostic diagnostic_;
  std::vector<StepNumber> order_;  // of each note
  std::size_t next_ = 0;           // where an aside goes
};

// "read", "change".
const char* verbFor(Access access);

}  // namespace playground::narration
