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

struct Edit {
  Span span;  // empty, to insert
  std::string text;
};

// A change that would mend a recognised cause. It reaches the student only after a trial.
struct Fix {
  std::string title;  // an order, with no full stop: "Make `up` a `weak_ptr`"
  std::vector<Edit> edits;
};

struct Diagnostic {
  Severity severity = Severity::Error;
  std::string kind;
  Span span;
  std::string message;
  std::vector<Note> notes{};  // the story, in the order it happened
  std::string advice{};
  std::optional<std::uint32_t> step{};  // where in the run, for what was found by running
  std::string remedy{};                 // completes "What to do: ", after the advice
  std::vector<Fix> proposals{};         // the likeliest first
};

// Words for an error of the front end. Joining phrases keeps track of whether any names something that is private to
// the library, which would mean nothing to a student.
struct Phrase {
  Phrase() = default;
  Phrase(const char* text) : text(text) {}
  Phrase(std::string text, bool namesInternal = false) : text(std::move(text)), namesInternal(namesInternal) {}

  Phrase& operator+=(const Phrase& more) {
    text += more.text;
    namesInternal |= more.namesInternal;
    return *this;
  }

  std::string text;
  bool namesInternal = false;
};

// These overloads, and those of `fail` and `refuse`, only spare each caller the code to make and destroy arguments.
Phrase operator+(const Phrase& first, const Phrase& second);
Phrase operator+(const Phrase& first, const char* second);
Phrase operator+(const char* first, const Phrase& second);

// What a student may do about an error of the front end: in words, and as edits where the slip is recognised.
struct Hint {
  Hint() = default;
  Hint(const char* text) : text(text) {}
  Hint(std::string text) : text(std::move(text)) {}
  Hint(Phrase phrase) : text(std::move(phrase.text)) {}
  // The fix is left out if it has no edits, or if one is outside the student's text.
  Hint(std::string text, std::string title, std::vector<Edit> edits);

  explicit operator bool() const { return !text.empty(); }

  std::string text;
  std::vector<Fix> proposals;
  std::vector<Note> notes;
};

// Thrown by the front end at the first error. The kinds `unsupported` and `limit` have a meaning in the report.
struct CompileError {
  CompileError(std::string kind, Span span, Phrase message, Hint hint = {});

  Diagnostic diagnostic;
  bool namesInternal;  // its message does
};

[[noreturn]] void fail(const char* kind, const Span& span, const Phrase& message, const Hint& hint);
[[noreturn]] void fail(const char* kind, const Span& span, const Phrase& message, const char* hint = "");
[[noreturn]] void fail(const char* kind, const Span& span, const char* message, const char* hint = "");
// For valid C++ outside the subset. `feature` completes "The playground does not support ...".
[[noreturn]] void refuse(const Span& span, const Phrase& feature, const Hint& hint);
[[noreturn]] void refuse(const Span& span, const Phrase& feature, const char* hint = "");
[[noreturn]] void refuse(const Span& span, const char* feature, const char* hint = "");

}  // namespace playground
