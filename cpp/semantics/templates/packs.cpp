// Expanding `pattern...`: the pattern is simply checked once for each element.
#include "semantics/templates/templates.h"
#include "source/function_ref.h"

namespace playground::semantics {

Pack* findPack(const Context& cx, Name name) {
  for (const Scope* scope = cx.scope; scope != nullptr && scope->kind != ScopeKind::Namespace; scope = scope->parent) {
    const Entities& found = membersNamed(*scope, name);
    if (!found.empty() && scope->kind != ScopeKind::Expansion) return found[0]->as<Pack>();
  }
  return nullptr;
}

void forEachElement(Context& cx, const std::vector<Name>& identifiers, Span span, FunctionRef<void()> work) {
  std::vector<const Pack*> packs;
  for (const Name name : identifiers) {
    const Pack* pack = findPack(cx, name);
    if (pack != nullptr && !contains(packs, pack)) packs.push_back(pack);
  }
  if (packs.empty()) fail("invalid", span, "There is no pack here for `...` to expand.");
  const std::size_t length = packs[0]->elements.size();
  if (std::ranges::any_of(packs, [&](const Pack* pack) { return pack->elements.size() != length; })) {
    fail("invalid", span, "The packs that `...` expands here differ in length.");
  }
  for (std::size_t i = 0; i < length; ++i) {
    const ScopedValue scope(cx.scope, newScope(cx, ScopeKind::Expansion, cx.scope));
    for (const Pack* pack : packs) addMember(*cx.scope, pack->name, *pack->elements[i]);
    work();
  }
}

}  // namespace playground::semantics
