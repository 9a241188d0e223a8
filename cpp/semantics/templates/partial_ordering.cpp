// Which of two function templates is the more specialised: the one whose parameters the other could take.
#include "semantics/declarations/declarations.h"
#include "semantics/templates/deduction.h"

namespace playground::semantics {
namespace {

struct Operand {
  const ast::Parameter* written;  // null for the object of a member
  const Type* example;            // what it is with invented template arguments
};

std::vector<Operand> operandsOf(Context& cx, const Function& pattern, bool withObject, std::size_t count) {
  const ScopedValue scope(cx.scope, bindArguments(cx, pattern.source, inventArguments(cx, *pattern.source.header)));
  std::vector<Operand> operands;
  if (withObject)
    operands.push_back({nullptr, cx.types.lvalueReferenceTo(cx.types.constIf(pattern.isConst, pattern.owner()->type))});
  for (const ast::Parameter& parameter : pattern.source.as<ast::Function>().type.parameters) {
    if (operands.size() >= count && !parameter.expansion) break;
    const Type* example = inventType(cx);
    const auto resolve = [&] { example = resolveType(cx, *parameter.type); };
    succeeds(cx, [&] {
      parameter.expansion ? forEachElement(cx, *parameter.expansion, parameter.span, resolve) : resolve();
    });
    operands.push_back({&parameter, example});
  }
  return operands;
}

bool isPackOperand(const Operand& operand) { return operand.written != nullptr && operand.written->expansion; }

bool takesAllOf(Context& cx, const Function& general, const std::vector<Operand>& wanted,
                const std::vector<Operand>& given) {
  Deduction deduction(cx, general.source, Deduction::Mode::Exact);
  const auto matches = [&](const Operand& pattern, const Operand& actual) {
    const Type* type = actual.example->withoutReference()->plain;
    if (pattern.written == nullptr) return pattern.example->target->plain == type;
    ast::Type plain = withoutReference(*pattern.written->type);
    plain.isConst = false;
    return deduction.fromType(plain, type);
  };
  for (std::size_t i = 0; i < wanted.size() && i < given.size(); ++i) {
    if (isPackOperand(wanted[i])) {
      return deduction.fromEach(*wanted[i].written->expansion, given.size() - i,
                                [&](std::size_t k) { return matches(wanted[i], given[i + k]); });
    }
    if (isPackOperand(given[i]) || !matches(wanted[i], given[i])) return false;
  }
  return true;
}

// For templates that each take the other's parameters.
bool winsTie(const std::vector<Operand>& first, const std::vector<Operand>& second) {
  for (std::size_t i = 0; i < first.size() && i < second.size(); ++i) {
    const Type* mine = first[i].example;
    const Type* theirs = second[i].example;
    if (!mine->isReference() || !theirs->isReference()) continue;
    if (mine->kind != theirs->kind) return mine->isLvalueReference();
    if (mine->target->isConst != theirs->target->isConst) return mine->target->isConst;
  }
  return std::ranges::none_of(first, isPackOperand) && std::ranges::any_of(second, isPackOperand);
}

}  // namespace

bool isMoreSpecialized(Context& cx, const Function& first, const Function& second, std::size_t operandCount) {
  const bool mixesMembers = first.hasThis != second.hasThis;
  const std::vector<Operand> mine = operandsOf(cx, first, mixesMembers && first.hasThis, operandCount);
  const std::vector<Operand> theirs = operandsOf(cx, second, mixesMembers && second.hasThis, operandCount);
  if (!takesAllOf(cx, second, theirs, mine)) return false;
  if (!takesAllOf(cx, first, mine, theirs) || winsTie(mine, theirs)) return true;
  return !winsTie(theirs, mine) && first.source.header->constraint != nullptr &&
         second.source.header->constraint == nullptr;
}

}  // namespace playground::semantics
