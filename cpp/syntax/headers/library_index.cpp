#include "syntax/headers/library_index.h"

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
    {"iostream", "__ios __stream_names ostream istream"},
    {"cstdlib", "__numbers"},
    {"cstdio", "__reading __scanning"},
    {"random", "__uniform"},
    {"thread", "__sleeping"},
    {"unistd.h", "__unistd"},
});

// Many headers overload a name such as `swap`, but each for its own class, which brings that header in anyway.
constexpr std::size_t kMostHeadersOfOneName = 2;

class LibraryIndex {
 public:
  LibraryIndex() {
    Preprocessor preprocessor(arena_);
    preprocessor.includeEverything();
    for (const auto& [name, macro] : preprocessor.macros().all()) {
      if (macro.file != kNoFile) add(name, macro.file, Kind::Macro);
    }
    prelude_ = findPrelude(preprocessor.finish().library);
    addAll(prelude_->declarations);
    for (auto& [identifier, name] : names_) {
      if (name.headers.size() > kMostHeadersOfOneName) name.headers.resize(1);
    }
  }

  [[nodiscard]] const std::unordered_map<Name, LibraryName>& names() const { return names_; }

 private:
  using Kind = LibraryName::Kind;

  void add(Name identifier, FileId file, Kind kind, bool isDefinition = false) {
    const auto [entry, isNew] = names_.try_emplace(identifier, LibraryName{{}, kind, prefix_});
    LibraryName& name = entry->second;
    if (!isNew && prefix_.empty()) name.prefix.clear();
    const Name header = publicHeaderFor(libraryHeaders()[libraryHeaderIndex(file)].name);
    if (isDefinition) name.headers.clear();
    if (std::ranges::find(name.headers, header) == name.headers.end()) name.headers.push_back(header);
  }

  void addUnlessQualified(const ast::QualifiedName& name, FileId file, Kind kind, bool isDefinition = false) {
    if (name.parts.size() == 1 && !name.parts[0].arguments) add(name.parts[0].identifier, file, kind, isDefinition);
  }

  void addNamespace(const ast::Namespace& space, FileId file) {
    if (!names_.contains(space.name)) add(space.name, file, Kind::Namespace);
    const std::size_t outer = prefix_.size();
    // C's names are seen at file scope too.
    if (!space.isInline && space.name != "__c") prefix_.append(space.name).append("::");
    addAll(space.members);
    prefix_.resize(outer);
  }

  void addAll(const ast::Declarations& declarations) {
    for (const ast::Declaration* declaration : declarations) {
      const FileId file = declaration->span.file;
      const auto& form = declaration->form;
      const Kind typeKind = declaration->templates.empty() ? Kind::Type : Kind::Template;
      if (const auto* space = std::get_if<ast::Namespace>(&form)) {
        addNamespace(*space, file);
      } else if (const auto* variable = std::get_if<ast::Variable>(&form)) {
        addUnlessQualified(variable->name, file, Kind::Value);
      } else if (const auto* function = std::get_if<ast::Function>(&form)) {
        if (!function->isGuide) addUnlessQualified(function->name, file, Kind::Function);
      } else if (const auto* record = std::get_if<ast::Class>(&form)) {
        if (record->isDefinition || !names_.contains(record->name.parts[0].identifier)) {
          addUnlessQualified(record->name, file, typeKind, record->isDefinition);
        }
      } else if (const auto* alias = std::get_if<ast::Alias>(&form)) {
        add(alias->name.identifier, file, typeKind);
      } else if (const auto* enumeration = std::get_if<ast::Enum>(&form)) {
        add(enumeration->name.identifier, file, Kind::Type);
        if (enumeration->isScoped) continue;
        for (const ast::Enumerator& enumerator : enumeration->enumerators) add(enumerator.name, file, Kind::Value);
      }
    }
  }

  Arena arena_;
  std::shared_ptr<const Prelude> prelude_;  // owns the names that macros made
  std::unordered_map<Name, LibraryName> names_;
  std::string prefix_;  // of the namespace being read
};

}  // namespace

Name publicHeaderFor(Name header) {
  for (const auto& [wanted, internals] : kPublicHeaders) {
    if (isAmong(header, internals)) return wanted;
  }
  return header;
}

const std::unordered_map<Name, LibraryName>& libraryNames() {
  static const LibraryIndex kIndex;
  return kIndex.names();
}

const LibraryName* findLibraryName(Name identifier) {
  const auto found = libraryNames().find(identifier);
  return found == libraryNames().end() ? nullptr : &found->second;
}

}  // namespace playground::syntax
