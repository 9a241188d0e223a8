// preprocessor.h: carries out the lines that begin with `#`, and gathers the tokens that are left.
//
// A library header's macros take effect where it is included, but its text is only listed, for prelude.h to read.
#pragma once

#include <vector>

#include "syntax/headers/standard_headers.h"
#include "syntax/preprocessor/macros.h"
#include "syntax/slips/written_text.h"

namespace playground::syntax {

struct PreprocessedText {
  Tokens tokens;      // each `>>` is followed by a `>` for its second half, so that it can close two lists
  Stretches library;  // the included text, with the macro definitions among it
  std::vector<const AbsentHeader*> absentHeaders;
  std::vector<std::string> userHeaders;  // as the user's own text names them
  std::vector<Span> directives;          // those of the unit's own file that were carried out, other than conditionals
};

class Preprocessor {
 public:
  // Without `written`, there is only the library. With it, its `includes` are filled afresh.
  explicit Preprocessor(Arena& arena, WrittenText* written = nullptr);

  // Reads the unit's file, and adds what the language itself needs for it.
  void readUnit();
  // Carries out a directive or expands text, whoever wrote it.
  void run(TokenRange stretch);
  // The library's, or the project's own in place of a header of the runtime.
  void include(FileId header);
  void includeEverything();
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

  void read(const Stretches& stretches);
  void includeOwn(FileId file);
  void includePreamble();
  [[nodiscard]] FileId findOwn(Name name, Span span, bool isQuoted) const;
  [[nodiscard]] FileId ownRuntimeHeader(Name name) const;
  void includeStandardLibrary();
  void includeLanguageSupport();
  bool runConditional(const Token& directive, TokenRange operands, Conditionals& open);
  void runDirective(const Token& directive, TokenRange operands);
  void changeMacro(const Token& directive, TokenRange operands);
  void runInclude(const Token& directive, TokenRange operands);
  bool test(const Token& directive, TokenRange operands);
  bool answerQuery(const Token& query, TokenRange& rest) const;

  WrittenText* written_;
  Sources sources_;
  Submission submission_;
  Macros macros_;
  std::vector<bool> isIncluded_;  // by file: it has said `#pragma once`
  std::vector<FileId> open_;      // the user's files that are being read, outermost first
  Span inclusion_;                // the user's `#include` that is being carried out
  PreprocessedText result_;
};

}  // namespace playground::syntax
