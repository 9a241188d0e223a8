#include "syntax/project/units.h"

#include "syntax/headers/real_globals.h"
#include "syntax/slips/unreadable_text.h"
#include "syntax/snippets/snippet.h"

namespace playground::syntax {
namespace {

void warnOfVolatile(const Tokens& tokens, std::vector<Diagnostic>& warnings) {
  const auto word = std::ranges::find_if(tokens, [](const Token& token) { return token.is("volatile"); });
  if (word == tokens.end()) return;
  warnings.push_back({.severity = Severity::Warning,
                      .kind = "ignored-volatile",
                      .span = word->span,
                      .message = "The playground ignores `volatile`. A real compiler makes it part of the type, so "
                                 "it may choose another overload, or refuse a conversion."});
}

// The arena keeps the prelude alive for as long as the tree.
ast::Declarations borrowDeclarations(const std::shared_ptr<const Prelude>& prelude, Arena& arena) {
  return (*arena.make(prelude))->declarations;
}

}  // namespace

UnitReader::UnitReader(const ProjectText& project, FileId file, std::size_t& expandedBytes, Arena& arena)
    : arena_(arena), written_(*arena.make(WrittenText{&project, file})), preprocessor_(arena, &written_) {
  preprocessor_.macros().expandedBytes = expandedBytes;
  try {
    preprocessor_.readUnit();
    preprocessed_ = preprocessor_.finish();
  } catch (CompileError& error) {
    if (error.diagnostic.kind == "limit") throw;
    error_ = std::move(error);
  }
  expandedBytes = preprocessor_.macros().expandedBytes;
  hasMain_ = definesMain(error_ ? project.tokens(file) : preprocessed_.tokens);
}

ast::TranslationUnit UnitReader::parse(bool isSnippet) {
  written_.isSnippet = isSnippet;
  if (error_) throw CompileError(*error_);
  ast::TranslationUnit unit{.written = &written_};
  warnOfVolatile(preprocessed_.tokens, unit.warnings);
  checkUnreadableText(preprocessed_.tokens, unit.warnings);
  if (isSnippet) {
    preprocessed_ = {};
    unit.snippet = arena_.make(readSnippet(preprocessor_.macros(), written_, arena_));
    unit.declarations = borrowDeclarations(unit.snippet->prelude, arena_);
    addSnippet(*unit.snippet, unit.declarations, arena_);
    return unit;
  }
  const auto prelude = findPrelude(std::move(preprocessed_.library));
  unit.declarations = borrowDeclarations(prelude, arena_);
  const std::vector<std::string> headers = std::move(preprocessed_.userHeaders);
  NameTable names(&prelude->names);
  Parser(std::move(preprocessed_), preprocessor_.sources(), names, arena_, &written_).parseProgram(unit.declarations);
  for (const ast::Declaration* declaration : unit.declarations) rejectTakenName(*declaration, headers);
  return unit;
}

std::optional<Span> syntaxErrorWith(const WrittenText& written, FileId file, std::string text) {
  Project changed = written.project->project();
  changed.files[file - kUserFile].text = std::move(text);
  Arena arena;
  std::size_t expandedBytes = 0;
  try {
    UnitReader(*arena.make(ProjectText(changed)), written.unit, expandedBytes, arena).parse(written.isSnippet);
    return std::nullopt;
  } catch (const CompileError& error) {
    return error.diagnostic.span;
  }
}

}  // namespace playground::syntax
