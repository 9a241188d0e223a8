// run.h: a project taken from text to verdict.
//
// Only the verdict is worked out at once. Its words, and the analysis of a run that needs none, wait until asked for.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/verdict.h"
#include "program/program.h"
#include "source/arena.h"
#include "source/limits.h"
#include "source/project.h"

namespace playground {

enum class Status : std::uint8_t { Ok, Leak, Fault, CompileError, Limit, Waiting };

// As the report spells it.
const char* nameOf(Status status);

// The first error, without its words.
struct Failure {
  Name kind;
  Span span;
  std::optional<replay::StepNumber> step;  // none if it was found before the run
};

class Run {
 public:
  explicit Run(Project project, std::uint32_t maxSteps = kDefaultMaxSteps);

  [[nodiscard]] const Project& project() const { return project_; }
  [[nodiscard]] std::uint32_t maxSteps() const { return maxSteps_; }
  [[nodiscard]] const Sources& sources() const { return sources_; }
  // The files that each have a `main`.
  [[nodiscard]] const std::vector<FileId>& mains() const { return mains_; }
  // Both are empty if the program did not compile.
  [[nodiscard]] const ir::Program& program() const { return program_; }
  [[nodiscard]] const Recording& recording() const { return recording_; }
  [[nodiscard]] replay::StepNumber steps() const { return replay::lastStepOf(recording_); }
  [[nodiscard]] const analysis::Analysis& analysis() const;

  // ---- The verdict
  [[nodiscard]] Status status() const { return status_; }
  // Null if the status is Ok or Waiting.
  [[nodiscard]] const Failure* failure() const { return failure_ ? &*failure_ : nullptr; }
  [[nodiscard]] bool compiles() const { return !compileError_; }
  // Those that were found by running, in their order.
  [[nodiscard]] const std::vector<analysis::Problem>& problems() const { return problems_; }
  // Empty unless the run reached its end.
  [[nodiscard]] const analysis::Aftermath& aftermath() const;

  // ---- Its words
  // The compiler's, then those of the run in their order.
  [[nodiscard]] const std::vector<Diagnostic>& diagnostics() const;
  // Only if there is a failure.
  [[nodiscard]] const Diagnostic& firstError() const;

 private:
  void judge();

  Project project_;
  std::uint32_t maxSteps_;
  Sources sources_;
  std::vector<FileId> mains_;
  Arena arena_;
  ir::Program program_;
  Recording recording_;
  mutable std::optional<analysis::Analysis> analysis_;
  std::optional<Diagnostic> compileError_;
  std::vector<analysis::Problem> problems_;
  Status status_ = Status::Ok;
  std::optional<Failure> failure_;
  mutable std::optional<std::vector<Diagnostic>> diagnostics_;
};

}  // namespace playground
