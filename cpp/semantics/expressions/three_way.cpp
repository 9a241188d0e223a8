// `<=>`: built in, and defaulted. The results are the classes of the library's <compare>.
#include "program/roles.h"
#include "semantics/conversions/conversions.h"
#include "semantics/declarations/declarations.h"
#include "semantics/expressions/expressions.h"
#include "semantics/statements/statements.h"

namespace playground::semantics {
namespace {

// Weakest first.
constexpr std::array<Name, 3> kOrderings{"partial_ordering", "weak_ordering", "strong_ordering"};

const Type* commonOrdering(Context& cx, const Values& results, Span span) {
  std::size_t weakest = kOrderings.size() - 1;
  for (const Value& result : results) {
    const auto found = std::ranges::find_if(
        kOrderings, [&](Name name) { return result.isClass() && isStd(*result.type->record, name); });
    if (found == kOrderings.end())
      fail("type-mismatch", span, "A part's `<=>` gives " + quote(result.type) + ", which is no ordering.");
    weakest = std::min<std::size_t>(weakest, found - kOrderings.begin());
  }
  return findInStd(cx, kOrderings[weakest])->type;
}

}  // namespace

Value builtinThreeWay(Context& cx, const Value& left, const Value& right, Span span) {
  const auto isUsers = [](const Value& one) { return one.isClass() && !one.type->record->isLibrary(); };
  if (isUsers(left) || isUsers(right) || !succeeds(cx, [&] { applyBinary(cx, "<", left, right, span); }))
    failOperands(cx, "<=>", left, right, span);
  const Class* record = left.isClass() ? left.type->record : nullptr;
  // A container's ordering depends on its elements' `<=>`, and here it has only `<`.
  if (record != nullptr && record->role != role::kText && record->role != role::kOwner &&
      record->role != role::kSoleOwner)
    refuse(span, "`<=>` on " + quote(left.type->plain));
  const OverloadSet set{"operator<=>", {findInStd(cx, "__three_way")->as<Function>()}};
  return callValue(cx, {.overloads = &set}, Values{decay(cx, left), decay(cx, right)}, span);
}

void writeThreeWay(Context& cx, const std::vector<std::pair<Value, Value>>& parts, Nodes& code) {
  Function& function = *cx.function;
  Values results;
  for (const auto& [left, right] : parts) results.push_back(applyBinary(cx, "<=>", left, right, {}));
  if (function.result == nullptr) function.result = commonOrdering(cx, results, function.span);
  const auto answer = [&](const Value& order) {
    return statementNode(cx, ir::Op::Return, {}, {directInitialize(cx, function.result, {&order, 1}, {})});
  };
  Value zero = constantValue(cx, cx.types.integer(), 0, {});
  zero.isZeroLiteral = true;
  for (const Value& result : results) {
    const Value order = declareHidden(cx, result.type, result, code);
    code.push_back(
        statementNode(cx, ir::Op::If, {}, {toCondition(cx, applyBinary(cx, "!=", order, zero, {})), answer(order)}));
  }
  code.push_back(answer(zero));
}

}  // namespace playground::semantics
