// A name of the library that lacks its `#include` or its namespace.
#include "semantics/messages/hints.h"
#include "syntax/headers/standard_headers.h"

namespace playground::semantics {
namespace {

bool seesNamespace(const Context& cx, Name prefix) {
  for (const Scope* scope = cx.scope; scope != nullptr; scope = scope->parent) {
    for (const Scope* used : scope->usedNamespaces) {
      if (prefix.ends_with(say("{}::", used->name))) return true;
    }
  }
  return prefix.empty();
}

// Its names are everyday words, such as `String` and `Object`, so the program must show some other sign of it.
bool speaksJava(const syntax::WrittenText& written) {
  return written.count("literal") + written.count("java") + written.count("\"java_lang.h\"") > 0;
}

const syntax::LibraryName* libraryNameAt(const Context& cx, const UnknownName& use) {
  const syntax::LibraryName* name = syntax::findLibraryName(use.name);
  if (name == nullptr || (name->headers[0] == "java_lang.h" && !speaksJava(*cx.written))) return nullptr;
  if (!cx.written->before(use.span).is("::")) return couldBe(cx, use, *name) ? name : nullptr;
  return syntax::isAmong(cx.written->first(use.span, -2).text, "std __rt lang") && !name->isMacro() ? name : nullptr;
}

// `using namespace std` would go against the program's style, or make one of its own names ambiguous.
bool prefersPrefix(const syntax::WrittenText& written) {
  const auto clashes = [&](const syntax::DeclaredName& one) {
    const syntax::LibraryName* name = syntax::findLibraryName(written.at(one.name));
    return one.home == syntax::DeclaredName::Home::File && name != nullptr && name->prefix == "std::";
  };
  return written.count("std") > 0 || std::ranges::any_of(written.declared, clashes);
}

class Imports {
 public:
  explicit Imports(Context& cx) : cx_(cx), prefersPrefix_(prefersPrefix(*cx.written)) {}

  void add(const UnknownName& use, const syntax::LibraryName& name) {
    if (!isIncluded(cx_, use.name, name)) addLine(includes_, say("#include {}", syntax::includedAs(name.headers[0])));
    if (cx_.written->before(use.span).is("::") || seesNamespace(cx_, name.prefix) || isBorrowed(use.name)) return;
    if (name.prefix != "std::") return addLine(usings_, say("using {}{};", name.prefix, use.name));
    if (!prefersPrefix_) return addLine(usings_, "using namespace std;");
    if (std::ranges::count(prefixes_, use.span.atBegin(), &Edit::span) == 0)
      prefixes_.push_back({use.span.atBegin(), name.prefix});
  }

  // "add `#include <vector>` and `using namespace std;` at the top", without its first word.
  [[nodiscard]] std::string description() const {
    std::string text;
    const std::size_t count = includes_.size() + usings_.size();
    for (std::size_t i = 0; i < count; ++i)
      text += say("{}`{}`", i == 0 ? "" : i + 1 == count ? " and " : ", ", line(i));
    if (prefixes_.empty()) return text;
    return say("{}{}`std::` before {}", text, count == 0 ? "" : ", and ",
               prefixes_.size() == 1 ? "the name" : "the library's names");
  }

  [[nodiscard]] std::vector<Edit> edits(Span use) const {
    std::string lines;
    for (std::size_t i = 0; i < includes_.size() + usings_.size(); ++i) lines += say("{}\n", line(i));
    std::vector<Edit> edits = prefixes_;
    if (!lines.empty()) edits.insert(edits.begin(), cx_.written->addingAtTop(use, std::move(lines)));
    return edits;
  }

 private:
  static void addLine(std::vector<std::string>& lines, std::string line) {
    if (!contains(lines, line)) lines.push_back(std::move(line));
  }
  [[nodiscard]] const std::string& line(std::size_t index) const {
    return index < includes_.size() ? includes_[index] : usings_[index - includes_.size()];
  }
  // By a `using std::cout;`
  [[nodiscard]] bool isBorrowed(Name name) const {
    return std::ranges::any_of(cx_.written->unknown, [&](Span use) {
      return cx_.written->at(use) == name && cx_.written->first(use, -3).is("using");
    });
  }

  Context& cx_;
  bool prefersPrefix_;
  std::vector<std::string> includes_;
  std::vector<std::string> usings_;
  std::vector<Edit> prefixes_;
};

}  // namespace

bool isIncluded(Context& cx, Name identifier, const syntax::LibraryName& name) {
  Scope* scope = cx.global;
  for (Name rest = name.prefix; scope != nullptr && !rest.empty(); rest.remove_prefix(rest.find(':') + 2)) {
    const Entities& found = membersNamed(*scope, rest.substr(0, rest.find(':')));
    scope = found.empty() ? nullptr : found[0]->scope;
  }
  return scope != nullptr && !lookUpIn(cx, *scope, identifier, {}).isEmpty();
}

Hint definingHeaderHint(const Context& cx, Name className, Span use) {
  const syntax::LibraryName* name = syntax::findLibraryName(className);
  if (name == nullptr || !use.isUser()) return {};
  const std::string line = say("#include {}", syntax::includedAs(name->headers[0]));
  return syntax::addingLine(*cx.written, use, say("It is the library's. Add `{}`.", line), line);
}

Hint missingLibraryHint(Context& cx, const UnknownName& unknown) {
  const syntax::LibraryName* name = cx.isSnippet ? nullptr : libraryNameAt(cx, unknown);
  if (name == nullptr) return {};
  Imports imports(cx);
  imports.add(unknown, *name);
  const std::string needed = imports.description();
  if (needed.empty()) return {};
  for (const Span span : cx.written->unknown) {
    if (span.file != unknown.span.file) continue;
    const syntax::Token& next = cx.written->after(span);
    const UnknownName use{cx.written->at(span), span, nullptr, next.isIdentifier() || next.isAny("* &")};
    if (cx.written->declares(use.name) && !cx.written->before(span).is("::")) continue;
    if (const syntax::LibraryName* other = libraryNameAt(cx, use)) imports.add(use, *other);
  }
  return {say("It is the library's. Add {}.", needed), say("Add {}", imports.description()),
          imports.edits(unknown.span)};
}

}  // namespace playground::semantics
