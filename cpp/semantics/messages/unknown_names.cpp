// What to say of a name that is not declared.
#include <numeric>

#include "semantics/names/names.h"
#include "syntax/headers/library_index.h"
#include "syntax/headers/standard_headers.h"

namespace playground::semantics {
namespace {

constexpr std::array<std::pair<Name, const char*>, 11> kForeignWords{{
    {"null", "In C++, the null pointer is `nullptr`."},
    {"None", "In C++, the null pointer is `nullptr`."},
    {"nil", "In C++, the null pointer is `nullptr`."},
    {"True", "In C++, it is `true`."},
    {"False", "In C++, it is `false`."},
    {"boolean", "In C++, the type is `bool`."},
    {"var", "In C++, write `auto`."},
    {"shared_from_this",
     "The class must derive from `std::enable_shared_from_this<...>`. In a template, write `this->` before it."},
    {"self", "In C++, write `this`."},
    {"super", "In C++, name the base class: `Base::method()`."},
    {"System", "In C++, print with `std::cout << value << \"\\n\";`."},
}};

class TypoCorrector {
 public:
  explicit TypoCorrector(Name typed) : typed_(typed), distance_(std::min<std::size_t>(typed.size() / 3, 3) + 1) {}

  void search(const Scope& scope) {
    constexpr std::size_t kLongestWorthSpelling = 64;
    if (typed_.size() > kLongestWorthSpelling) return;
    for (const auto& [name, entities] : scope.members) {
      if (name == typed_ || name.starts_with("__") != typed_.starts_with("__")) continue;
      if (name.size() > typed_.size() + distance_) continue;
      const std::size_t distance = editDistance(typed_, name);
      // The tie goes by spelling, since the order of a hash table differs between builds.
      if (distance < distance_ || (distance == distance_ && name < best_))
        std::tie(best_, distance_) = std::pair(name, distance);
    }
    if (scope.record == nullptr) return;
    for (const Base& base : scope.record->bases) search(*base.record->scope);
  }

  [[nodiscard]] Name best() const { return best_; }

 private:
  Name typed_;
  Name best_;
  std::size_t distance_;
};

Name similarName(const Context& cx, const Scope* qualifier, Name name) {
  TypoCorrector corrector(name);
  for (const Scope* scope = qualifier != nullptr ? qualifier : cx.scope; scope != nullptr; scope = scope->parent) {
    corrector.search(*scope);
    for (const Scope* used : scope->usedNamespaces) corrector.search(*used);
    if (qualifier != nullptr) break;
  }
  return corrector.best();
}

// Where an unqualified name would have been found, as "std::" or "this->".
std::string missingPrefix(Context& cx, Name name, Span span) {
  for (Scope* scope = cx.scope; scope != nullptr; scope = scope->parent) {
    if (scope->record != nullptr && !lookUpIn(cx, *scope, name, span).isEmpty()) return "this->";
  }
  for (const Name prefix : {"std::", "__rt::", "java::lang::"}) {
    Scope* scope = cx.global;
    for (Name rest = prefix; scope != nullptr && !rest.empty(); rest.remove_prefix(rest.find(':') + 2)) {
      const Entities& found = membersNamed(*scope, rest.substr(0, rest.find(':')));
      scope = found.empty() ? nullptr : found[0]->scope;
    }
    if (scope != nullptr && !lookUpIn(cx, *scope, name, span).isEmpty()) return std::string(prefix);
  }
  return {};
}

bool seesStd(const Context& cx) {
  for (const Scope* scope = cx.scope; scope != nullptr; scope = scope->parent) {
    if (std::ranges::any_of(scope->usedNamespaces, [](const Scope* used) { return used->name == "std"; })) return true;
  }
  return false;
}

Phrase includeAdvice(Name header) {
  const std::string name(header);
  const bool isOurs = header == "ptr.h" || header == "java_lang.h";
  return "Add `#include " + (isOurs ? "\"" + name + "\"" : "<" + name + ">") + "` at the top.";
}

}  // namespace

std::size_t editDistance(Name first, Name second) {
  std::vector<std::size_t> before(second.size() + 1);
  std::vector<std::size_t> previous(before);
  std::vector<std::size_t> row(before);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 0; i < first.size(); ++i) {
    before.swap(previous);
    previous.swap(row);
    row[0] = i + 1;
    for (std::size_t j = 0; j < second.size(); ++j) {
      const bool isSame = (first[i] | ' ') == (second[j] | ' ');
      row[j + 1] = std::min({row[j] + 1, previous[j + 1] + 1, previous[j] + (isSame ? 0 : 1)});
      if (i > 0 && j > 0 && first[i] == second[j - 1] && first[i - 1] == second[j]) {
        row[j + 1] = std::min(row[j + 1], before[j - 1] + 1);
      }
    }
  }
  return row.back();
}

void failUnknown(Context& cx, Scope* qualifier, const ast::NamePart& part) {
  const Name name = part.identifier;
  const Class* record = qualifier != nullptr ? qualifier->record : nullptr;
  const Phrase message = record != nullptr ? quote(record->type) + " has no member named " + quote(name) + "."
                                           : quote(name) + " is not declared here.";
  const auto failWith = [&](Phrase advice) { fail("unknown-name", part.span, message, std::move(advice)); };
  if (!part.span.isUser()) failWith({});

  if (qualifier == nullptr) {
    for (const auto& [word, advice] : kForeignWords) {
      if (name == word) failWith(advice);
    }
    const std::string prefix = missingPrefix(cx, name, part.span);
    if (!prefix.empty()) failWith("Write `" + prefix + std::string(name) + "`.");
  }
  const bool isInStd = qualifier != nullptr && qualifier->name == "std";
  const bool mayBeStandard = isInStd || qualifier == nullptr || qualifier == cx.global;
  const bool isOfLibraryClass = record != nullptr && record->isLibrary();
  if (mayBeStandard && syntax::isAbsentName(name)) refuse(part.span, quote(name));
  if (isOfLibraryClass && syntax::isAbsentMember(name)) refuse(part.span, quote(name));
  const Name header = record == nullptr ? headerDeclaring(name) : Name{};
  const Name similar = similarName(cx, qualifier, name);
  if (!header.empty() && (isInStd || similar.empty() || seesStd(cx))) failWith(includeAdvice(header));
  if (!similar.empty()) failWith("Did you mean " + quote(similar) + "?");
  if (isOfLibraryClass) {
    if (name == "length") failWith("In C++, it is `size()`.");
    if (name == "add" || name == "append") failWith("In C++, it is `push_back` or `insert`.");
  }
  if (isInStd) {
    fail("unsupported", part.span, "The playground's library has no " + quote("std::" + std::string(name)) + ".",
         "Check its spelling. If that is right, it is outside what the playground supports.");
  }
  failWith({});
  __builtin_unreachable();
}

}  // namespace playground::semantics
