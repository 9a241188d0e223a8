// Deducing a class template's arguments. Its guides and its constructors compete as overloads, and the winner tells.
#include "semantics/classes/classes.h"
#include "semantics/conversions/overloads.h"
#include "semantics/declarations/declarations.h"
#include "semantics/templates/deduction.h"

namespace playground::semantics {
namespace {

Function& functionFrom(Context& cx, const Source& source) {
  auto* function = newEntity<Function>(cx, {}, source.declaration->span, nullptr);
  function->source = source;
  function->isExplicit = source.declaration->specifiers.isExplicit;
  return *function;
}

// A parameter's type may be a member of the class, and then only an instance can tell what it is.
Function* constructorOfInstance(Context& cx, Class& record, const ast::Declaration& written, ValueSpan arguments) {
  complete(cx, record);
  for (Function* constructor : record.constructors) {
    if (constructor->source.declaration != &written) continue;
    Function* chosen = constructor->isTemplate() ? deduceForCall(cx, *constructor, {}, arguments) : constructor;
    if (chosen == nullptr) return nullptr;
    Function& guide = functionFrom(cx, chosen->source);
    guide.parameters = parametersOf(cx, *chosen);
    guide.hasSignature = true;
    return &guide;
  }
  return nullptr;
}

// A constructor, as a function template that has the class's parameters before its own and returns the class.
Function* guideFromConstructor(Context& cx, Template& pattern, const ast::Declaration& written, ValueSpan arguments) {
  auto* header = cx.arena.make(ast::TemplateHeader(*pattern.source.header));
  const std::size_t count = header->parameters.size();
  for (const ast::TemplateHeader& own : written.templates)
    header->parameters.insert(header->parameters.end(), own.parameters.begin(), own.parameters.end());
  Function& primary = functionFrom(cx, {&written, pattern.source.scope, header});
  const std::vector<ast::Parameter>& parameters = std::get<ast::Function>(written.form).type.parameters;
  if (arguments.size() > parameters.size() && (parameters.empty() || !parameters.back().expansion)) return nullptr;
  Deduction deduction(cx, primary.source, Deduction::Mode::Call);
  deduction.keepFromForwarding(count);
  if (!deduction.fromCall(parameters, arguments)) return nullptr;
  TemplateArguments deduced = deduction.arguments();
  deduced.resize(count);
  Class* record = nullptr;
  succeeds(cx, [&] {
    if (completeArguments(cx, pattern.declarations, deduced))
      record = instantiate(cx, pattern, flatten(deduced), cx.userSite).type->record;
  });
  if (record == nullptr) return nullptr;
  Function* guide = pattern.isLibrary() ? nullptr : instanceFor(cx, primary, deduction.arguments());
  if (guide == nullptr) guide = constructorOfInstance(cx, *record, written, arguments);
  if (guide == nullptr) return nullptr;
  guide->primary = &primary;
  guide->result = record->type;
  return guide;
}

// What a constructor of an aggregate would be, if it took `count` of its bases and fields in turn.
const ast::Declaration& constructorOfAggregate(Context& cx, const ast::Class& written, std::size_t count) {
  ast::Function constructor{written.name};
  std::vector<ast::Parameter>& parameters = constructor.type.parameters;
  for (const ast::Base& base : written.bases) parameters.push_back({.type = base.type, .expansion = base.expansion});
  for (const ast::Declaration* member : written.members) {
    const auto* field = std::get_if<ast::Variable>(&member->form);
    if (field != nullptr && !member->specifiers.isStatic && parameters.size() < count)
      parameters.push_back({.type = field->type});
  }
  return *cx.arena.make(ast::Declaration{std::move(constructor)});
}

const Type* deduceFrom(Context& cx, Template& pattern, const CallSite& callSite, bool isWholeList, Span span) {
  const auto& written = pattern.source.as<ast::Class>();
  ast::Declarations constructors;
  for (const ast::Declaration* member : written.members) {
    const auto* function = std::get_if<ast::Function>(&member->form);
    if (function != nullptr && !function->isGuide && function->name.parts.back().identifier == pattern.name)
      constructors.push_back(member);
  }
  if (constructors.empty() && pattern.guides.empty() && !isWholeList)
    constructors.push_back(&constructorOfAggregate(cx, written, callSite.arguments.size()));
  OverloadResolution resolution(cx);
  for (Function* guide : pattern.guides) resolution.consider(*guide, callSite);
  for (const ast::Declaration* constructor : constructors) {
    if (Function* guide = guideFromConstructor(cx, pattern, *constructor, callSite.arguments))
      resolution.consider(*guide, callSite);
  }
  if (resolution.isEmpty()) return nullptr;
  if (const Candidate* best = resolution.best()) return best->function->result;
  // Which constructor is called is settled later, so a tie matters only if it is between classes.
  const Type* type = nullptr;
  resolution.dropIf([&](const Candidate& one) {
    if (type == nullptr) type = one.function->result;
    return one.function->result == type;
  });
  if (!resolution.isEmpty()) refuse(span, "deducing a class template's arguments where several constructors fit");
  return type;
}

}  // namespace

void declareGuide(Context& cx, const Source& source) {
  const ast::QualifiedName& name = source.as<ast::Function>().name;
  auto* pattern = resolveName(cx, name).first().as<Template>();
  if (pattern == nullptr || !pattern->makes<ast::Class>())
    fail("invalid", name.span, "Only a class template can have a deduction guide.");
  pattern->guides.emplace_back(&functionFrom(cx, source))->purpose = Purpose::Guide;
}

const Type* deduceClass(Context& cx, Template& pattern, ast::InitializerStyle style, ValueSpan written, Span span) {
  if (!pattern.makes<ast::Class>()) refuse(span, "deducing the arguments of an alias template");
  const bool isBraced = written.size() == 1 && written[0].list != nullptr;
  const ValueSpan arguments = isBraced ? ValueSpan(written[0].list->elements) : written;
  if (arguments.size() == 1 && arguments[0].isClass() && arguments[0].type->record->primary == &pattern)
    return arguments[0].type->plain;
  const bool allowsExplicit = style != ast::InitializerStyle::Equals;
  const Type* type = isBraced && !arguments.empty() ? deduceFrom(cx, pattern, {written}, true, span) : nullptr;
  if (type == nullptr)
    type = deduceFrom(cx, pattern, {.arguments = arguments, .allowsExplicit = allowsExplicit}, false, span);
  if (type != nullptr) return type;
  TemplateArguments defaults(pattern.source.header->parameters.size());
  if (arguments.empty() && completeArguments(cx, pattern.declarations, defaults))
    return instantiate(cx, pattern, {}, span).type;
  // libstdc++ may have a guide that the playground's library lacks.
  fail(arguments.empty() || !pattern.isLibrary() ? "invalid" : "unsupported", span,
       "The playground cannot work out the template arguments of " + quote(pattern.name) + " here.",
       "Write them out in `<>` after its name.");
}

}  // namespace playground::semantics
