// Variables that live for the whole run: globals, static members and static locals.
#include "semantics/classes/classes.h"
#include "semantics/conversions/conversions.h"
#include "semantics/declarations/declarations.h"
#include "semantics/expressions/expressions.h"
#include "semantics/linking/linker.h"
#include "semantics/templates/templates.h"

namespace playground::semantics {
namespace {

ir::Global& globalOf(Context& cx, Variable& variable) {
  ir::Global*& shared = symbolOf(cx, variable).global;
  if (shared == nullptr) shared = newGlobal(cx, nameOf(variable), variable.type, variable.span);
  shapeOf(cx, variable.type);
  return *(variable.global = shared);
}

// A temporary that a static keeps alive needs storage of the same kind.
void makeStatic(Context& cx, ir::Node& temporary, const Variable& variable) {
  const ir::Shape* shape = temporary.local->shape;
  const auto type = std::ranges::find(cx.shapedTypes, shape, &Type::shape);
  if (needsDestruction(*type)) refuse(temporary.span, "a static reference to a temporary that has a destructor");
  temporary =
      *initializeNode(cx, globalNode(cx, newGlobal(cx, nameOf(variable) + "'s temporary", *type, variable.span)), *type,
                      temporary.operands[0], temporary.span);
}

// Checks the definition in the current scope. Returns its initializer, if it has one.
ir::Node* checkDefinition(Context& cx, Variable& variable, const ast::Declaration& declaration) {
  const auto& written = std::get<ast::Variable>(declaration.form);
  alignmentAsked(cx, declaration);
  const ScopedValue wanted(cx.constantWanted, constantRequirement(cx, declaration));
  variable.progress = Progress::Begun;
  variable.span = written.name.span;
  const Values arguments = checkArguments(cx, written.initializer.arguments);
  const Type* type = typeOfVariable(cx, declaration, arguments);
  if (variable.type != nullptr && variable.type != type && variable.type->length != kUnknownLength) {
    fail("type-mismatch", variable.span,
         quote(variable) + " was declared as " + quote(variable.type) + ", not " + quote(type) + ".");
  }
  variable.type = type;
  requireObjectType(cx, type, variable.span);
  useDestructor(cx, type, variable.span);
  ir::Node* initializer = initialize(cx, type, written.initializer.style, arguments, variable.span);
  variable.progress = Progress::Done;
  if (initializer == nullptr) return nullptr;
  for (ir::Node* temporary : extendedTemporaries(*initializer, type)) {
    if (variable.isOfMain) {
      temporary->isExtended = true;
    } else {
      makeStatic(cx, *temporary, variable);
    }
  }
  return noteConstant(cx, variable, initializer);
}

bool hasMutablePart(const Type* type) {
  const Class* record = type->innermostElement()->record;
  if (record == nullptr) return false;
  const auto inField = [](const Field* field) { return field->isMutable || hasMutablePart(field->type); };
  const auto inBase = [](const Base& base) { return hasMutablePart(base.record->type); };
  return std::ranges::any_of(record->fields, inField) || std::ranges::any_of(record->bases, inBase);
}

ir::Node* declareStaticNode(Context& cx, Variable& variable, ir::Node* initializer, Span span) {
  ir::Global& global = globalOf(cx, variable);
  global.shape = shapeOf(cx, variable.type);
  global.span = variable.span;
  global.isConst = variable.type->isConst && !hasMutablePart(variable.type);
  ir::Node* node = statementNode(cx, ir::Op::DeclareStatic, span);
  node->global = &global;
  if (initializer != nullptr) node->operands = {initializer};
  return node;
}

// The library's constants, which are mostly traits, need no storage.
bool isPureConstant(const Variable& variable) {
  return variable.constant != nullptr && variable.isLibrary() && variable.global == nullptr;
}

// A constructor that is constexpr in libstdc++, given nothing or a null pointer.
bool buildsEmptyLibraryObject(const ir::Node& call, const Type* type) {
  const auto isNamed = [&](Name name) { return type->isClass() && isStd(*type->record, name); };
  const auto isNull = [](const ir::Node* one) {
    return one->op == ir::Op::Constant && one->scalar == ir::Scalar::Pointer;
  };
  return std::ranges::all_of(std::span(call.operands).subspan(1), isNull) &&
         std::ranges::any_of(
             std::array{"shared_ptr", "weak_ptr", "unique_ptr", "vector", "optional", "atomic", "mutex"}, isNamed);
}

// Constant initialization: a compiler works it out in advance, so it is done before any other initializer runs.
bool isConstantInitializer(Context& cx, const ir::Node& node, const Type* type) {
  const auto isConstant = [&](const ir::Node* operand) { return isConstantInitializer(cx, *operand, type); };
  switch (node.op) {
    case ir::Op::Call:
      return !node.operands.empty() && node.operands[0]->op == ir::Op::Destination &&
             (cx.constexprCalls.contains(&node) || buildsEmptyLibraryObject(node, type)) &&
             std::ranges::all_of(node.operands, isConstant);
    case ir::Op::Sequence:
    case ir::Op::Initialize:
    case ir::Op::Offset:
    case ir::Op::Index:
    case ir::Op::Zero:
      return std::ranges::all_of(node.operands, isConstant);
    case ir::Op::GlobalAddress:
      return !node.global->isLate;
    case ir::Op::Constant:
    case ir::Op::Destination:
    case ir::Op::FunctionAddress:
      return true;
    default:
      return false;
  }
}

bool holdsOnlyNumbers(const Type* type) {
  const Class* record = type->innermostElement()->record;
  if (record == nullptr) return type->innermostElement()->isArithmetic() || type->innermostElement()->isEnum();
  return record->hasTrivialDestructor && std::ranges::all_of(record->fields, holdsOnlyNumbers, &Field::type) &&
         std::ranges::all_of(record->bases, [](const Base& base) { return holdsOnlyNumbers(base.record->type); });
}

// A snippet's variable is made when its line runs. Returns false for one that can be there from the start.
bool defineLate(Context& cx, Variable& variable, ir::Node* initializer, Span forwardDeclaration) {
  const ast::Declaration& declaration = *variable.definition.declaration;
  const Type* type = variable.type;
  const bool isConstant = initializer == nullptr || isConstantInitializer(cx, *initializer, type);
  const bool canChange = !type->isConst || needsDestruction(type);
  if (isConstant && !(variable.isOfMain && canChange)) return false;

  ir::Node* node = declareStaticNode(cx, variable, initializer, declaration.span);
  variable.global->isLate = true;
  // Nothing can tell when a number ends, so a counter stays a global, for the statics' destructors to use.
  const bool endsWithMain = variable.isOfMain && !holdsOnlyNumbers(type);
  if (endsWithMain) {
    node->op = ir::Op::Declare;
    node->local = newLocal(cx, ir::LocalKind::Variable, variable.name, type, variable.span);
    if (initializer == nullptr)
      node->operands = {type->isScalar() ? valueInitialize(cx, type, {}) : zeroNode(cx, sizeOf(type), {})};
  }
  cx.startup.late.push_back(node);
  const ast::Type& written = *std::get<ast::Variable>(declaration.form).type;
  const bool ownsTemporary = type->isReference() && initializer->op == ir::Op::Temporary &&
                             initializer->local->shape == shapeOf(cx, type->target);
  cx.lateVariables.push_back({.declaration = &declaration,
                              .forwardDeclaration = forwardDeclaration == variable.span ? Span{} : forwardDeclaration,
                              .endsWithMain = endsWithMain,
                              .isScalar = type->isScalar(),
                              .isReference = type->isReference(),
                              .ownsTemporary = ownsTemporary,
                              .hasDeducedArguments = needsDeduction(cx, written) && !hasPlaceholder(written),
                              .hasDestructor = needsDestruction(ownsTemporary ? type->target : type),
                              .isConstantInitialized = isConstant,
                              .length = type->length});
  return true;
}

// Each unit that sees such a definition has it, and the first counts.
bool mayBeRepeated(const Variable& variable) {
  const auto [declaration, scope, header] = variable.definition;
  const ast::Specifiers& specifiers = declaration->specifiers;
  const bool isInClass = variable.owner() != nullptr && qualifiedNameOf(*declaration)->parts.size() == 1;
  return specifiers.isInline || isInClass ||
         (isOnDemand(scope, declaration->span) && !isFullSpecialization(*declaration));
}

// Each unit has its own copy of a header's constant. One row in the picture is enough, and one step.
bool isRepeatedConstant(Context& cx, const Variable& variable) {
  const std::string key = say("constant {}:{}={}", variable.span.file, variable.span.begin, variable.constant->number);
  return variable.isPrivateToUnit && !cx.linker.symbols.emplace(key, variable.symbol).second;
}

void define(Context& cx, Variable& variable, Nodes& startup) {
  const ast::Declaration& declaration = *variable.definition.declaration;
  const DefinitionContext definitionContext(cx, variable.definition.scope, nullptr);
  const Span forwardDeclaration = variable.span;
  ir::Node* initializer = checkDefinition(cx, variable, declaration);
  if (isPureConstant(variable)) return;
  globalOf(cx, variable);
  if (!offerDefinition(cx, variable, *variable.symbol, mayBeRepeated(variable) ? Strength::Weak : Strength::Strong))
    return;
  const bool isSnippets =
      cx.isSnippet && declaration.span.file == cx.written->unit && !isOnDemand(cx.scope, declaration.span);
  if (isSnippets && defineLate(cx, variable, initializer, forwardDeclaration)) return;
  if (variable.constant != nullptr && isRepeatedConstant(cx, variable)) {
    cx.linker.constants.push_back(declareStaticNode(cx, variable, initializer, {}));
    variable.global->span = {};
    return;
  }
  // With no other initializer before it, going early would change nothing.
  const auto overtakesOthers = [&] {
    return (cx.linker.hasSeveralUnits || !cx.startup.inOrder.empty()) &&
           isConstantInitializer(cx, *initializer, variable.type);
  };
  const bool isEarly = initializer != nullptr && (initializer->op == ir::Op::Constant || overtakesOthers());
  const bool isConstructed = initializer != nullptr && initializer->op == ir::Op::Call && variable.type->isClass();
  variable.global->hasConstructor =
      isConstructed && !variable.isLibrary() && !isConstantInitializer(cx, *initializer, variable.type);
  if (!isEarly || !needsDestruction(variable.type)) {
    Nodes& phase = isEarly ? cx.linker.constants : startup;
    return phase.push_back(declareStaticNode(cx, variable, initializer, declaration.span));
  }
  // It is built early, but takes its turn for destruction where it is defined.
  startup.push_back(declareStaticNode(cx, variable, nullptr, {}));
  cx.linker.constants.push_back(
      statementNode(cx, ir::Op::Evaluate, declaration.span,
                    {initializeNode(cx, globalNode(cx, variable.global), variable.type, initializer)}));
}

bool isDefinedOnDemand(const Variable& variable) {
  const Source& source = variable.definition;
  if (isInTemplate(source.scope)) return !isFullSpecialization(*source.declaration);
  return variable.isLibrary() &&
         (enclosingNamespace(source.scope)->name == "std" || source.declaration->specifiers.isConstexpr);
}

bool isConstIntegral(const Type* type) { return type->isConst && (type->isInteger() || type->isEnum()); }

bool isDefinition(const ast::Declaration& declaration, bool isInClass) {
  const ast::Specifiers& specifiers = declaration.specifiers;
  if (std::get<ast::Variable>(declaration.form).initializer.style != ast::InitializerStyle::None) return true;
  return isInClass ? specifiers.isInline : !specifiers.isExtern;
}

Variable& findOrAddStatic(Context& cx, const ast::Declaration& declaration, Scope* qualifier) {
  const auto& written = std::get<ast::Variable>(declaration.form);
  const ast::NamePart& name = written.name.parts.back();
  if (qualifier != nullptr) {
    const LookupResult found = lookUpIn(cx, *qualifier, name.identifier, name.span);
    if (found.isEmpty()) failUnknown(cx, qualifier, name);
    if (auto* member = found.first().as<Variable>()) return *member;
    fail("invalid", name.span,
         quote(found.first()) + " is not a static member, so it cannot be defined outside its class.");
  }
  for (Entity* earlier : membersNamed(*cx.scope, name.identifier)) {
    if (earlier->kind == EntityKind::Variable && cx.scope->kind == ScopeKind::Namespace)
      return *earlier->as<Variable>();
  }
  auto* variable = newEntity<Variable>(cx, name.identifier, name.span, cx.scope);
  describeEntity(*variable, declaration);
  if (!needsDeduction(cx, *written.type)) {
    variable->type = cx.types.constIf(declaration.specifiers.isConstexpr, resolveType(cx, *written.type));
  }
  const ast::Specifiers& specifiers = declaration.specifiers;
  const bool isConst =
      variable->type != nullptr ? variable->type->isConst : specifiers.isConstexpr || written.type->isConst;
  variable->isPrivateToUnit =
      cx.scope->kind != ScopeKind::Class &&
      (cx.scope->kind != ScopeKind::Namespace ||
       (!variable->isLibrary() && (specifiers.isStatic || (isConst && !specifiers.isExtern && !specifiers.isInline))));
  declareName(*cx.scope, *variable);
  return *variable;
}

}  // namespace

void declareStatic(Context& cx, const ast::Declaration& declaration) {
  const auto& written = std::get<ast::Variable>(declaration.form);
  Scope* qualifier = homeOfDefinition(cx, written.name);
  if (qualifier != nullptr) requireSpecializationHeader(*qualifier, declaration, written.name.span);
  Variable& variable = findOrAddStatic(cx, declaration, qualifier);
  const bool isInClass = cx.scope->record != nullptr;
  const bool hasInitializer = written.initializer.style != ast::InitializerStyle::None;
  if (!isDefinition(declaration, isInClass)) return;
  const ast::Specifiers& specifiers = declaration.specifiers;
  const bool isInline = specifiers.isInline || specifiers.isConstexpr;
  if (isInClass && !isInline && variable.type != nullptr && !isConstIntegral(variable.type)) {
    fail("invalid", variable.span, "A static member like this cannot be given its value inside its class.",
         "Write `static inline`, or define it below the class.");
  }
  if (variable.definition) {
    if (qualifier != nullptr && !hasInitializer && variable.type->isConst) return;  // it had its value in the class
    if (cx.scope->kind == ScopeKind::Template) return;                              // a specialisation came first
    if (declaration.templates.empty() || variable.progress != Progress::NotBegun) {
      const ast::Declaration& first = *variable.definition.declaration;
      Hint hint;
      if (first.span.file != declaration.span.file && variable.owner() == nullptr && !first.specifiers.isStatic &&
          std::get<ast::Variable>(first.form).initializer.style == ast::InitializerStyle::None) {
        hint = {"To only declare a variable in a header, write `extern` before it.",
                "Add `extern` in the header",
                {{first.span.atBegin(), "extern "}}};
      }
      failWithNote("redefinition", written.name.span, quote(variable) + " is already defined.", variable.span,
                   "The first definition is here.", hint);
    }
  }
  variable.definition = {&declaration, qualifier != nullptr ? reenter(cx, *qualifier) : cx.scope};
  variable.isOfMain = cx.isSnippet && cx.scope == cx.global && declaration.span.file == cx.written->unit &&
                      syntax::belongsToMain(declaration);
  // Clang initialises inline variables before the others.
  const bool goesFirst = specifiers.isInline && !variable.isLibrary();
  if (!isDefinedOnDemand(variable)) define(cx, variable, goesFirst ? cx.startup.onDemand : cx.startup.inOrder);
}

Variable& declareStaticLocal(Context& cx, const ast::Declaration& declaration, Nodes& code) {
  if (!std::get<ast::Variable>(declaration.form).bindings.empty())
    refuse(declaration.span, "static structured bindings");
  Variable& variable = findOrAddStatic(cx, declaration, nullptr);
  code.push_back(declareStaticNode(cx, variable, checkDefinition(cx, variable, declaration), declaration.span));
  return variable;
}

void defineOnDemand(Context& cx, Variable& variable) {
  if (variable.progress != Progress::NotBegun || !variable.definition) return;
  define(cx, variable, variable.isLibrary() ? cx.linker.libraryStatics : cx.startup.onDemand);
}

Value staticValue(Context& cx, Variable& variable, Span span) {
  if (variable.progress == Progress::NotBegun) {
    const bool mayBeConstant = variable.type == nullptr || (variable.type->isConst && !variable.type->isClass());
    if (variable.definition && (mayBeConstant || (cx.isEvaluated && variable.isLibrary()))) {
      defineOnDemand(cx, variable);
    } else if (cx.isEvaluated) {
      requestDefinition(cx, variable);
    }
    if (cx.isEvaluated) cx.references.push_back({cx.function, &variable, cx.userSite});
  }
  if (variable.type == nullptr) fail("invalid", span, quote(variable) + " cannot be used before its type is known.");
  Value value = isPureConstant(variable)
                    ? constantValue(cx, variable.type, variable.constant->number, span)
                    : storedValue(cx, variable.type, globalNode(cx, &globalOf(cx, variable), span), span);
  value.entity = &variable;
  return value;
}

}  // namespace playground::semantics
