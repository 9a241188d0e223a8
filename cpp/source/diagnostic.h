// diagnostic.h: something to tell the student, as data. The terminal and the editor each render it.
//
// Messages are plain sentences; `backticks` mark code.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "source/span.h"

namespace playground {

enum class Severity : std::uint8_t { Error, Warning };

struct Note {
  Span span;
  std::string message;
  std::optional<std::uint32_t> step{};
};

struct Diagnostic {
  Severity severity = Severity::Error;
  std::string kind;
  Span span;
  std::string message;
  std::vector<Note> notes{};  // the story, in the order it happened
  std::string advice{};
  std::optional<std::uint32_t> step{};  // where in the run, for what was found by running
};

// Thrown by the front end at the first error. The kinds `unsupported` and `limit` have a meaning in the report.
struct CompileError {
  Diagnostic diagnostic;
};

[[noreturn]] inline void fail(std::string kind, Span span, std::string message, std::string advice = {}) {
  throw CompileError{
      {.kind = std::move(kind), .span = span, .message = std::move(message), .advice = std::move(advice)}};
}

// For valid C++ outside the subset. `feature` completes "The playground does not support ...".
[[noreturn]] inline void refuse(Span span, const std::string& feature) {
  fail("unsupported", span, "The playground does not support " + feature + ".");
}

}  // namespace playground
