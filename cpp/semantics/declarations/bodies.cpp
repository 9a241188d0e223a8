// From a function's definition to its code.
#include "semantics/classes/classes.h"
#include "semantics/declarations/declarations.h"
#include "semantics/expressions/expressions.h"
#include "semantics/linking/linker.h"
#include "semantics/statements/statements.h"
#include "semantics/templates/templates.h"

namespace playground::semantics {
namespace {

// For a function without parameters in any text.
void inventParameters(Context& cx, Function& function) {
  for (const Parameter& parameter : parametersOf(cx, function)) {
    const ir::LocalKind kind = parameter.type->isClass() ? ir::LocalKind::Argument : ir::LocalKind::Variable;
    function.code->parameters.push_back(newLocal(cx, kind, parameter.name, parameter.type, {}));
  }
}

// In a function try block, the handlers also catch what the bases and members throw, and find them destroyed.
ir::Node* checkTryBlock(Context& cx, const ast::Function& written) {
  const auto& attempt = std::get<ast::Try>(written.body->form);
  const Purpose purpose = cx.function->purpose;
  Nodes guarded;
  if (purpose == Purpose::Constructor) initializeMembers(cx, written.initializers, written.name.span, guarded);
  if (purpose == Purpose::Destructor) destroyMembers(cx, guarded);
  ir::Node* node = checkTry(cx, attempt, written.body->span);
  guarded.push_back(node->operands[0]);
  node->operands[0] = statementNode(cx, ir::Op::Block, attempt.body->span, std::move(guarded));
  if (purpose != Purpose::Constructor && purpose != Purpose::Destructor) return node;
  for (ir::Node* handler : std::span(node->operands).subspan(1)) {
    const Span whole = handler->operands[0]->span;
    const Span brace{whole.file, whole.end - 1, whole.end};
    handler->operands[0]->operands.push_back(
        statementNode(cx, ir::Op::Evaluate, brace, {statementNode(cx, ir::Op::Throw, brace)}));
  }
  return node;
}

void writeWrittenBody(Context& cx, const ast::Function& written, Nodes& code) {
  Function& function = *cx.function;
  declareParameters(cx, written.type, &function);
  if (function.result != nullptr && function.result->isClass())
    requireObjectType(cx, function.result, written.name.span);
  if (written.isTryBlock) {
    code.push_back(statementNode(cx, ir::Op::Block, written.body->span, {checkTryBlock(cx, written)}));
  } else {
    if (function.purpose == Purpose::Constructor) initializeMembers(cx, written.initializers, written.name.span, code);
    if (function.purpose == Purpose::Destructor) destroyMembers(cx, code);
    code.push_back(checkBlock(cx, *written.body));
  }
  if (function.result == nullptr) function.result = cx.types.nothing();
  if (isMain(cx, function)) {
    const Span body = written.body->span;
    code.push_back(statementNode(cx, ir::Op::Return, {body.file, std::max(body.end, 1U) - 1, body.end},
                                 {constantNode(cx, ir::Scalar::I32, 0)}));
  } else if (!function.result->isVoid()) {
    code.push_back(statementNode(cx, ir::Op::MissingReturn, {}));
  }
}

ir::FunctionKind kindOf(const Function& function) {
  using Kind = ir::FunctionKind;
  if (function.purpose == Purpose::Destructor) return Kind::Destructor;
  const bool isConstructor = function.purpose == Purpose::Constructor;
  if (function.copyOrMove == CopyOrMove::Copy) return isConstructor ? Kind::CopyConstructor : Kind::CopyAssignment;
  if (function.copyOrMove == CopyOrMove::Move) return isConstructor ? Kind::MoveConstructor : Kind::MoveAssignment;
  return isConstructor ? Kind::Constructor : Kind::Ordinary;
}

}  // namespace

const ir::Function* addressOfCode(Context& cx, Function& function) {
  Symbol& symbol = symbolOf(cx, function);
  if (function.code == nullptr) {
    function.code = cx.arena.make<ir::Function>();
    cx.usedFunctions.push_back(&function);
    if (symbol.function == nullptr)
      symbol.function = cx.linker.hasSeveralUnits ? cx.arena.make<ir::Function>() : function.code;
  }
  return symbol.function;
}

const ir::Function* useFunction(Context& cx, Function& function) {
  if (!cx.isEvaluated) return nullptr;
  cx.references.push_back({cx.function, &function, cx.userSite});
  if (!std::exchange(function.isUsed, true)) requestDefinition(cx, function);
  return addressOfCode(cx, function);
}

void keepFunction(Context& cx, Function& function) {
  const ScopedValue outsideFunctions(cx.function, nullptr);
  useFunction(cx, function);
}

Source definitionOf(Context& cx, Function& function) {
  if (!function.definition && function.primary != nullptr && function.primary->definition) {
    const Source& pattern = function.primary->definition;
    function.definition = {pattern.declaration, bindArguments(cx, pattern, function.arguments)};
    function.bodyKind = function.primary->bodyKind;
  }
  return function.definition;
}

void checkBody(Context& cx, Function& function) {
  if (function.progress != Progress::NotBegun) return;
  const Source definition = definitionOf(cx, function);
  const bool isCompilers = function.isDefaulted() || function.forwardsTo != nullptr;
  function.progress = Progress::Begun;
  addressOfCode(cx, function);
  readSignature(cx, function);
  // The machine supplies the library's, and any other is left to requireDefinitions.
  if (!definition && !isCompilers) return inventParameters(cx, function);

  const DefinitionContext definitionContext(
      cx, newScope(cx, ScopeKind::Function, definition ? definition.scope : function.home), &function);
  cx.scope->function = &function;
  Nodes code;
  Span span;
  if (isCompilers) {
    inventParameters(cx, function);
    const bool isInLambda = function.forwardsTo != nullptr && function.owner()->isLambda;
    (isInLambda ? writeLambdaHelper : writeDefaultedBody)(cx, code);
  } else {
    const auto& written = definition.as<ast::Function>();
    span = written.body->span;
    writeWrittenBody(cx, written, code);
  }
  function.code->body =
      code.size() == 1 && !isCompilers ? code[0] : statementNode(cx, ir::Op::Block, span, std::move(code));
  checkJumpTargets(cx, function);
  function.progress = Progress::Done;
}

Value parameterValue(Context& cx, Function& function, std::size_t index) {
  ir::Node* address = addressNode(cx, ir::Op::LocalAddress);
  if (function.code != nullptr && index < function.code->parameters.size())
    address->local = function.code->parameters[index];
  const Type* type = function.parameters[index].type;
  const Value value = storedValue(cx, type, address, {});
  return type->isLvalueReference() ? value : moved(value);
}

void finishFunction(Context& cx, Function& function) {
  assert(function.code != nullptr && function.result != nullptr);
  ir::Function& code = *function.code;
  const Class* owner = function.owner();
  const bool isWritten = function.bodyKind == ast::BodyKind::Written;
  code.span = placeOfDefinition(function);
  code.name = owner != nullptr && owner->isLambda && function.name == "operator()" ? "lambda" : nameOf(function);
  code.identifier = function.name;
  code.origin = isWritten && code.span.isUser() ? ir::Origin::User
                : code.span.isLibrary()         ? ir::Origin::Library
                                                : ir::Origin::Compiler;
  code.kind = kindOf(function);
  code.owner = owner != nullptr ? shapeOf(cx, owner->type) : nullptr;
  code.isMain = isMain(cx, function);
  code.isSnippet = code.isMain && cx.isSnippet;
  code.hasThis = function.hasThis;
  code.isNoexcept = isNoexcept(cx, function);
  code.isTemplate = function.primary != nullptr;
  code.result = shapeOf(cx, function.result);
}

}  // namespace playground::semantics
