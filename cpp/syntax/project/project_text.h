// project_text.h: the project's files by name, each lexed once however many units include it.
#pragma once

#include <vector>

#include "source/function_ref.h"
#include "source/project.h"
#include "syntax/token.h"

namespace playground::syntax {

// The two files that a project may bring in place of the built-in ones.
constexpr Name kPtrHeader = "ptr.h";
constexpr Name kJavaHeader = "java_lang.h";
constexpr bool isReplaceable(Name header) { return header == kPtrHeader || header == kJavaHeader; }

// `list.h`, of `include/list.h`.
Name baseName(Name path);
// `list`, of `list.h`.
Name stemOf(Name name);
// Whether its name ends in one of these: "h hpp".
bool hasExtension(Name path, Name extensions);
bool isSourceName(Name path);
bool isHeaderName(Name path);
// Either of those, or a file for the bodies of templates.
bool isCodeName(Name path);

class ProjectText {
 public:
  // The project must outlive this object. Fails if it is past a limit.
  explicit ProjectText(const Project& project);

  [[nodiscard]] const Project& project() const { return project_; }
  [[nodiscard]] const std::vector<FileId>& files() const { return files_; }
  [[nodiscard]] Name name(FileId file) const { return project_.files[file - kUserFile].name; }
  [[nodiscard]] Name text(FileId file) const { return project_.files[file - kUserFile].text; }
  [[nodiscard]] const Tokens& tokens(FileId file) const { return lexed(file).tokens; }
  [[nodiscard]] const Stretches& stretches(FileId file) const { return lexed(file).stretches; }

  // What `#include "name"` in `includer` may mean: the file beside it, else the one at the top, else any whose path
  // ends so, as if each folder had been given with `-I`. With `isLenient`, case and the kind of slash do not count.
  [[nodiscard]] std::vector<FileId> find(Name name, FileId includer, bool isLenient = false) const;
  // What `includer` writes between the quotes to get that file.
  [[nodiscard]] Name nameFrom(FileId includer, FileId file) const;
  // Where `includer` names that file in an `#include`, if it does.
  [[nodiscard]] Span includeOf(FileId file, FileId includer) const;
  // Where the file seems to declare `identifier` outside any class or function, going by its tokens alone.
  [[nodiscard]] Span declarationIn(FileId file, Name identifier) const;
  // The same for a definition, of a member if `owner` is not empty.
  [[nodiscard]] Span definitionIn(FileId file, Name owner, Name identifier) const;

 private:
  struct Lexed {
    Tokens tokens;
    Stretches stretches;
  };

  const Lexed& lexed(FileId file) const;
  // The first token outside any class, function and parentheses that passes. It has a token on each side.
  [[nodiscard]] Span findAtTop(FileId file, FunctionRef<bool(const Token*)> test) const;

  const Project& project_;
  std::vector<FileId> files_;
  mutable std::vector<Lexed> lexed_;
};

}  // namespace playground::syntax
