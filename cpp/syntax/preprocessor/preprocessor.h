// preprocessor.h: carries out the lines that begin with `#`, and gathers the tokens that are left.
//
// A header's macros take effect where it is included, but its text is only listed, for prelude.h to read.
#pragma once

#include <vector>

#include "syntax/headers/standard_headers.h"
#include "syntax/preprocessor/macros.h"

namespace playground::syntax {

struct PreprocessedText {
  Tokens tokens;      // each `>>` is followed by a `>` for its second half, so that it can close two lists
  Stretches library;  // the included text, with the macro definitions among it
  std::vector<const AbsentHeader*> absentHeaders;
  std::vector<std::string> userHeaders;  // as the user's own text names them
  std::vector<Span> directives;          // those of the user's that were carried out, other than conditionals
};

class Preprocessor {
 public:
  Preprocessor(const Project& project, Arena& arena);

  // The tokens must outlive this object.
  void read(const Stretches& stretches);
  // Carries out a directive or expands text, whoever wrote it.
  void run(TokenRange stretch);
  void include(FileId header);
  void includeEverything();
  // Adds what the language itself needs for the text read so far.
  void includeLanguageSupport();
  [[nodiscard]] const Sources& sources() const { return sources_; }
  Macros& macros() { return macros_; }
  PreprocessedText finish();

 private:
  struct Conditional {
    Span span;
    bool isActive;
    bool isSettled;  // no later branch can be taken
    bool hasElse = false;
  };
  using Conditionals = std::vector<Conditional>;

  void includeStandardLibrary();
  bool runConditional(const Token& directive, TokenRange operands, Conditionals& open);
  void runDirective(const Token& directive, TokenRange operands);
  void runInclude(const Token& directive, TokenRange operands);
  bool test(const Token& directive, TokenRange operands);
  bool answerQuery(const Token& query, TokenRange& rest) const;

  Sources sources_;
  Macros macros_;
  std::vector<bool> isIncluded_;  // by file: it has said `#pragma once`
  PreprocessedText result_;
};

}  // namespace playground::syntax
