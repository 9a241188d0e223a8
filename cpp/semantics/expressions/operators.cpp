// An operator applied to its operands: a function if one fits, else the built-in meaning.
#include "semantics/conversions/overloads.h"
#include "semantics/declarations/declarations.h"
#include "semantics/expressions/expressions.h"

namespace playground::semantics {
namespace {

bool mayOverload(const Value& operand) {
  return operand.type != nullptr && (operand.type->isClass() || operand.type->isEnum());
}

Functions nonMembersFor(Context& cx, Name name, ValueSpan operands, Span span) {
  if (name == "operator=" || name == "operator[]" || name == "operator->") return {};
  Functions functions = lookUp(cx, name, span, LookupFilter::NonMember).functions();
  addArgumentDependent(cx, name, operands, functions);
  return functions;
}

void considerOperator(Context& cx, OverloadResolution& resolution, Name name, ValueSpan operands, Span span,
                      bool isRewritten, bool isReversed) {
  const auto mark = [&](Candidate* candidate) {
    if (candidate == nullptr) return;
    candidate->isRewritten = isRewritten;
    candidate->isReversed = isReversed;
    if (isReversed) std::ranges::reverse(candidate->conversions);
  };
  if (operands[0].isClass() &&
      (isComplete(cx, operands[0].type) || operands[0].type->record->progress == Progress::Begun)) {
    const CallSite callSite{operands.subspan(1), operands.data()};
    for (Function* member : lookUpIn(cx, *operands[0].type->record->scope, name, span).functions())
      mark(resolution.consider(*member, callSite));
  }
  for (Function* function : nonMembersFor(cx, name, operands, span)) mark(resolution.consider(*function, {operands}));
}

// `a = b` evaluates `b` first, even where it is a call.
ir::Node* withRightFirst(Context& cx, ir::Node* call) {
  if ((call->op != ir::Op::Call && call->op != ir::Op::CallVirtual) || isInert(call->operands[0]->op)) return call;
  return letNode(cx, call->operands[1], [&](ir::Node* right) {
    call->operands[1] = right;
    return call;
  });
}

// A class that converts to a number or a pointer also makes the built-in operator a candidate. That one is better for
// an operand which is no class, if the function has to convert it to one.
bool losesToBuiltin(Context& cx, Name op, const Candidate& chosen, ValueSpan operands, Span span) {
  if (!operatorNamed(op) || operands.size() != 2 || chosen.function->isLibrary()) return false;
  bool wins = false;
  bool loses = false;
  for (std::size_t i = 0; i < operands.size(); ++i) {
    const bool isConverted = chosen.conversions[i].rank == Rank::User;
    wins = wins || (operands[i].isClass() && !isConverted);
    loses = loses || (!operands[i].isClass() && isConverted);
  }
  const auto isScalarLike = [&](const Value& one) {
    if (!one.isClass()) return one.type != nullptr;
    const Functions conversions = conversionFunctionsOf(cx, *one.type->record);
    return std::ranges::count(conversions, false, &Function::isExplicit) == 1;
  };
  if (!loses || !std::ranges::all_of(operands, isScalarLike) ||
      !succeeds(cx, [&] { builtinBinary(cx, op, operands[0], operands[1], span); }))
    return false;
  if (!wins) return true;
  failWithNote(
      "ambiguous", span,
      quote(op) + " could be the built-in one, after a conversion, or " + quoteSignature(*chosen.function) + ".",
      chosen.function->span, "That is declared here.", "Make the conversion or the constructor `explicit`.");
}

Value callOperator(Context& cx, Function& function, ValueSpan operands, Span span) {
  if (!function.hasThis) return buildCall(cx, function, nullptr, operands, span);
  checkAccess(cx, function, operands[0].type->record, span);
  return buildCall(cx, function, operands.data(), operands.subspan(1), span);
}

}  // namespace

std::optional<Value> applyOverloaded(Context& cx, Name op, ValueSpan operands, Span span) {
  if (std::ranges::none_of(operands, mayOverload)) return std::nullopt;
  OverloadResolution resolution(cx);
  considerOperator(cx, resolution, "operator" + std::string(op), operands, span, false, false);
  Values swapped;
  const bool isOrdering = op == "<" || op == ">" || op == "<=" || op == ">=";
  if ((isOrdering || op == "<=>") && findInStd(cx, "strong_ordering") != nullptr) {
    swapped = {operands[1], operands[0]};
    if (isOrdering) considerOperator(cx, resolution, "operator<=>", operands, span, true, false);
    considerOperator(cx, resolution, "operator<=>", swapped, span, true, true);
  }
  if (op == "==" || op == "!=") {
    swapped = {operands[1], operands[0]};
    if (op == "!=") considerOperator(cx, resolution, "operator==", operands, span, true, false);
    considerOperator(cx, resolution, "operator==", swapped, span, true, true);
    // Compilers accept an `==` that is ambiguous only with its own mirror image.
    if (resolution.best() == nullptr) resolution.dropIf([](const Candidate& one) { return one.isReversed; });
  }
  if (std::ranges::none_of(operands, &Value::isClass)) {
    resolution.dropIf(
        [](const Candidate& one) { return std::ranges::count(one.conversions, Rank::User, &Conversion::rank) > 0; });
  }
  if (resolution.isEmpty()) return std::nullopt;
  const Candidate& chosen = resolution.require(quote(op), {}, {}, span);
  if (losesToBuiltin(cx, op, chosen, operands, span)) return std::nullopt;
  Value result = callOperator(cx, *chosen.function, chosen.isReversed ? ValueSpan(swapped) : operands, span);
  if (op == "!=" && chosen.isRewritten) return builtinUnary(cx, "!", result, false, span);
  if (chosen.isRewritten && op != "==") {
    Value zero = constantValue(cx, cx.types.integer(), 0, {});
    zero.isZeroLiteral = true;
    return chosen.isReversed ? applyBinary(cx, op, zero, result, span) : applyBinary(cx, op, result, zero, span);
  }
  if (isAssignmentOperator(op)) result.node = withRightFirst(cx, result.node);
  return result;
}

Value applyUnary(Context& cx, Name op, const Value& operand, bool isPostfix, Span span) {
  if (mayOverload(operand)) {
    Values operands{operand};
    if (isPostfix) operands.push_back(constantValue(cx, cx.types.integer(), 0, {}));
    if (const std::optional<Value> result = applyOverloaded(cx, op, operands, span)) return *result;
  }
  return builtinUnary(cx, op, operand, isPostfix, span);
}

Value applyBinary(Context& cx, Name op, const Value& left, const Value& right, Span span) {
  const std::array operands{left, right};
  if (const std::optional<Value> result = applyOverloaded(cx, op, operands, span)) return *result;
  return isAssignmentOperator(op) ? builtinAssignment(cx, op, typed(cx, left), right, span)
                                  : builtinBinary(cx, op, left, right, span);
}

Value asScalar(Context& cx, const Value& value, const Value* other) {
  if (!value.isClass()) return typed(cx, value);
  std::vector<const Type*> targets;
  for (Function* function : conversionFunctionsOf(cx, *value.type->record)) {
    if (function->isExplicit || function->isTemplate() || (value.type->isConst && !function->isConst)) continue;
    const Type* result = resultOf(cx, *function, value.span)->withoutReference()->plain;
    if (result->isScalar() && !contains(targets, result)) targets.push_back(result);
  }
  if (targets.size() > 1 && other != nullptr && other->type != nullptr) {
    const bool wantsPointer = other->isNull() || cx.types.decayed(other->type)->isPointer();
    std::erase_if(targets, [&](const Type* target) { return target->isPointer() != wantsPointer; });
  }
  // `operator T*` beside `operator const T*` differ only in the object that they take.
  if (targets.size() == 2 && targets[0]->isPointer() && targets[1]->isPointer() &&
      targets[0]->target->plain == targets[1]->target->plain) {
    targets = {cx.types.pointerTo(targets[0]->target->plain)};
  }
  if (targets.empty()) return value;
  if (targets.size() > 1) refuse(value.span, "a built-in operator on a class with several conversions");
  OverloadResolution resolution(cx);
  resolution.considerConversionFunctions(value, targets[0], false);
  resolution.dropIf([](const Candidate& one) { return one.ofResult.rank != Rank::Exact; });
  return callOperator(cx, *resolution.require("the conversion to " + quote(targets[0]), {}, {}, value.span).function,
                      {&value, 1}, value.span);
}

}  // namespace playground::semantics
