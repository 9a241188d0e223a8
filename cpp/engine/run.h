// run.h: a program taken from text to verdict. This is the one place that knows all the layers.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "machine/recording.h"
#include "program/program.h"
#include "source/arena.h"
#include "source/limits.h"
#include "trace/summary.h"
#include "trace/trace.h"

namespace playground {

enum class Status : std::uint8_t { Ok, Leak, Fault, CompileError, Limit };

// As the report spells it.
const char* nameOf(Status status);

class Run {
 public:
  explicit Run(Project project, std::uint32_t maxSteps = kDefaultMaxSteps);

  [[nodiscard]] Status status() const { return status_; }
  // In the order of the run.
  [[nodiscard]] const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }
  // The one that gives the cause; null if the status is Ok.
  [[nodiscard]] const Diagnostic* firstError() const;
  [[nodiscard]] const Sources& sources() const { return sources_; }
  // Both are empty if the program did not compile.
  [[nodiscard]] const ir::Program& program() const { return program_; }
  [[nodiscard]] const Recording& recording() const { return recording_; }
  [[nodiscard]] trace::StepNumber steps() const { return trace::lastStepOf(recording_); }
  // Empty unless the run reached its end.
  [[nodiscard]] const trace::Aftermath& aftermath() const;
  [[nodiscard]] std::span<const trace::Leak> leaks() const { return aftermath().leaks; }

  // Made when first asked for: the verdict on a run that leaves the heap alone needs none.
  trace::Trace& trace();
  trace::StepSummary summary(trace::StepNumber step);

 private:
  void judge();

  Project project_;
  Sources sources_;
  Arena arena_;
  ir::Program program_;
  Recording recording_;
  std::optional<trace::Trace> trace_;
  Status status_ = Status::Ok;
  std::vector<Diagnostic> diagnostics_;
};

}  // namespace playground
