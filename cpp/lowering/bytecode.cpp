#include "lowering/bytecode.h"

#include "program/roles.h"

namespace playground {
namespace {

Author authorOf(const ir::Function& function) {
  if (function.origin == ir::Origin::User) return Author::User;
  const bool isForUser =
      function.kind == ir::FunctionKind::Startup || (function.owner != nullptr && function.owner->span.isUser());
  return function.origin == ir::Origin::Compiler && isForUser ? Author::CompilerForUser : Author::Library;
}

bool isSmartPointer(const ir::Shape* shape) {
  return shape != nullptr &&
         (shape->role == role::kOwner || shape->role == role::kSoleOwner || shape->role == role::kWeak);
}

}  // namespace

std::uint32_t Bytecode::indexOf(const ir::Function& function) {
  const auto [found, isNew] = indices_.try_emplace(&function, static_cast<std::uint32_t>(routines_.size()));
  if (!isNew) return found->second;

  Site entry{.scalar = function.result != nullptr ? function.result->scalar : ir::Scalar::None,
             .shape = function.result,
             .function = &function};
  if (function.origin == ir::Origin::User) {
    entry.node = function.body;
    entry.span = function.span;
  }
  routines_.push_back(
      {.function = &function,
       .entry = add(entry),
       .author = authorOf(function),
       .isOfSmartPointer = isSmartPointer(function.owner),
       .argumentCount = static_cast<std::uint32_t>(function.parameters.size()) + (function.hasThis ? 1 : 0)});
  return found->second;
}

std::uint32_t Bytecode::slotOf(const void* entity) {
  return slots_.try_emplace(entity, static_cast<std::uint32_t>(slots_.size())).first->second;
}

SiteId Bytecode::add(const Site& site) {
  sites_.push_back(site);
  return static_cast<SiteId>(sites_.size() - 1);
}

const ir::Shape& innermostElement(const ir::Shape& shape) {
  const ir::Shape* element = &shape;
  while (element->kind == ir::ShapeKind::Array) element = element->target;
  return *element;
}

}  // namespace playground
