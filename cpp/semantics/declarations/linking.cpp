// Finds what is used but never defined. A compiler drops an inline function that nothing uses, and its calls with it.
#include "semantics/declarations/declarations.h"

namespace playground::semantics {
namespace {

bool lacksDefinition(Entity& entity) {
  if (const auto* variable = entity.as<Variable>()) return variable->progress == Progress::NotBegun;
  return !entity.isLibrary() && entity.as<Function>()->code->body == nullptr;
}

bool isAlwaysKept(const Function* function) {
  return function == nullptr || (function->definition && !function->isInline && !function->home->isUnnamed() &&
                                 !isOnDemand(function->definition.scope, function->span));
}

[[noreturn]] void failUndefined(const Reference& reference) {
  const Entity& entity = *reference.used;
  const Function* function = reference.used->as<Function>();
  Phrase advice;
  if (function != nullptr && function->isHiddenFriend && isOnDemand(function->source.scope, function->span))
    advice = "This friend is an ordinary function, which no template defines. Define it inside the class.";
  if (function == nullptr && entity.owner() != nullptr)
    advice = "Write `static inline`, or add `" + nameOf(entity.type) + " " + nameOf(entity) + ";` below the class.";
  failWithNote("undefined", reference.site,
               (function != nullptr ? quoteSignature(*function) : quote(entity)) + " is declared, but never defined.",
               entity.span, "It is declared here.", advice);
}

}  // namespace

void requireDefinitions(Context& cx) {
  const auto isUnresolved = [](const Reference& reference) { return lacksDefinition(*reference.used); };
  if (std::ranges::none_of(cx.references, isUnresolved)) return;
  std::unordered_map<const Entity*, std::vector<const Reference*>> droppable;
  std::vector<const Reference*> kept;
  for (const Reference& reference : cx.references)
    (isAlwaysKept(reference.user) ? kept : droppable[reference.user]).push_back(&reference);
  for (std::size_t i = 0; i < kept.size(); ++i) {
    if (isUnresolved(*kept[i])) failUndefined(*kept[i]);
    const std::vector<const Reference*> further = std::exchange(droppable[kept[i]->used], {});
    kept.insert(kept.end(), further.begin(), further.end());
  }
}

}  // namespace playground::semantics
