// declaration_rules.h: what C++ forbids in a declaration, whatever its names mean.
//
// The parser applies these, so they hold in a template that is never used too.
#pragma once

#include "syntax/ast.h"
#include "syntax/parser/name_table.h"

namespace playground::syntax {

struct DeclarationContext {
  ScopeKind kind;  // Namespace, Class or Block
  Name className;
  bool isInFunction;
};

// Fails at the first rule that it breaks.
void checkDeclarationRules(const ast::Declaration& declaration, const DeclarationContext& context);

}  // namespace playground::syntax
