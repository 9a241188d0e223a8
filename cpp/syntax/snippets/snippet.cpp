#include "syntax/snippets/snippet.h"

#include "syntax/headers/library_index.h"

namespace playground::syntax {
namespace {

constexpr Name kSwitches = "PTR_TRACE NDEBUG";
constexpr auto kImpliedNamespaces = std::to_array<Name>({"std", "std literals", "__rt", "java lang"});

ScopeId findNamespace(NameTable& names, Name path, bool hasHeaders) {
  ScopeId scope = kGlobalScope;
  forEachWord(path, [&](Name word) {
    const ScopeId inner = names.find({true, scope}, word, true).members;
    // The project's own runtime is still to be read.
    const bool isAwaited = inner == kNoScope && hasHeaders && !path.starts_with("std");
    scope = isAwaited ? names.declareScope(scope, word, NameKind::Namespace) : inner;
  });
  return scope;
}

std::string qualify(const NameTable& names, ScopeId scope, Name name) {
  std::string qualified(name);
  for (; scope != kGlobalScope; scope = names.parentOf(scope))
    qualified.insert(0, std::string(names.nameOf(scope)) + "::");
  return qualified;
}

// One of the two headers that the project has brought or that rest on it, which are read along with the snippet.
bool isRuntime(const WrittenText& written, FileId file) {
  return !isUserFile(file) || (file != written.unit && isReplaceable(baseName(written.project->name(file))));
}

// Parses after `snippet.headers`, or after the whole library if there are none yet.
void parseItems(Snippet& snippet, WrittenText& written, Arena& arena) {
  written.declared.clear();
  written.unknown.clear();
  Preprocessor preprocessor(arena, &written);
  if (snippet.headers.empty()) {
    preprocessor.includeEverything();
  } else {
    for (const Name name : snippet.switches) preprocessor.macros().define({arena.make(Token{name}), 1});
    for (const Name header : snippet.headers) preprocessor.include(findLibraryHeader(header).value_or(kUserFile));
  }
  preprocessor.readUnit();
  PreprocessedText preprocessed = preprocessor.finish();
  snippet.directives = std::move(preprocessed.directives);
  snippet.prelude = findPrelude(std::move(preprocessed.library));
  NameTable names(&snippet.prelude->names);
  std::vector<ScopeId> implied;
  for (const Name path : kImpliedNamespaces)
    implied.push_back(findNamespace(names, path, written.includes.files().size() > 1));
  for (const ScopeId scope : implied) names.imply(scope);
  snippet.items = Parser(std::move(preprocessed), preprocessor.sources(), names, arena, &written).parseSnippet();

  snippet.borrowedNames.clear();
  for (SnippetItem& item : snippet.items) {
    for (NameUse& use : item.uses) {
      if (use.isQualified) continue;
      const bool isImplied = use.meaning.home != kNoScope && std::ranges::count(implied, use.meaning.home) > 0;
      if (!isImplied && !use.meaning.isUncertain()) continue;
      // A statement may use a function or a class that the snippet defines further down.
      const Meaning atEnd = names.find({}, use.name);
      if (atEnd.isUncertain()) refuseIfAbsent(use.name, use.span, true, {});
      if (isImplied && atEnd.home == use.meaning.home && !isRuntime(written, use.span.file))
        snippet.borrowedNames.insert(qualify(names, use.meaning.home, use.name));
    }
  }
}

std::set<Name> neededHeaders(const WrittenText& written, const std::vector<SnippetItem>& items) {
  std::set<Name> headers;
  const auto need = [&](Name identifier, bool isMacro) {
    const LibraryName* name = findLibraryName(identifier);
    if (name != nullptr && name->isMacro() == isMacro) headers.insert(name->headers.begin(), name->headers.end());
  };
  for (const Token& token : written.project->tokens(written.unit)) {
    if (token.isIdentifier()) need(token.text, true);
  }
  for (const SnippetItem& item : items) {
    for (const NameUse& use : item.uses) {
      if (use.isMember || use.name == "std" || isRuntime(written, use.span.file)) continue;
      if (use.meaning.isLibrary) need(use.name, false);
      // Those of the project's own runtime.
      const LibraryName* name = written.includes.files().size() > 1 ? findLibraryName(use.name) : nullptr;
      if (name != nullptr && isReplaceable(name->headers[0]) && use.meaning.home != kGlobalScope) need(use.name, false);
    }
  }
  // Any header declares `std`.
  if (headers.empty()) need("size_t", false);
  return headers;
}

bool isAlwaysAtFileScope(const ast::Declaration& declaration) {
  const auto* variable = std::get_if<ast::Variable>(&declaration.form);
  if (variable == nullptr) return !std::holds_alternative<ast::StaticAssert>(declaration.form);
  return variable->name.parts.size() > 1 || !declaration.templates.empty() || declaration.specifiers.isExtern ||
         declaration.specifiers.isInline;
}

bool declaresAny(const ast::Declaration& declaration, const std::unordered_set<Name>& names) {
  const auto* variable = std::get_if<ast::Variable>(&declaration.form);
  const auto isNamed = [&](const ast::NamePart& part) { return names.contains(part.identifier); };
  return variable != nullptr &&
         (std::ranges::any_of(variable->name.parts, isNamed) || std::ranges::any_of(variable->bindings, isNamed));
}

// Types and functions, the variables that they name, and the variables that those name in turn.
void findFileScope(Snippet& snippet) {
  std::unordered_set<Name> named;
  const auto keep = [&](const SnippetItem& item, const ast::Declaration* declaration) {
    if (!snippet.atFileScope.insert(declaration).second) return;
    for (const NameUse& use : item.uses) {
      const bool isWithin = use.span.begin >= declaration->span.begin && use.span.begin < declaration->span.end;
      const bool isShared = item.declarations.size() == 1 || use.span.begin < item.declaratorsBegin;
      if (use.meaning.home == kGlobalScope && (isWithin || isShared)) named.insert(use.name);
    }
  };
  for (const SnippetItem& item : snippet.items) {
    for (const ast::Declaration* declaration : item.declarations) {
      if (isAlwaysAtFileScope(*declaration) || item.span.file != snippet.file) keep(item, declaration);
    }
  }
  for (auto item = snippet.items.rbegin(); item != snippet.items.rend(); ++item) {
    for (auto declaration = item->declarations.rbegin(); declaration != item->declarations.rend(); ++declaration) {
      if (declaresAny(**declaration, named)) keep(*item, *declaration);
    }
  }
}

}  // namespace

bool definesMain(const Tokens& tokens) {
  int depth = 0;
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    depth += tokens[i].is("{") ? 1 : tokens[i].is("}") ? -1 : 0;
    if (depth <= 0 && tokens[i].text == "main" && tokens[i + 1].isAny("( {") &&
        (i == 0 || !tokens[i - 1].isAny(":: . -> struct class namespace"))) {
      return true;
    }
  }
  return false;
}

// A first reading with the whole library shows which headers the snippet uses; the second has only those.
Snippet readSnippet(const Macros& macros, WrittenText& written, Arena& arena) {
  Snippet snippet{written.unit};
  forEachWord(kSwitches, [&](Name name) {
    if (macros.isDefined(name)) snippet.switches.push_back(name);
  });
  {
    Arena scratch;
    parseItems(snippet, written, scratch);
    snippet.headers = neededHeaders(written, std::exchange(snippet.items, {}));
  }
  parseItems(snippet, written, arena);
  for (const FileId file : written.includes.files()) snippet.ownIncludes.push_back(written.includes.includedAt(file));
  findFileScope(snippet);
  return snippet;
}

bool belongsToMain(const ast::Declaration& declaration) {
  return std::holds_alternative<ast::Variable>(declaration.form) && !isAlwaysAtFileScope(declaration) &&
         !declaration.specifiers.isStatic && !std::get<ast::Variable>(declaration.form).name.parts.empty();
}

void addSnippet(const Snippet& snippet, ast::Declarations& declarations, Arena& arena) {
  ast::Block body;
  std::optional<Span> extent;
  for (const SnippetItem& item : snippet.items) {
    ast::DeclarationStatement locals;
    for (const ast::Declaration* declaration : item.declarations) {
      (snippet.atFileScope.contains(declaration) ? declarations : locals.declarations).push_back(declaration);
    }
    const auto isVariable = [](const ast::Declaration* one) {
      return std::holds_alternative<ast::Variable>(one->form);
    };
    if (item.statement != nullptr && item.span.file != snippet.file)
      fail("syntax", item.span, "This statement is outside any function.", "A header holds only declarations.");
    if (item.span.file == snippet.file && (item.statement != nullptr || !locals.declarations.empty() ||
                                           std::ranges::any_of(item.declarations, isVariable)))
      extent = join(extent.value_or(item.span), item.span);
    if (item.statement != nullptr) body.statements.push_back(item.statement);
    if (!locals.declarations.empty())
      body.statements.push_back(arena.make(ast::Statement{std::move(locals), item.span}));
  }
  // The last byte of the last statement stands in for the closing brace.
  const Span span = extent.value_or(Span{snippet.file, 0, 1});
  const Span start{snippet.file, span.begin, span.begin};
  ast::Function main{.name = {{{"main", start}}, start},
                     .type = {arena.make(ast::Type{ast::Builtin::Int, start})},
                     .bodyKind = ast::BodyKind::Written,
                     .body = arena.make(ast::Statement{std::move(body), span})};
  declarations.push_back(arena.make(ast::Declaration{std::move(main), span}));
}

}  // namespace playground::syntax
