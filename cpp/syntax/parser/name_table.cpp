#include "syntax/parser/name_table.h"

#include <algorithm>

namespace playground::syntax {
namespace {

std::uint64_t summaryBit(std::size_t hash) { return std::uint64_t{1} << (hash % 64); }

}  // namespace

NameTable::NameTable(const NameTable* library) : library_(library) {
  if (library == nullptr) {
    scopes_.resize(kGlobalScope + 1, {ScopeKind::Namespace, kNoScope});
  } else {
    scopes_ = library->scopes_;
    searches_ = library->searches_;
  }
}

ScopeId NameTable::declaring() const {
  ScopeId scope = current_;
  while (kindOf(scope) == ScopeKind::TemplateParameters) scope = parentOf(scope);
  return kindOf(scope) == ScopeKind::View ? scopes_[scope].imports.front() : scope;
}

ScopeId NameTable::outsideClasses() const {
  ScopeId scope = current_;
  while (kindOf(scope) != ScopeKind::Namespace && kindOf(scope) != ScopeKind::Block) scope = parentOf(scope);
  return scope;
}

ScopeId NameTable::addScope(ScopeKind kind, ScopeId parent, Name name) {
  scopes_.push_back({kind, parent, name});
  return static_cast<ScopeId>(scopes_.size() - 1);
}

void NameTable::open(ScopeKind kind) { current_ = addScope(kind, current_, {}); }

void NameTable::openView(ScopeId viewed, bool seesAround) {
  if (viewed == kNoScope) return;
  open(ScopeKind::View);
  do {
    scopes_[current_].imports.push_back(viewed);
    viewed = parentOf(viewed);
  } while (seesAround && viewed > kGlobalScope);
}

NameTable::Entry& NameTable::entry(ScopeId scope, Name name) {
  const Key key{scope, name, std::hash<Name>{}(name)};
  scopes_[scope].summary |= summaryBit(key.nameHash);
  return entries_[key];
}

void NameTable::declare(ScopeId scope, Name name, NameKind kind, ScopeId members) {
  const Meaning meaning{kind};
  if (name.empty() || meaning.isUncertain()) return;
  Entry& known = entry(scope, name);
  if (meaning.isValue()) {
    known.value = kind;
  } else {
    known.type = kind;
    known.members = members;
  }
}

ScopeId NameTable::declareScope(ScopeId scope, Name name, NameKind kind) {
  const Meaning earlier = meaningAt({scope, name, std::hash<Name>{}(name)}, true);
  // An alias leads to a scope that belongs elsewhere.
  if (earlier.members != kNoScope && parentOf(earlier.members) == scope) return earlier.members;
  const ScopeId members = addScope(kind == NameKind::Namespace ? ScopeKind::Namespace : ScopeKind::Class, scope, name);
  declare(scope, name, kind, members);
  return members;
}

void NameTable::import(ScopeId scope, ScopeId imported) {
  std::vector<ScopeId>& imports = scopes_[scope].imports;
  if (imported != kNoScope && std::ranges::find(imports, imported) == imports.end()) imports.push_back(imported);
}

Meaning NameTable::find(Qualifier qualifier, Name name, bool skipsValues) {
  const Key key{kNoScope, name, std::hash<Name>{}(name)};
  ++searches_;
  if (qualifier.isPresent) {
    const Meaning meaning = search(qualifier.scope, key, skipsValues);
    const bool isMember = qualifier.scope == kNoScope || kindOf(qualifier.scope) == ScopeKind::Class;
    return meaning.kind == NameKind::Unknown && isMember && !isMemberTemplate(name) ? Meaning{NameKind::Opaque}
                                                                                    : meaning;
  }
  for (ScopeId scope = current_; scope != kNoScope; scope = parentOf(scope)) {
    if (scopes_[scope].imports.empty() && (scopes_[scope].summary & summaryBit(key.nameHash)) == 0) continue;
    if (const Meaning meaning = search(scope, key, skipsValues); !meaning.isUncertain()) return meaning;
  }
  for (const ScopeId scope : implied_) {
    if (const Meaning meaning = search(scope, key, skipsValues); !meaning.isUncertain()) return meaning;
  }
  return {};
}

Meaning NameTable::meaningAt(const Key& key, bool skipsValues) const {
  if (const auto found = entries_.find(key); found != entries_.end()) {
    const Entry& known = found->second;
    if (!skipsValues && known.value != NameKind::Unknown) return {known.value};
    if (known.type != NameKind::Unknown) return {known.type, known.members};
  }
  if (library_ == nullptr) return {};
  Meaning meaning = library_->meaningAt(key, skipsValues);
  meaning.isLibrary = true;
  return meaning;
}

bool NameTable::isMemberTemplate(Name name) const {
  return memberTemplates_.contains(name) || (library_ != nullptr && library_->isMemberTemplate(name));
}

// The scope and all that it imports, each once.
Meaning NameTable::search(ScopeId scope, Key key, bool skipsValues) {
  unsearched_.assign(1, scope);
  while (!unsearched_.empty()) {
    key.scope = unsearched_.back();
    unsearched_.pop_back();
    Scope& next = scopes_[key.scope];
    if (next.lastSearch == searches_) continue;
    next.lastSearch = searches_;
    if ((next.summary & summaryBit(key.nameHash)) != 0) {
      Meaning meaning = meaningAt(key, skipsValues);
      meaning.home = scope;
      if (!meaning.isUncertain()) return meaning;
    }
    for (auto i = next.imports.size(); i > 0; --i) unsearched_.push_back(next.imports[i - 1]);
  }
  return {};
}

}  // namespace playground::syntax
