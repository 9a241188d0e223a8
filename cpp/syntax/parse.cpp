#include "syntax/parse.h"

#include <cassert>

#include "syntax/headers/real_globals.h"
#include "syntax/lexer.h"
#include "syntax/slips/keywords.h"
#include "syntax/snippets/snippet.h"
#include "syntax/snippets/standalone.h"

namespace playground {
namespace {

void warnOfVolatile(const syntax::Tokens& tokens, std::vector<Diagnostic>& warnings) {
  const auto word = std::ranges::find_if(tokens, [](const syntax::Token& token) { return token.is("volatile"); });
  if (word == tokens.end()) return;
  warnings.push_back({.severity = Severity::Warning,
                      .kind = "ignored-volatile",
                      .span = word->span,
                      .message = "The playground ignores `volatile`. A real compiler makes it part of the type, so "
                                 "it may choose another overload, or refuse a conversion."});
}

// The user's text, preprocessed as a whole program would be. That shows whether it is one.
struct FirstPass {
  FirstPass(const Project& project, syntax::Tokens& tokens, Arena& arena) : preprocessor(project, arena) {
    const std::string_view text = project.files.front().text;
    if (text.size() > kMaxSourceBytes) {
      fail("limit", {kUserFile},
           "The program is longer than the playground's limit of " + std::to_string(kMaxSourceBytes / kKibibyte) +
               " KiB.");
    }
    tokens = syntax::lex(text, kUserFile);
    stretches = syntax::splitAtDirectives(tokens);
    preprocessor.read(stretches);
    preprocessor.includeLanguageSupport();
    preprocessed = preprocessor.finish();
    warnOfVolatile(preprocessed.tokens, warnings);
    isSnippet = !syntax::definesMain(preprocessed.tokens);
    if (isSnippet) preprocessed = {};
  }

  syntax::Stretches stretches;
  syntax::Preprocessor preprocessor;
  syntax::PreprocessedText preprocessed;
  std::vector<Diagnostic> warnings;
  bool isSnippet;
};

// The arena keeps the prelude alive for as long as the tree.
ast::Declarations borrowDeclarations(const std::shared_ptr<const syntax::Prelude>& prelude, Arena& arena) {
  return (*arena.make(prelude))->declarations;
}

ast::TranslationUnit readUnit(const Project& project, syntax::WrittenText& written, Arena& arena) {
  FirstPass reading(project, written.tokens, arena);
  ast::TranslationUnit unit{.written = &written, .warnings = std::move(reading.warnings)};
  unit.includes.add(kUserFile);
  if (reading.isSnippet) {
    unit.snippet = arena.make(readSnippet(project, reading.stretches, reading.preprocessor.macros(), written, arena));
    unit.declarations = borrowDeclarations(unit.snippet->prelude, arena);
    addSnippet(*unit.snippet, unit.declarations, arena);
    return unit;
  }
  const auto prelude = syntax::findPrelude(std::move(reading.preprocessed.library));
  unit.declarations = borrowDeclarations(prelude, arena);
  const std::vector<std::string> headers = std::move(reading.preprocessed.userHeaders);
  syntax::NameTable names(&prelude->names);
  syntax::Parser(std::move(reading.preprocessed), reading.preprocessor.sources(), names, arena, &written)
      .parseProgram(unit.declarations);
  for (const ast::Declaration* declaration : unit.declarations) syntax::rejectTakenName(*declaration, headers);
  return unit;
}

}  // namespace

ast::TranslationUnit parse(const Project& project, Arena& arena) {
  assert(project.files.size() == 1);
  syntax::WrittenText& written = *arena.make(syntax::WrittenText{project.files.front().text});
  try {
    return readUnit(project, written, arena);
  } catch (const CompileError& error) {
    // A misspelt `default:` is refused as a label.
    const Span place = error.diagnostic.span;
    if (error.diagnostic.kind == "syntax" || written.after(place).is(":")) rejectMisspeltKeyword(written, place);
    throw;
  }
}

std::optional<Span> syntaxErrorIn(std::string text) {
  const Project project = singleFileProject(std::move(text));
  syntax::WrittenText written{project.files.front().text};
  Arena arena;
  try {
    readUnit(project, written, arena);
    return std::nullopt;
  } catch (const CompileError& error) {
    return error.diagnostic.span;
  }
}

std::string standaloneProgram(std::string_view text) {
  try {
    Arena arena;
    const Project project = singleFileProject(std::string(text));
    const syntax::Snippet* snippet = parse(project, arena).snippet;
    return snippet != nullptr ? writeStandalone(project, *snippet) : std::string(text);
  } catch (const CompileError&) {
    return std::string(text);
  }
}

}  // namespace playground
