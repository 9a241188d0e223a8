// question.h: what Predict asks about the next line, and the right answers.
//
// The choices are fair: which objects are on offer never tells which of them is the answer.
#pragma once

#include "analysis/predict/line_effects.h"

namespace playground::analysis {

struct CountQuestion {
  const CountChange* change = nullptr;  // that gives the answer
  // If the object has a second counter, this pointer tells which is meant. It holds it before the line, or else after.
  Holder sharedBy{};
  bool isSharedBefore = false;
};

struct LinkQuestion {
  const PointerWrite* write = nullptr;
  std::vector<AllocationId> choices{};  // objects and variables; the last is 0, for null
  AllocationId answer = 0;
};

struct Question {
  std::vector<CountQuestion> counts{};
  std::vector<LinkQuestion> links{};
  bool asksDeletions = false;
  std::vector<AllocationId>
      objects{};  // all that the line could delete, its own too; none if they are too many to list
  std::uint32_t deletions = 0;
};

// `before` and `after` are the two ends of the line. Nothing if there is nothing to ask.
std::optional<Question> questionAbout(const LineEffects& line, const StepView& before, const StepView& after);

// The steps of the line that account for the answers about counts and deletions.
std::vector<StepNumber> stepsBehind(const Question& question, const StepView& before, const StepView& after);

}  // namespace playground::analysis
