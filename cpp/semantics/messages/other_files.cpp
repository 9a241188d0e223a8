// A name that another file of the project declares.
#include "semantics/messages/hints.h"

namespace playground::semantics {
namespace {

// Not `class Node;`, which is no help to code that needs the class, nor a member that is defined outside its class.
Span declarationOfUse(const syntax::WrittenText& written, FileId file, Name name) {
  const Span span = written.project->declarationIn(file, name);
  const syntax::Token& previous = written.before(span);
  return previous.is("::") || (previous.isAny("class struct") && written.after(span).is(";")) ? Span{} : span;
}

// The macro of its `#ifndef`, if it opens with one.
Name guardOf(const syntax::ProjectText& project, FileId file) {
  const syntax::Tokens& tokens = project.tokens(file);
  return tokens.size() > 2 && tokens[1].text == "ifndef" ? tokens[2].text : Name{};
}

// The header that has the name includes the one that uses it, so the two cannot both come first.
Hint withoutRingHint(const syntax::WrittenText& written, Span declared, Span use) {
  const std::string reason = say("It is in `{}`, which includes `{}`, so this header cannot include it in turn.",
                                 written.project->name(declared.file), written.project->name(use.file));
  const syntax::Token& keyword = written.before(declared);
  if (!keyword.isAny("class struct") || written.at(use) != written.at(declared) || !isPointedTo(written, use))
    return reason + " Move the code that needs it into a `.cpp` file, which can include both.";
  const std::string line = say("{} {};", keyword.text, written.at(declared));
  return syntax::addingLine(written, use, say("{} Announce it above, with `{}`.", reason, line), line);
}

// The header is included, but its guard keeps it from being read.
Hint faultyGuardHint(const syntax::WrittenText& written, FileId header) {
  const syntax::ProjectText& project = *written.project;
  const syntax::Tokens& tokens = project.tokens(header);
  if (tokens.size() > 5 && tokens[1].text == "ifdef" && tokens[4].text == "define" &&
      tokens[2].text == tokens[5].text) {
    return {say("The guard of `{}` has `#ifdef` for `#ifndef`, so the header is never read.", project.name(header)),
            "Change `#ifdef` to `#ifndef`",
            {{tokens[1].span, "ifndef"}}};
  }
  const Name guard = guardOf(project, header);
  for (const FileId other : written.includes.files()) {
    if (other == header || guard.empty() || guardOf(project, other) != guard) continue;
    return say("`{}` has the same guard as `{}`, `{}`, so only one of them is read. Give each its own.",
               project.name(header), project.name(other), guard);
  }
  return {};
}

}  // namespace

bool isPointedTo(const syntax::WrittenText& written, Span type) {
  return written.after(type).isAny("* &") ||
         syntax::isAmong(written.first(type, -2).text, "Ptr shared_ptr weak_ptr unique_ptr");
}

bool includeEachOther(const syntax::WrittenText& written, FileId inner, FileId outer) {
  FileId includer = inner;
  while (includer != kNoFile && includer != outer) includer = written.includes.includedAt(includer).file;
  return inner != outer && includer == outer && written.project->includeOf(outer, inner).isUser();
}

Hint otherFileHint(const Context& cx, Name name, Span use) {
  const syntax::WrittenText& written = *cx.written;
  const syntax::ProjectText& project = *written.project;
  Hint inSource;
  for (const FileId file : project.files()) {
    const bool isHeader = syntax::isHeaderName(project.name(file));
    if (!use.isUser() || file == use.file || (!isHeader && !syntax::isSourceName(project.name(file)))) continue;
    const Span declared = declarationOfUse(written, file, name);
    if (!declared.isUser()) continue;
    Hint hint;
    if (!isHeader && !written.includes.contains(file)) {
      inSource =
          say("Each `.cpp` file is compiled alone, so this one does not see into `{}`. Declare it in a header "
              "that both include{}.",
              project.name(file), written.after(declared).isAny("= ; [") ? ", with `extern`" : "");
      inSource.notes.push_back({declared, "It is declared here."});
    } else if (written.includes.contains(file) && !written.includes.isBefore(use, declared)) {
      hint = faultyGuardHint(written, file);
    } else if (isHeader && project.includeOf(use.file, file).isUser()) {
      hint = withoutRingHint(written, declared, use);
    } else if (isHeader && !project.includeOf(file, use.file).isUser()) {
      const std::string line = say("#include \"{}\"", project.nameFrom(use.file, file));
      hint = syntax::addingLine(written, use, say("It is in `{}`. Add `{}`.", project.name(file), line), line);
    }
    if (!hint) continue;
    hint.notes.push_back({declared, "The header has it here."});
    return hint;
  }
  return inSource;
}

}  // namespace playground::semantics
