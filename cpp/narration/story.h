// story.h: a diagnostic in the making, with the notes that most stories share.
#pragma once

#include <string>

#include "analysis/causes.h"
#include "analysis/verdict.h"
#include "narration/names.h"
#include "narration/wording.h"

namespace playground::narration {

class Story {
 public:
  // `view` is at the problem's step.
  Story(const StepView& view, const Problem& problem);

  void headline(std::string message) { diagnostic_.message = capitalized(std::move(message)); }
  void advise(std::string_view paragraph);
  // Completes "What to do: ".
  void remedy(std::string text) { diagnostic_.remedy = std::move(text); }
  void propose(Fix fix) { diagnostic_.proposals.push_back(std::move(fix)); }
  void note(Moment at, std::string message);
  void noteDefinition(Span span, std::string message) { diagnostic_.notes.push_back({span, std::move(message)}); }
  // Where the leak became one. The gap in `pattern` is for "here", or for "at the end of the program".
  void noteLoss(const Leak& leak, std::string_view pattern);
  void noteCreation(AllocationId id);
  // Where the allocation ended, and why. Returns whether a smart pointer deleted it.
  bool noteEnd(AllocationId id);
  // The last note: where the story is, and where the home-made pointer at work there was called.
  void noteHere(std::string message);

  Diagnostic finish() { return std::move(diagnostic_); }

 private:
  bool noteDeletion(AllocationId id, Moment at);
  void noteCaller(const StepView& view, const std::optional<PointerAction>& action);

  const StepView& view_;
  Moment at_;
  Diagnostic diagnostic_;
};

// "read", "change".
const char* verbFor(Access access);

}  // namespace playground::narration
