// story.h: a diagnostic in the making, with the notes that most stories share.
#pragma once

#include <string>

#include "trace/causes.h"
#include "trace/wording.h"

namespace playground::trace {

class Story {
 public:
  // Moves the trace to `at`.
  Story(Trace& trace, Severity severity, std::string kind, Moment at);

  void headline(std::string message) { diagnostic_.message = capitalized(std::move(message)); }
  void advise(std::string_view paragraph);
  void note(Moment at, std::string message);
  void noteCreation(AllocationId id);
  // Where the allocation ended, and why. Returns whether a smart pointer deleted it.
  bool noteEnd(AllocationId id);
  // The last note: where the story is, and where the home-made pointer at work there was called.
  void noteHere(std::string message);

  Diagnostic finish() { return std::move(diagnostic_); }

 private:
  bool noteDeletion(AllocationId id, Moment at);
  void noteCaller(const std::optional<PointerAction>& action, StepNumber step);

  Trace& trace_;
  Moment at_;
  Diagnostic diagnostic_;
};

}  // namespace playground::trace
