#include "syntax/parse.h"

#include "syntax/lexer.h"
#include "syntax/snippet.h"
#include "syntax/standalone.h"

namespace playground {
namespace {

// The user's text, preprocessed as a whole program would be. That shows whether it is one.
struct FirstReading {
  FirstReading(std::string_view text, Arena& arena) : preprocessor(text, arena) {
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
    isSnippet = !syntax::definesMain(preprocessed.tokens);
    if (isSnippet) preprocessed = {};
  }

  syntax::Tokens tokens;
  syntax::Stretches stretches;
  syntax::Preprocessor preprocessor;
  syntax::PreprocessedText preprocessed;
  bool isSnippet;
};

// The arena keeps the prelude alive for as long as the tree.
ast::Declarations borrowDeclarations(const std::shared_ptr<const syntax::Prelude>& prelude, Arena& arena) {
  return (*arena.make(prelude))->declarations;
}

}  // namespace

ast::TranslationUnit parse(std::string_view text, Arena& arena) {
  FirstReading reading(text, arena);
  if (reading.isSnippet) {
    const syntax::Snippet snippet = readSnippet(text, reading.stretches, reading.preprocessor.macros(), arena);
    ast::TranslationUnit unit{borrowDeclarations(snippet.prelude, arena), true};
    addSnippet(snippet, unit.declarations, arena);
    return unit;
  }
  const auto prelude = syntax::findPrelude(std::move(reading.preprocessed.library));
  ast::TranslationUnit unit{borrowDeclarations(prelude, arena)};
  syntax::NameTable names(&prelude->names);
  syntax::Parser(std::move(reading.preprocessed), text, names, arena).parseProgram(unit.declarations);
  return unit;
}

std::string standaloneProgram(std::string_view text) {
  try {
    Arena arena;
    FirstReading reading(text, arena);
    if (!reading.isSnippet) return std::string(text);
    return writeStandalone(text, readSnippet(text, reading.stretches, reading.preprocessor.macros(), arena));
  } catch (const CompileError&) {
    return std::string(text);
  }
}

}  // namespace playground
