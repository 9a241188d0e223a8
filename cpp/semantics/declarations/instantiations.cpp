// Explicit instantiations.
#include "semantics/classes/classes.h"
#include "semantics/declarations/declarations.h"

namespace playground::semantics {
namespace {

void keepMembers(Context& cx, Class& record) {
  for (Function* method : record.methods) {
    const bool isWritten =
        method->bodyKind == ast::BodyKind::Written || (method->isDefaulted() && method->isUserProvided);
    if (!method->isTemplate() && isWritten) keepFunction(cx, *method);
  }
  for (const ast::Declaration* member : record.definition.as<ast::Class>().members) {
    const ast::QualifiedName* name = qualifiedNameOf(*member);
    if (name == nullptr || name->parts.empty() || member->specifiers.isFriend) continue;
    for (Entity* entity : membersNamed(*record.scope, name->parts.back().identifier)) {
      Class* nested = entity->as<Class>();
      if (nested != nullptr && nested->owner() == &record && complete(cx, *nested)) keepMembers(cx, *nested);
      if (entity->kind == EntityKind::Variable) requestDefinition(cx, *entity);
    }
  }
}

}  // namespace

void instantiateExplicitly(Context& cx, const Source& source) {
  if (std::holds_alternative<ast::Function>(source.declaration->form))
    return keepFunction(cx, *findInstance(cx, source));
  const auto* written = std::get_if<ast::Class>(&source.declaration->form);
  if (written == nullptr) refuse(source.declaration->span, "an explicit instantiation of a variable");
  const Type* type = resolveType(cx, {ast::NamedType{written->name}, written->name.span});
  requireComplete(cx, type, written->name.span);
  if (type->isClass() && !type->record->isLibrary()) keepMembers(cx, *type->record);
}

}  // namespace playground::semantics
