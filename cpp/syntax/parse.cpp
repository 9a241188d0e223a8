// Chooses the files to build, as `g++ *.cpp` would but for what that could never link.
#include "syntax/parse.h"

#include "source/say.h"
#include "syntax/project/units.h"
#include "syntax/slips/keywords.h"
#include "syntax/snippets/standalone.h"

namespace playground {
namespace {

using syntax::ProjectText;
using syntax::UnitReader;
using Readers = std::vector<UnitReader*>;

Readers readSources(const ProjectText& project, Arena& arena) {
  Readers readers;
  std::size_t expandedBytes = 0;
  for (const FileId file : project.files()) {
    const Name name = project.name(file);
    const bool isOtherTest = isInTests(name) && name != project.project().main;
    if (project.files().size() > 1 && (!syntax::isSourceName(name) || isOtherTest)) continue;
    readers.push_back(arena.make(std::make_unique<UnitReader>(project, file, expandedBytes, arena))->get());
  }
  if (!readers.empty()) return readers;
  for (const FileId file : project.files()) {
    if (syntax::hasExtension(project.name(file), "c"))
      refuse({file}, "C", "If the program is valid C++ too, rename its `.c` files to end in `.cpp`.");
  }
  fail("no-main", {}, "The project has no file to build.",
       "Add a `main.cpp`. Only `.cpp`, `.cc` and `.cxx` files are built.");
}

bool isIncluded(const Readers& readers, const UnitReader& sought) {
  return std::ranges::any_of(readers, [&](const UnitReader* reader) { return reader->includes(sought.file()); });
}

Span placeOfMain(const ProjectText& project, FileId file) {
  const Span span = project.declarationIn(file, "main");
  return {file, span.begin, span.end};
}

[[noreturn]] void failSeveralMains(const ProjectText& project, const Readers& mains) {
  std::string names;
  for (const UnitReader* reader : mains) {
    const char* separator = reader == mains.front() ? "" : reader == mains.back() ? " and " : ", ";
    names += say("{}`{}`", separator, project.name(reader->file()));
  }
  Hint hint = "Choose which to run. The others are then left out.";
  for (const UnitReader* reader : std::span(mains).subspan(1))
    hint.notes.push_back({placeOfMain(project, reader->file()), "Another `main` is here."});
  fail("several-mains", placeOfMain(project, mains[0]->file()),
       say("{} each have a `main`, and a program can have only one.", names), hint);
}

[[noreturn]] void failNoMain(FileId file) {
  fail("no-main", {file}, "No file has a function `main`, which is where a program starts.",
       "Add a file `main.cpp` that uses the others.");
}

bool isNamedMain(const ProjectText& project, FileId file) {
  return syntax::baseName(project.name(file)).starts_with("main.");
}

// Where no file has `main`, the one that is chosen is a snippet.
UnitReader& chooseMain(const ProjectText& project, const Readers& readers, const Readers& mains) {
  Readers candidates = mains;
  for (UnitReader* reader : readers) {
    if (mains.empty() && !isIncluded(readers, *reader)) candidates.push_back(reader);
  }
  if (candidates.size() == 1) return *candidates[0];
  for (UnitReader* reader : candidates) {
    if (project.name(reader->file()) == project.project().main) return *reader;
  }
  if (!mains.empty()) failSeveralMains(project, mains);
  for (UnitReader* reader : readers) {
    if (isNamedMain(project, reader->file())) return *reader;
  }
  failNoMain(readers[0]->file());
}

// Whether the file defines anything that a second unit could not define as well.
bool definesOrdinaryCode(const ast::Declarations& declarations, FileId file) {
  return std::ranges::any_of(declarations, [&](const ast::Declaration* declaration) {
    if (const auto* space = std::get_if<ast::Namespace>(&declaration->form))
      return !space->name.empty() && definesOrdinaryCode(space->members, file);
    const auto* function = std::get_if<ast::Function>(&declaration->form);
    const ast::Specifiers& specifiers = declaration->specifiers;
    return declaration->span.file == file && declaration->templates.empty() && function != nullptr &&
           function->body != nullptr && !specifiers.isInline && !specifiers.isStatic && !specifiers.isConstexpr;
  });
}

ast::TranslationUnit parseUnit(UnitReader& reader, bool isSnippet) {
  try {
    return reader.parse(isSnippet);
  } catch (CompileError& error) {
    Span& place = error.diagnostic.span;
    if (!place.isUser()) place = {reader.file()};
    if (error.diagnostic.kind == "syntax") rejectMisspeltKeyword(reader.written(), place);
    throw;
  }
}

}  // namespace

ast::Program parse(const Project& project, Arena& arena, std::vector<FileId>* mainFiles) {
  const ProjectText& text = *arena.make(ProjectText(project));
  Readers readers = readSources(text, arena);
  Readers mains = readers;
  std::erase_if(mains, [](const UnitReader* reader) { return !reader->hasMain(); });
  for (const UnitReader* reader : mains) {
    if (mainFiles != nullptr) mainFiles->push_back(reader->file());
  }
  const UnitReader& main = chooseMain(text, readers, mains);
  std::erase_if(readers, [&](const UnitReader* reader) {
    return reader != &main && (reader->hasMain() || (project.runsTest() && main.includes(reader->file())));
  });

  // A `.cpp` file that a header includes for the bodies of its templates is a header too, and may not compile alone.
  ast::Program program;
  Readers included;
  for (UnitReader* reader : readers) {
    if (reader != &main && isIncluded(readers, *reader)) {
      included.push_back(reader);
    } else {
      if (reader == &main) program.mainIndex = program.units.size();
      program.units.push_back(parseUnit(*reader, reader == &main && mains.empty()));
    }
  }
  // `list.cpp` and `list.h`, with no statement in them, are a program that lacks its driver.
  const syntax::Snippet* snippet = program.mainUnit().snippet;
  if (snippet != nullptr && text.files().size() > 1 && !isNamedMain(text, main.file()) && !project.runsTest() &&
      std::ranges::all_of(snippet->items, [](const syntax::SnippetItem& item) { return item.statement == nullptr; }))
    failNoMain(main.file());
  for (UnitReader* reader : included) {
    const auto holdsItsCode = [&](const ast::TranslationUnit& unit) {
      return definesOrdinaryCode(unit.declarations, reader->file());
    };
    if (std::ranges::any_of(program.units, holdsItsCode)) program.units.push_back(parseUnit(*reader, false));
  }
  return program;
}

Project standaloneProgram(Project project) {
  try {
    Arena arena;
    const ast::Program program = parse(project, arena);
    if (const syntax::Snippet* snippet = program.mainUnit().snippet)
      project.files[snippet->file - kUserFile].text = writeStandalone(project, *snippet);
  } catch (const CompileError&) {
    // It is left for the run to report.
  }
  return project;
}

}  // namespace playground
