// submission.h: the student's files, while a test of an exercise is built with them.
//
// The test takes the place of their `main`, and must mean what its author wrote whatever they hold. In any other
// build there is no submission, and nothing here has an effect.
#pragma once

#include "syntax/project/project_text.h"

namespace playground::syntax {

class Submission {
 public:
  // `project` may be null.
  explicit Submission(const ProjectText* project)
      : project_(project != nullptr && project->project().runsTest() ? project : nullptr) {}

  [[nodiscard]] bool has(FileId file) const { return project_ != nullptr && isUserFile(file) && !isTest(file); }
  // The test, or one of its helpers.
  [[nodiscard]] bool isTest(FileId file) const;
  // Of a macro that `definer` has defined. A test may use one in capitals, such as `CAPACITY`, but keeps its own `if`.
  [[nodiscard]] bool wouldRewriteTest(FileId definer, const Token& use) const;
  // Takes the submission's `main` out of a unit.
  void dropMain(Tokens& tokens) const;

 private:
  [[nodiscard]] std::size_t endOfFunction(const Tokens& tokens, std::size_t name) const;

  const ProjectText* project_;
};

}  // namespace playground::syntax
