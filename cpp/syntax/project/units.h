// units.h: one source file, with all that it includes, read into a tree.
#pragma once

#include <optional>

#include "syntax/ast.h"
#include "syntax/preprocessor/preprocessor.h"

namespace playground::syntax {

class UnitReader {
 public:
  // Preprocesses the file, which shows whether it has `main` and what it includes. A mistake waits for `parse`, since
  // the file may turn out to be no part of the build. `expandedBytes` counts for all the units together.
  UnitReader(const ProjectText& project, FileId file, std::size_t& expandedBytes, Arena& arena);

  [[nodiscard]] FileId file() const { return written_.unit; }
  [[nodiscard]] bool hasMain() const { return hasMain_; }
  [[nodiscard]] bool includes(FileId other) const { return other != file() && written_.includes.contains(other); }
  [[nodiscard]] const WrittenText& written() const { return written_; }

  // Throws CompileError.
  ast::TranslationUnit parse(bool isSnippet);

 private:
  Arena& arena_;
  WrittenText& written_;
  Preprocessor preprocessor_;
  PreprocessedText preprocessed_;
  std::optional<CompileError> error_;
  bool hasMain_ = false;
};

// Where the parser stops in the unit, if it does, once one of its files has another text.
std::optional<Span> syntaxErrorWith(const WrittenText& written, FileId file, std::string text);

}  // namespace playground::syntax
