// macros.h: the macros defined so far, and their expansion.
//
// A token from a macro's body takes the span of the invocation, so every message points at text that its reader wrote.
#pragma once

#include <unordered_map>
#include <vector>

#include "source/arena.h"
#include "source/sources.h"
#include "syntax/project/submission.h"
#include "syntax/token.h"

namespace playground::syntax {

struct Macro {
  TokenRange body;
  std::vector<Name> parameters{};  // the last takes the rest if `isVariadic`
  FileId file = kNoFile;
  bool takesArguments = false;
  bool isVariadic = false;
  bool isExpanding = false;
};

class Macros {
 public:
  // `submission` must outlive this object.
  Macros(const Sources& sources, const Submission& submission, Arena& arena);

  // `line` is what follows `#define`, starting with a word, and must outlive this object.
  void define(TokenRange line);
  void undefine(Name name) { macros_.erase(name); }
  [[nodiscard]] bool isDefined(Name name) const { return macros_.contains(name); }
  [[nodiscard]] const std::unordered_map<Name, Macro>& all() const { return macros_; }

  void expand(TokenRange input, Tokens& output);
  // Every token that is copied counts, so the limit bounds time as well as size.
  void charge(TokenRange tokens, Span span);

  std::size_t expandedBytes = 0;

 private:
  // What is left to read: expansions first, in reverse, each ended by an End token; then the rest of the input.
  struct Input {
    TokenRange rest;
    Tokens pending{};
  };
  struct Invocation {
    const Macro& macro;
    Span span;
    std::vector<Tokens> arguments{};
  };

  const Token* peek(Input& input);
  Token take(Input& input, Macro** named);
  void readArguments(Input& input, Name name, Invocation& invocation);
  void substitute(const Invocation& invocation, TokenRange body, Tokens& result);
  Tokens readOperand(const Invocation& invocation, TokenRange& body, bool isPasted);
  void paste(const Invocation& invocation, TokenRange& body, Tokens& left);
  Token builtinValue(const Token& name);
  Token retokenize(std::string text, Span span);

  const Sources& sources_;
  const Submission& submission_;
  Arena& arena_;
  std::unordered_map<Name, Macro> macros_;
  std::vector<Macro*> expanding_;
  int depth_ = 0;
  int counter_ = 0;
};

// The tokens as they were written, with one space wherever there was any.
std::string spell(TokenRange tokens);

}  // namespace playground::syntax
