#include "syntax/project/project_text.h"

#include <cctype>

#include "source/limits.h"
#include "source/say.h"
#include "syntax/lexer.h"

namespace playground::syntax {
namespace {

void checkLimits(const Project& project) {
  const auto reject = [](const std::string& what) { fail("limit", {}, what); };
  std::size_t bytes = 0;
  for (const ProjectFile& file : project.files) bytes += file.text.size();
  if (project.files.size() > kMaxFiles)
    reject(say("The project has more files than the playground's limit of {}.", kMaxFiles));
  if (project.files.size() == 1 && bytes > kMaxSourceBytes)
    reject(say("The program is longer than the playground's limit of {} KiB.", kMaxSourceBytes / kKibibyte));
  if (bytes > kMaxProjectBytes)
    reject(say("The project's files are longer than the playground's limit of {} MiB.", kMaxProjectBytes / kMebibyte));
  if (project.input.size() > kMaxInputBytes)
    reject(say("The input is longer than the playground's limit of {} MiB.", kMaxInputBytes / kMebibyte));
}

// With its last slash.
Name folderOf(Name path) { return path.substr(0, path.rfind('/') + 1); }

// With a slash before each part, and without `.` and `..`.
std::string normalPath(std::string path, bool isLenient) {
  for (char& c : path) {
    if (isLenient) c = c == '\\' ? '/' : static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  }
  std::string normal;
  for (Name rest = path; !rest.empty();) {
    const Name part = rest.substr(0, rest.find('/'));
    rest.remove_prefix(std::min(part.size() + 1, rest.size()));
    if (part == "..") {
      normal.resize(normal.empty() ? 0 : normal.rfind('/'));
    } else if (!part.empty() && part != ".") {
      normal.append("/").append(part);
    }
  }
  return normal;
}

}  // namespace

Name baseName(Name path) { return path.substr(path.rfind('/') + 1); }

bool hasExtension(Name path, Name extensions) {
  const std::size_t dot = path.rfind('.');
  return dot != Name::npos && isAmong(path.substr(dot + 1), extensions);
}

Name stemOf(Name name) { return name.substr(0, name.rfind('.')); }

bool isCodeName(Name path) {
  return isSourceName(path) || isHeaderName(path) || hasExtension(path, "tpp ipp inl tcc c C CPP c++");
}
bool isSourceName(Name path) { return hasExtension(path, "cpp cc cxx"); }
bool isHeaderName(Name path) { return hasExtension(path, "h hpp hh hxx"); }

ProjectText::ProjectText(const Project& project) : project_(project) {
  checkLimits(project);
  lexed_.resize(project.files.size());
  for (std::size_t i = 0; i < project.files.size(); ++i) files_.push_back(static_cast<FileId>(kUserFile + i));
}

const ProjectText::Lexed& ProjectText::lexed(FileId file) const {
  Lexed& lexed = lexed_[file - kUserFile];
  if (lexed.tokens.empty()) {
    lexed.tokens = lex(text(file), file);
    lexed.stretches = splitAtDirectives(lexed.tokens);
  }
  return lexed;
}

std::vector<FileId> ProjectText::find(Name name, FileId includer, bool isLenient) const {
  const std::string beside = normalPath(say("{}{}", folderOf(this->name(includer)), name), isLenient);
  const std::string ending = normalPath(std::string(name), isLenient);
  std::vector<FileId> found;
  FileId atTop = kNoFile;
  for (const FileId file : files_) {
    const std::string path = normalPath(std::string(this->name(file)), isLenient);
    if (path.empty() || ending.empty()) continue;
    if (path == beside) return {file};
    if (path == ending) atTop = file;
    if (path.ends_with(ending)) found.push_back(file);
  }
  return atTop != kNoFile ? std::vector{atTop} : found;
}

Name ProjectText::nameFrom(FileId includer, FileId file) const {
  const Name path = name(file);
  const Name folder = folderOf(name(includer));
  if (path.starts_with(folder)) return path.substr(folder.size());
  return find(baseName(path), includer).size() == 1 ? baseName(path) : path;
}

Span ProjectText::includeOf(FileId file, FileId includer) const {
  for (const TokenRange line : stretches(includer)) {
    if (line.size() != 3 || line[1].text != "include") continue;
    if (find(line[2].text.substr(1, line[2].text.size() - 2), includer) == std::vector{file}) return line[2].span;
  }
  return {};
}

Span ProjectText::findAtTop(FileId file, FunctionRef<bool(const Token*)> test) const {
  int depth = 0;
  for (const TokenRange stretch : stretches(file)) {
    for (std::size_t i = 1; i + 1 < stretch.size() && !startsDirective(stretch[0]); ++i) {
      const Token& token = stretch[i];
      const Token& previous = stretch[i - 1];
      const bool opensNamespace = previous.is("namespace") || (i > 1 && stretch[i - 2].is("namespace"));
      if (token.is("(") || (token.is("{") && !opensNamespace)) ++depth;
      if (token.isAny(") }") && depth > 0) --depth;
      if (depth == 0 && test(&token)) return token.span;
    }
  }
  return {};
}

Span ProjectText::declarationIn(FileId file, Name identifier) const {
  return findAtTop(file, [&](const Token* at) {
    return at->text == identifier && at[1].isAny("( { [ ; : =") &&
           !at[-1].isAny(": , = public protected private virtual");
  });
}

Span ProjectText::definitionIn(FileId file, Name owner, Name identifier) const {
  if (owner.empty()) return isHeaderName(name(file)) ? Span{} : declarationIn(file, identifier);
  // `~List` and `operator=` are two tokens each.
  const Name first = identifier.starts_with('~') ? "~" : identifier.starts_with("operator") ? "operator" : identifier;
  Name qualifier;
  return findAtTop(file, [&](const Token* at) {
    if (at->text == owner && !at[-1].is("::") && at[1].isAny(":: <")) qualifier = owner;
    if (at->isAny("; }")) qualifier = {};
    return qualifier == owner && at->text == first && at[-1].is("::");
  });
}

}  // namespace playground::syntax
