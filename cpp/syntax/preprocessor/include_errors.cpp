#include "syntax/preprocessor/include_errors.h"

#include "library/headers.h"
#include "source/say.h"
#include "syntax/headers/standard_headers.h"
#include "syntax/slips/spelling.h"

namespace playground::syntax {
namespace {

// A name in quotes is meant as the student's own file or the runtime's, so it is not compared with the standard ones.
std::string headerMeant(const ProjectText& project, Name name, FileId includer, bool isQuoted) {
  std::vector<Name> candidates;
  for (const FileId file : project.files()) {
    if (isQuoted && file != includer && isHeaderName(project.name(file)))
      candidates.push_back(project.nameFrom(includer, file));
  }
  for (const SourceFile& header : libraryHeaders()) {
    if (isQuoted ? isReplaceable(header.name) : !isInternalHeader(header.name)) candidates.push_back(header.name);
  }
  const auto spelt = [&](Name meant) { return isQuoted ? say("\"{}\"", meant) : includedAs(meant); };
  Closest closest(name);
  for (const Name candidate : candidates) {
    if (stemOf(candidate) == stemOf(name)) return spelt(candidate);
    closest.offer(candidate);
  }
  return closest.rival().empty() && !closest.best().empty() ? spelt(closest.best()) : "";
}

// Mends it wherever it is written so, as a project from Windows seldom has it only once.
[[noreturn]] void rejectLooseSpelling(const ProjectText& project, Name name, Span span, FileId meant) {
  const std::string wrong = say("\"{}\"", name);
  const auto rightIn = [&](FileId file) { return say("\"{}\"", project.nameFrom(file, meant)); };
  std::vector<Edit> edits{{span, rightIn(span.file)}};
  for (const FileId file : project.files()) {
    if (!isCodeName(project.name(file))) continue;
    for (const TokenRange line : project.stretches(file)) {
      if (line.size() == 3 && line[1].text == "include" && line[2].text == wrong && line[2].span != span)
        edits.push_back({line[2].span, rightIn(file)});
    }
  }
  const bool hasBackslash = name.find('\\') != Name::npos;
  fail("missing-header", span,
       say("There is no file {}. There is `{}`, which differs in {}.", quoted(name), project.name(meant),
           hasBackslash ? "its slashes" : "letter case"),
       {say("{} that, but Linux does not. Write the name exactly as the file has it.",
            hasBackslash ? "Windows overlooks" : "Windows and macOS overlook"),
        say("Include `{}`", rightIn(span.file)), std::move(edits)});
}

}  // namespace

void rejectHeader(const ProjectText& project, Name name, Span span, bool isQuoted) {
  if (const auto loose = project.find(name, span.file, true); !loose.empty())
    rejectLooseSpelling(project, name, span, loose[0]);
  Hint hint = isQuoted ? "Add that file to the project, or give the whole folder in place of this one file."
                       : "Check its spelling, or remove the line if the program does not need it.";
  if (isQuoted && project.files().size() > 1)
    hint = "Add that file, or remove the line if the program does not need it.";
  if (const std::string meant = headerMeant(project, name, span.file, isQuoted); !meant.empty()) {
    hint = {say("Did you mean `{}`?{}", meant, isQuoted ? " If not, add the missing file to the project." : ""),
            say("Include `{}`", meant),
            {{span, meant}}};
  }
  if (isQuoted) fail("missing-header", span, say("The project has no file {}.", quoted(name)), hint);
  fail("unsupported", span, say("The playground does not have the header {}.", quoted(say("<{}>", name))), hint);
}

void rejectAmbiguousHeader(const ProjectText& project, Name name, Span span, std::span<const FileId> found) {
  fail("missing-header", span,
       say("{} could be `{}` or `{}`.", quoted(name), project.name(found[0]), project.name(found[1])),
       "Write the folder before its name.");
}

void rejectEndlessInclusion(const WrittenText& written, Span span, std::span<const FileId> ring) {
  const ProjectText& project = *written.project;
  const auto header = std::ranges::find_if(ring, [&](FileId file) { return !isSourceName(project.name(file)); });
  const Name name = project.name(ring[0]);
  fail("include-cycle", span,
       ring.size() == 1 ? say("`{}` includes itself, without end.", name)
                        : say("`{}` and `{}` include each other, without end.", name, project.name(ring.back())),
       header != ring.end() ? missingGuardHint(written, *header) : "Remove this line.");
}

Hint missingGuardHint(const WrittenText& written, FileId header) {
  const Name name = written.project->name(header);
  return {say("Nothing keeps `{}` from being read more than once. Begin it with `#pragma once`.", name),
          say("Begin `{}` with `#pragma once`", name),
          {{written.startOf(header), "#pragma once\n"}}};
}

}  // namespace playground::syntax
