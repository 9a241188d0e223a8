// snippet.h: a text without `main`, sorted into what stays at file scope and what forms the body of `main`.
#pragma once

#include <set>
#include <string>
#include <unordered_set>

#include "syntax/headers/prelude.h"
#include "syntax/parser/parser.h"

namespace playground::syntax {

bool definesMain(const Tokens& tokens);

struct Snippet {
  FileId file = kNoFile;
  std::vector<SnippetItem> items;
  std::unordered_set<const ast::Declaration*> atFileScope;
  std::vector<Span> directives;
  std::vector<Span> ownIncludes;  // where it first names each of the project's headers
  std::shared_ptr<const Prelude> prelude;

  // What it takes for granted.
  std::vector<Name> switches;  // macros that headers obey, wherever the snippet defines them
  std::set<Name> headers;
  std::set<std::string> borrowedNames;  // "std::cout"
};

// `macros` are what the unit leaves defined.
Snippet readSnippet(const Macros& macros, WrittenText& written, Arena& arena);

// Of a declaration at the top of a snippet: a variable that ends with `main`, even if functions can see it.
bool belongsToMain(const ast::Declaration& declaration);

// Adds the declarations at file scope, and then `main`.
void addSnippet(const Snippet& snippet, ast::Declarations& declarations, Arena& arena);

}  // namespace playground::syntax
