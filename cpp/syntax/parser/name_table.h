// name_table.h: just enough about each name to parse: `a * b;` and `a < b > c;` depend on what `a` is.
//
// This is not name lookup, which the checker does. It cannot see into a template's parameters or choose among
// specialisations; there it answers Opaque or Unknown, and the parser goes by what follows the name.
#pragma once

#include <cstdint>
#include <memory_resource>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "source/span.h"

namespace playground::syntax {

using ScopeId = std::uint32_t;  // in order of creation
constexpr ScopeId kNoScope = 0;
constexpr ScopeId kGlobalScope = 1;

// A View stands for a class or namespace, but lies within the template parameters of one declaration.
enum class ScopeKind : std::uint8_t { Namespace, Class, Block, TemplateParameters, View };

// A Function may be followed by template arguments, so a variable template is one too. An Opaque name is a member of
// a class that the table cannot see into, and is spelt like no member template.
enum class NameKind : std::uint8_t { Unknown, Opaque, Value, Function, Type, TypeTemplate, Namespace };

struct Meaning {
  NameKind kind = NameKind::Unknown;
  ScopeId members = kNoScope;
  ScopeId home = kNoScope;  // the enclosing or implied scope in which an unqualified name was found
  bool isLibrary = false;

  [[nodiscard]] bool isType() const { return kind == NameKind::Type || kind == NameKind::TypeTemplate; }
  [[nodiscard]] bool isValue() const { return kind == NameKind::Value || kind == NameKind::Function; }
  [[nodiscard]] bool isUncertain() const { return kind == NameKind::Unknown || kind == NameKind::Opaque; }
};

// What stands before a name's last `::`.
struct Qualifier {
  bool isPresent = false;
  ScopeId scope = kNoScope;  // none if it cannot be seen into
};

class NameTable {
 public:
  // Starts with all that `library` knows, which must outlive it and is never changed.
  explicit NameTable(const NameTable* library = nullptr);

  [[nodiscard]] ScopeId current() const { return current_; }
  // Where a declaration goes.
  [[nodiscard]] ScopeId declaring() const;
  // Where a friend goes, or a class that is first named in `struct Node* next`.
  [[nodiscard]] ScopeId outsideClasses() const;
  [[nodiscard]] ScopeKind kindOf(ScopeId scope) const { return scopes_[scope].kind; }
  [[nodiscard]] Name nameOf(ScopeId scope) const { return scopes_[scope].name; }
  [[nodiscard]] ScopeId parentOf(ScopeId scope) const { return scopes_[scope].parent; }

  void enter(ScopeId scope) { current_ = scope; }
  void open(ScopeKind kind);
  // What follows the name in `void List::add(...)` sees into List, and also into all around it.
  void openView(ScopeId viewed, bool seesAround);

  void declare(ScopeId scope, Name name, NameKind kind, ScopeId members = kNoScope);
  // Declares a class, enum or namespace, or finds the scope of an earlier declaration.
  ScopeId declareScope(ScopeId scope, Name name, NameKind kind);
  void noteMemberTemplate(Name name) { memberTemplates_.insert(name); }
  void import(ScopeId scope, ScopeId imported);
  // Names that are found nowhere else are then sought in this namespace.
  void imply(ScopeId scope) { implied_.push_back(scope); }

  // Before `::` and after `struct`, values do not hide types: pass `skipsValues`.
  Meaning find(Qualifier qualifier, Name name, bool skipsValues = false);

 private:
  struct Scope {
    ScopeKind kind;
    ScopeId parent;
    Name name{};
    std::vector<ScopeId> imports{};  // bases, and namespaces that it uses
    std::uint64_t summary = 0;       // one bit per declared name, by its hash: most searches of a scope end here
    std::size_t lastSearch = 0;
  };
  struct Key {
    ScopeId scope;
    Name name;
    std::size_t nameHash;
    bool operator==(const Key&) const = default;
  };
  struct KeyHash {
    std::size_t operator()(const Key& key) const { return key.nameHash + key.scope; }
  };
  struct Entry {
    NameKind type = NameKind::Unknown;
    NameKind value = NameKind::Unknown;
    ScopeId members = kNoScope;
  };

  ScopeId addScope(ScopeKind kind, ScopeId parent, Name name);
  Entry& entry(ScopeId scope, Name name);
  [[nodiscard]] Meaning meaningAt(const Key& key, bool skipsValues) const;
  [[nodiscard]] bool isMemberTemplate(Name name) const;
  Meaning search(ScopeId scope, Key key, bool skipsValues);

  const NameTable* library_;
  std::pmr::monotonic_buffer_resource memory_;
  std::pmr::unordered_map<Key, Entry, KeyHash> entries_{&memory_};
  std::pmr::unordered_set<Name> memberTemplates_{&memory_};
  std::vector<Scope> scopes_;
  std::vector<ScopeId> implied_;
  std::vector<ScopeId> unsearched_;
  ScopeId current_ = kGlobalScope;
  std::size_t searches_ = 0;
};

// Returns to the present scope at the end of a C++ block.
class ScopeRestorer {
 public:
  explicit ScopeRestorer(NameTable& names) : names_(names), saved_(names.current()) {}
  ScopeRestorer(NameTable& names, ScopeKind opened) : ScopeRestorer(names) { names.open(opened); }
  ScopeRestorer(const ScopeRestorer&) = delete;
  ScopeRestorer& operator=(const ScopeRestorer&) = delete;
  ~ScopeRestorer() { names_.enter(saved_); }

 private:
  NameTable& names_;
  ScopeId saved_;
};

}  // namespace playground::syntax
