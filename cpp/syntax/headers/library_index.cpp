#include "syntax/headers/library_index.h"

#include <unordered_map>

#include "library/headers.h"
#include "syntax/headers/prelude.h"
#include "syntax/preprocessor/preprocessor.h"

namespace playground::syntax {
namespace {

// The standard header that a program includes for each of the library's internal ones.
constexpr auto kPublicHeaders = std::to_array<std::pair<Name, Name>>({
    {"cstddef", "__intrinsics"},
    {"utility", "__common __core __member_pointer __pair"},
    {"type_traits", "__traits"},
    {"memory", "__allocator __auto_ptr __control_block __shared_ptr __unique_ptr"},
    {"string", "__string __text __conversions"},
    {"string_view", "__string_view"},
    {"stdexcept", "__errors"},
    {"functional", "__functors __function __hash_bytes"},
    {"algorithm", "__copying __heap __rearranging __searching __sorting"},
    {"vector", "__bit_vector __container __vector"},
    {"list", "__chain __ends"},
    {"queue", "__adapted"},
    {"map", "__keyed __tree"},
    {"unordered_map", "__hash_table"},
    {"iterator", "__iterator __adaptors __sequence"},
    {"iostream", "__ios ostream istream"},
    {"cstdlib", "__numbers"},
});

// Many headers overload a name such as `swap`, but each for its own class, which brings that header in anyway.
constexpr std::size_t kMostHeadersOfOneName = 2;

class LibraryIndex {
 public:
  LibraryIndex() {
    Preprocessor preprocessor({}, arena_);
    preprocessor.includeEverything();
    for (const auto& [name, macro] : preprocessor.macros().all()) {
      if (macro.file != kNoFile) add(name, macro.file).isMacro = true;
    }
    prelude_ = findPrelude(preprocessor.finish().library);
    addAll(prelude_->declarations);
    for (auto& [identifier, name] : names_) {
      if (name.headers.size() > kMostHeadersOfOneName) name.headers.resize(1);
    }
  }

  [[nodiscard]] const LibraryName* find(Name identifier) const {
    const auto found = names_.find(identifier);
    return found == names_.end() ? nullptr : &found->second;
  }

 private:
  LibraryName& add(Name identifier, FileId file, bool isDefinition = false) {
    LibraryName& name = names_[identifier];
    const Name header = publicHeaderFor(libraryHeaders()[libraryHeaderIndex(file)].name);
    if (isDefinition) name.headers.clear();
    if (std::ranges::find(name.headers, header) == name.headers.end()) name.headers.push_back(header);
    return name;
  }

  void addUnlessQualified(const ast::QualifiedName& name, FileId file, bool isDefinition = false) {
    if (name.parts.size() == 1 && !name.parts[0].arguments) add(name.parts[0].identifier, file, isDefinition);
  }

  void addAll(const ast::Declarations& declarations) {
    for (const ast::Declaration* declaration : declarations) {
      const FileId file = declaration->span.file;
      const auto& form = declaration->form;
      if (const auto* space = std::get_if<ast::Namespace>(&form)) {
        if (!names_.contains(space->name)) add(space->name, file);
        addAll(space->members);
      } else if (const auto* variable = std::get_if<ast::Variable>(&form)) {
        addUnlessQualified(variable->name, file);
      } else if (const auto* function = std::get_if<ast::Function>(&form)) {
        addUnlessQualified(function->name, file);
      } else if (const auto* record = std::get_if<ast::Class>(&form)) {
        if (record->isDefinition || !names_.contains(record->name.parts[0].identifier)) {
          addUnlessQualified(record->name, file, record->isDefinition);
        }
      } else if (const auto* alias = std::get_if<ast::Alias>(&form)) {
        add(alias->name.identifier, file);
      } else if (const auto* enumeration = std::get_if<ast::Enum>(&form)) {
        add(enumeration->name.identifier, file);
        if (enumeration->isScoped) continue;
        for (const ast::Enumerator& enumerator : enumeration->enumerators) add(enumerator.name, file);
      }
    }
  }

  Arena arena_;
  std::shared_ptr<const Prelude> prelude_;  // owns the names that macros made
  std::unordered_map<Name, LibraryName> names_;
};

}  // namespace

Name publicHeaderFor(Name header) {
  for (const auto& [wanted, internals] : kPublicHeaders) {
    if (isAmong(header, internals)) return wanted;
  }
  return header;
}

const LibraryName* findLibraryName(Name identifier) {
  static const LibraryIndex kIndex;
  return kIndex.find(identifier);
}

}  // namespace playground::syntax

playground::Name playground::headerDeclaring(Name identifier) {
  const syntax::LibraryName* name = syntax::findLibraryName(identifier);
  return name == nullptr ? Name{} : name->headers.front();
}
