// Chooses among the units' definitions, and finds what is used but has none.
#include "semantics/linking/linker.h"

#include "semantics/declarations/declarations.h"

namespace playground::semantics {
namespace {

bool isStrong(const Function& function) {
  const Source& definition = function.definition;
  if (!definition || function.isInline || function.home->isUnnamed()) return false;
  if (function.owner() != nullptr && function.owner()->isLambda) return false;
  return isFullSpecialization(*definition.declaration) || !isOnDemand(definition.scope, definition.declaration->span);
}

// Those in the code that a compiler keeps: it drops an inline function that nothing uses, and its calls with it.
std::vector<const Reference*> keptReferences(const Context& cx) {
  std::unordered_map<const Entity*, std::vector<const Reference*>> droppable;
  std::vector<const Reference*> kept;
  for (const Reference& reference : cx.references) {
    const bool isKept = reference.user == nullptr || isStrong(*reference.user);
    (isKept ? kept : droppable[reference.user]).push_back(&reference);
  }
  for (std::size_t i = 0; i < kept.size(); ++i) {
    const std::vector<const Reference*> further = std::exchange(droppable[kept[i]->used], {});
    kept.insert(kept.end(), further.begin(), further.end());
  }
  return kept;
}

bool lacksDefinition(Entity& entity) {
  if (const auto* variable = entity.as<Variable>()) return variable->progress == Progress::NotBegun;
  return !entity.isLibrary() && entity.as<Function>()->code->body == nullptr;
}

void warnIfWrittenDifferently(Context& cx, Function& function, Function& chosen) {
  const auto tokensOf = [&](const Function& one) {
    return cx.written->within(one.definition ? one.definition.declaration->span : Span{});
  };
  const syntax::TokenRange mine = tokensOf(function);
  const syntax::TokenRange theirs = tokensOf(chosen);
  if (mine.empty() || theirs.empty() ||
      std::ranges::equal(mine, theirs, {}, &syntax::Token::text, &syntax::Token::text))
    return;
  Hint hint =
      "C++ forbids that, and a linker says nothing. Give one of them another name, or put it in an unnamed namespace.";
  hint.notes.push_back({placeOfDefinition(chosen), "This is the one that runs."});
  warn(cx, "two-definitions", placeOfDefinition(function),
       "Two files define " + quoteSignature(function) + " differently, and only one definition is kept.",
       std::move(hint));
}

// A linker knows no types, so a real program would read the bytes of one as the other.
void requireSameType(const Context& cx, Entity& declared, const Symbol& symbol) {
  const auto typeIn = [](Entity& entity) {
    const Function* function = entity.as<Function>();
    return function != nullptr ? function->result : entity.type;
  };
  const Type* mine = typeIn(declared);
  const Type* theirs = typeIn(*symbol.definition);
  const bool lacksLength = mine->length == kUnknownLength && theirs->isArray();
  if ((lacksLength ? mine->target : mine)->plain->symbol == (lacksLength ? theirs->target : theirs)->plain->symbol)
    return;
  if (cx.linker.keepsNamesakesApart) failNamesakes(cx.linker);
  const char* verb = declared.kind == EntityKind::Function ? "to return " : "as ";
  failWithNote("type-mismatch", declared.span,
               quote(declared) + " is declared " + verb + quote(mine) + ", but defined " + verb + quote(theirs) + ".",
               placeOfDefinition(*symbol.definition), "It is defined here.",
               "Make them agree. If both files include one header that declares it, the compiler checks this.");
}

}  // namespace

bool offerDefinition(Context& cx, Entity& entity, Symbol& symbol, Strength strength) {
  if (strength == Strength::Strong && symbol.strength == Strength::Strong) failDefinedTwice(cx, entity, symbol);
  if (symbol.definition != nullptr && strength <= symbol.strength) return false;
  if (placeOfDefinition(entity).isUser() && !std::exchange(symbol.isListed, true)) cx.linker.defined.push_back(&symbol);
  symbol.strength = strength;
  symbol.definition = &entity;
  symbol.definedIn = &cx;
  return true;
}

void offerFunctions(Context& cx) {
  // With one unit, nothing is chosen.
  for (const Reference* reference : cx.linker.hasSeveralUnits ? keptReferences(cx) : std::vector<const Reference*>{}) {
    if (auto* function = reference->used->as<Function>()) function->isKept = true;
  }
  while (!cx.usedFunctions.empty()) {
    for (Function* function : std::exchange(cx.usedFunctions, {})) {
      finishFunction(cx, *function);
      Symbol& symbol = symbolOf(cx, *function);
      const Strength strength = function->code->body == nullptr             ? Strength::Undefined
                                : isStrong(*function)                       ? Strength::Strong
                                : function->isKept || function->isVirtual() ? Strength::Weak
                                                                            : Strength::Dropped;
      if (strength == Strength::Weak && symbol.strength == Strength::Weak)
        warnIfWrittenDifferently(cx, *function, *symbol.definition->as<Function>());
      if (offerDefinition(cx, *function, symbol, strength) && symbol.function != function->code)
        *symbol.function = *function->code;
    }
  }
}

void requireDefinitions(Context& cx) {
  const auto isUnresolved = [](const Reference& reference) { return lacksDefinition(*reference.used); };
  if (std::ranges::none_of(cx.references, isUnresolved)) return;
  for (const Reference* reference : keptReferences(cx)) {
    if (!isUnresolved(*reference)) continue;
    const Symbol& symbol = *reference->used->symbol;
    if (symbol.strength < Strength::Weak) failUndefined(cx, *reference, symbol);
    requireSameType(cx, *reference->used, symbol);
  }
}

void tellGlobalsApart(Linker& linker) {
  std::unordered_map<Name, const Symbol*> first;
  for (const Symbol* symbol : linker.defined) {
    if (symbol->global == nullptr || !symbol->global->span.isUser() || symbol->definition->owner() != nullptr) continue;
    const Symbol* other = first.emplace(symbol->definition->name, symbol).first->second;
    if (other->definedIn == symbol->definedIn) continue;
    for (const Symbol* one : {other, symbol}) {
      const syntax::WrittenText& unit = *one->definedIn->written;
      one->global->name = say("{}::{}", syntax::baseName(unit.project->name(unit.unit)), one->definition->name);
    }
  }
}

}  // namespace playground::semantics
