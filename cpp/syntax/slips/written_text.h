// written_text.h: one unit's files as they were typed, for hints that go by what stands around an error.
//
// Its tokens have not been through the preprocessor, so an edit made from them changes just what the student sees.
#pragma once

#include "source/diagnostic.h"
#include "source/include_tree.h"
#include "syntax/project/project_text.h"

namespace playground::syntax {

struct DeclaredName {
  enum class Kind : std::uint8_t { Variable, Function, Class, Other };
  enum class Home : std::uint8_t { File, Class, Function, Other };
  Span name;
  Span declaration;  // a function's without its body
  Kind kind;
  Home home;
  bool isQualified = false;
};

struct WrittenText {
  const ProjectText* project;
  FileId unit;
  IncludeTree includes{};
  bool isSnippet = false;
  FileId inlineHeader = kNoFile;  // the Java runtime, if it is read among these files since it rests on their `Ptr`
  // As far as the parser has got.
  std::vector<DeclaredName> declared{};
  std::vector<Span> unknown{};  // uses of names that nothing before them declares

  [[nodiscard]] Name at(Span span) const;
  // Counted from the token that begins the span, or from the one that ends it. An End token if there is none.
  [[nodiscard]] const Token& first(Span span, int offset = 0) const;
  [[nodiscard]] const Token& last(Span span, int offset = 0) const;
  [[nodiscard]] const Token& before(Span span) const { return first(span, -1); }
  [[nodiscard]] const Token& after(Span span) const { return last(span, 1); }
  [[nodiscard]] TokenRange within(Span span) const;

  [[nodiscard]] bool declares(Name word) const;
  [[nodiscard]] std::size_t count(Name word) const;
  [[nodiscard]] std::vector<Edit> replacingAll(Name word, Name replacement) const;
  // After any byte order mark.
  [[nodiscard]] Span startOf(FileId file) const;
  // Adds lines below the directives that open the file of `use`. Each of them ends with a newline.
  [[nodiscard]] Edit addingAtTop(Span use, std::string lines) const;
};

// "Did you mean `meant`?"
Hint respelling(Name typed, Name meant, std::vector<Edit> edits);
// The same for a name, wherever it has that spelling. But the slip may be in the declaration.
Hint respelling(const WrittenText& written, Span typed, Name meant);
// Its fix adds the line at the top of the file of `use`.
Hint addingLine(const WrittenText& written, Span use, std::string advice, const std::string& line);
// "Write `right` in place of `wrong`."
Hint replacing(const Token& wrong, Name right);

}  // namespace playground::syntax
