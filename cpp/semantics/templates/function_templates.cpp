// Instances of function templates. An error in a signature only rules that instance out.
#include "semantics/declarations/declarations.h"
#include "semantics/templates/deduction.h"

namespace playground::semantics {
namespace {

std::optional<Deduction> beginDeduction(Context& cx, const Function& pattern,
                                        const std::optional<TemplateArguments>& given) {
  auto matched = matchArguments(*pattern.source.header, given.value_or(TemplateArguments{}));
  if (!matched) return std::nullopt;
  return Deduction(cx, pattern.source, Deduction::Mode::Call, std::move(*matched));
}

Function* substitute(Context& cx, Function& pattern, const TemplateArguments& matched) {
  Scope* bound = bindArguments(cx, pattern.source, matched);
  if (!meetsConstraint(cx, pattern.source, bound)) return nullptr;
  Function copy;
  {
    auto instances = std::exchange(pattern.instances, {});
    copy = pattern;
    pattern.instances = std::move(instances);
  }
  Function* instance = cx.arena.make(std::move(copy));
  instance->source = {pattern.source.declaration, bound};
  instance->definition = {};
  instance->primary = &pattern;
  instance->arguments = matched;
  return succeeds(cx, [&] { readSignature(cx, *instance); }) ? instance : nullptr;
}

// The parameter types and then the result's, with null for one that cannot be worked out.
std::vector<const Type*> signatureWith(Context& cx, const Source& source, const TemplateArguments& arguments) {
  const ScopedValue scope(cx.scope, newScope(cx, ScopeKind::Function, bindArguments(cx, source, arguments)));
  const auto& function = source.as<ast::Function>();
  std::vector<const Type*> types;
  for (const ast::Parameter& parameter : function.type.parameters) {
    const Type*& type = types.emplace_back();
    succeeds(cx, [&] {
      const std::vector<Parameter> declared = declareParameters(cx, {.parameters = {parameter}});
      if (!declared.empty()) type = declared[0].type;
    });
  }
  const Type*& result = types.emplace_back();
  if (const ast::Type* written = writtenResult(function)) succeeds(cx, [&] { result = resolveType(cx, *written); });
  return types;
}

}  // namespace

Function* instanceFor(Context& cx, Function& pattern, TemplateArguments matched) {
  const NestingGuard nesting(cx.depth, cx.userSite, "Templates");
  bool isComplete = false;
  if (!succeeds(cx, [&] { isComplete = completeArguments(cx, {&pattern.source, 1}, matched); }) || !isComplete)
    return nullptr;
  if (const auto known = pattern.instances.find(matched); known != pattern.instances.end()) return known->second;
  countInstance(cx, cx.userSite);
  Function* instance = substitute(cx, pattern, matched);
  return pattern.instances.emplace(std::move(matched), instance).first->second;
}

Function* deduceForCall(Context& cx, Function& pattern, const std::optional<TemplateArguments>& given,
                        ValueSpan arguments) {
  auto deduction = beginDeduction(cx, pattern, given);
  if (!deduction || !deduction->fromCall(pattern.source.as<ast::Function>().type.parameters, arguments)) return nullptr;
  return instanceFor(cx, pattern, deduction->arguments());
}

Function* deduceForType(Context& cx, Function& pattern, const std::optional<TemplateArguments>& given,
                        const Type* functionType) {
  const ast::FunctionType& written = pattern.source.as<ast::Function>().type;
  auto deduction = beginDeduction(cx, pattern, given);
  if (!deduction || !deduction->fromParameters(written.parameters, functionType->parameters)) return nullptr;
  if (written.result != nullptr && !deduction->fromType(*written.result, functionType->target)) return nullptr;
  return instanceFor(cx, pattern, deduction->arguments());
}

Function* deduceConversion(Context& cx, Function& pattern, const Type* target) {
  Deduction deduction(cx, pattern.source, Deduction::Mode::Call);
  const ast::Type& written = withoutReference(*writtenResult(pattern.source.as<ast::Function>()));
  if (!deduction.fromType(written, target->withoutReference()->plain)) return nullptr;
  return instanceFor(cx, pattern, deduction.arguments());
}

bool declareSameTemplate(Context& cx, const Source& first, const Source& second) {
  const auto shapeOfParameter = [](const ast::TemplateParameter& one) { return std::pair(one.kind, one.isPack); };
  if (!std::ranges::equal(first.header->parameters, second.header->parameters, {}, shapeOfParameter, shapeOfParameter))
    return false;
  const TemplateArguments invented = inventArguments(cx, *first.header);
  return signatureWith(cx, first, invented) == signatureWith(cx, second, invented);
}

}  // namespace playground::semantics
