// One name for two different types, as when a list and a tree each have their `Node`.
//
// The first check takes them for one type, as a linker does, and so finds out that they differ. The program is then
// checked again, with the two kept apart.
#include "semantics/linking/linker.h"
#include "semantics/messages/wording.h"

namespace playground::semantics {
namespace {

bool agree(const ir::Shape& first, const ir::Shape& second) {
  const auto isSameField = [](const ir::Field& one, const ir::Field& other) {
    return one.name == other.name && one.offset == other.offset &&
           (one.shape == other.shape || one.shape->name == "union");
  };
  const auto isSameEnumerator = [](const ir::Enumerator& one, const ir::Enumerator& other) {
    return one.name == other.name && one.value == other.value;
  };
  return first.size == second.size && std::ranges::equal(first.fields, second.fields, isSameField) &&
         std::ranges::equal(first.enumerators, second.enumerators, isSameEnumerator);
}

std::string qualifiedName(const Entity& entity) {
  std::string name(entity.name);
  for (const Scope* scope = entity.home; scope->parent != nullptr; scope = scope->parent)
    name.insert(0, say("{}::", scope->name));
  return name;
}

}  // namespace

std::string variantOf(const Context& cx, const std::string& name) {
  const auto found = cx.linker.namesakes.find(name);
  if (found == cx.linker.namesakes.end() || !cx.linker.keepsNamesakesApart || !found->second.second.isUser()) return "";
  const auto place = found->second.places.find(cx.written);
  if (place == found->second.places.end() || place->second == found->second.first) return "";
  return say("@{}:{}", place->second.file, place->second.begin);
}

void compareDefinitions(Context& cx, const Type* type, const ir::Shape& shape) {
  Entity* entity = type->isClass() ? static_cast<Entity*>(type->record) : type->enumeration;
  Symbol& symbol = symbolOf(cx, type);
  if (!entity->span.isUser()) return;
  const Entity* outermost = entity;
  while (outermost->owner() != nullptr) outermost = outermost->owner();
  Namesakes& namesakes = cx.linker.namesakes[qualifiedName(*outermost)];
  if (outermost->home->kind == ScopeKind::Namespace) {
    namesakes.places[cx.written] = outermost->span;
    if (!namesakes.first.isUser()) namesakes.first = outermost->span;
  }
  if (symbol.definition == nullptr) {
    symbol.definition = entity;
    symbol.definedIn = &cx;
  } else if (agree(shape, *symbol.shape)) {
    return;
  } else if (namesakes.first.isUser() && outermost->span != namesakes.first && !cx.linker.keepsNamesakesApart) {
    namesakes.second = outermost->span;
  } else if (!cx.linker.disagreement) {
    const syntax::ProjectText& project = *cx.written->project;
    cx.linker.disagreement.emplace("redefinition", entity->span,
                                   say("`{}` is laid out in one way for `{}`, and in another for `{}`.", nameOf(type),
                                       project.name(symbol.definedIn->written->unit), project.name(cx.written->unit)),
                                   "It rests on a macro, a constant or a type that the two files define differently. "
                                   "Define that once, in a header.");
  }
}

std::vector<Diagnostic> namesakeWarnings(const Linker& linker) {
  std::vector<Diagnostic> warnings;
  for (const auto& [name, namesakes] : linker.namesakes) {
    if (!namesakes.second.isUser()) continue;
    warnings.push_back(
        {Severity::Warning,
         "two-definitions",
         namesakes.second,
         say("Two files each define a different `{}`.", name),
         {{namesakes.first, "The other is here."}},
         "C++ forbids that, but no compiler sees both. A real linker takes them for one type, and may run the member "
         "functions of one on objects of the other. Rename one, or put each in an unnamed namespace."});
  }
  return warnings;
}

void failNamesakes(const Linker& linker) {
  const Diagnostic warning = namesakeWarnings(linker).front();
  failWithNote(warning.kind.c_str(), warning.span, warning.message, warning.notes[0].span, warning.notes[0].message,
               "The files hand it to each other, so they must agree. Define it once, in a header that both include.");
}

}  // namespace playground::semantics
