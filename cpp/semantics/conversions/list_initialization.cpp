// Initialising from `{...}`.
#include "semantics/classes/classes.h"
#include "semantics/conversions/overloads.h"
#include "semantics/declarations/declarations.h"
#include "semantics/templates/templates.h"

namespace playground::semantics {
namespace {

bool isOneOfKind(Context& cx, const Values& elements, const Type* type) {
  return elements.size() == 1 && elements[0].type != nullptr && isReferenceRelated(cx, type, elements[0].type);
}

bool takesList(Context& cx, Function& constructor) {
  const std::vector<Parameter>& parameters = parametersOf(cx, constructor);
  return !parameters.empty() && listElementOf(parameters[0].type->withoutReference()) != nullptr;
}

// Constructors that take an initializer_list come first. Returns the call that the candidates were ranked for.
CallSite considerForList(Context& cx, OverloadResolution& resolution, Class& record, const Value& list) {
  const Values& elements = list.list->elements;
  CallSite asElements{.arguments = elements, .allowsCopying = elements.size() != 1 || elements[0].list == nullptr};
  if (elements.empty()) resolution.considerConstructors(record, asElements);
  if (!resolution.isEmpty()) return asElements;
  CallSite asList{.arguments = {&list, 1}, .wantsListConstructors = true, .allowsCopying = false};
  resolution.considerConstructors(record, asList);
  resolution.dropIf([&](const Candidate& one) { return !takesList(cx, *one.function); });
  if (!resolution.isEmpty()) return asList;
  resolution.considerConstructors(record, asElements);
  return asElements;
}

Conversion worstOf(Context& cx, const Values& elements, const Type* element) {
  Conversion worst{.rank = Rank::Exact};
  for (const Value& one : elements) worst.rank = std::max(worst.rank, rankConversion(cx, one, element).rank);
  return worst;
}

ir::Node* makeInitializerList(Context& cx, const Type* type, const Value& list) {
  const auto length = std::ssize(list.list->elements);
  requireComplete(cx, type, list.span);
  if (length == 0) return zeroNode(cx, sizeOf(type), {});
  const Type* element = cx.types.constIf(true, listElementOf(type));
  const Type* array = cx.types.arrayOf(element, length);
  requireObjectType(cx, array, list.span);
  const Value storage =
      materialize(cx, prvalue(array, initializeAggregate(cx, array, *list.list, list.span, true), list.span));
  const auto field = [&](int index) {
    return offsetNode(cx, addressNode(cx, ir::Op::Destination), index * kPointerSize);
  };
  ir::Node* end =
      indexNode(cx, addressNode(cx, ir::Op::Load, {}, {field(0)}), constantNode(cx, ir::Scalar::I64, length), element);
  // Like a reference, the list keeps its array alive.
  return sequenceNode(cx, {initializeNode(cx, field(0), cx.types.lvalueReferenceTo(element), storage.node),
                           addressNode(cx, ir::Op::Store, {}, {end, field(1)})});
}

ir::Node* constructFromList(Context& cx, const Type* type, const Value& list, bool isDirect) {
  Class& record = *type->record;
  if (!list.list->designators.empty())
    fail("invalid", list.span, quote(record) + " has constructors, so its fields cannot be set by name.");
  OverloadResolution resolution(cx);
  const CallSite callSite = considerForList(cx, resolution, record, list);
  Function& constructor =
      *resolution.require("a constructor of " + quote(record), record.constructors, callSite, list.span).function;
  if (constructor.isExplicit && !isDirect) {
    fail("type-mismatch", list.span, quoteSignature(constructor) + " is `explicit`, so braces alone cannot call it.",
         "Write " + quote(record) + " before them.");
  }
  if (callSite.arguments.empty()) return valueInitialize(cx, type, list.span);
  const bool mayElide = isOneOfKind(cx, list.list->elements, type) ||
                        (constructor.copyOrMove != CopyOrMove::None && callSite.arguments[0].isClass());
  if (callSite.arguments.data() != &list && mayElide) return directInitialize(cx, type, callSite.arguments, list.span);
  for (std::size_t i = 0; i < callSite.arguments.size() && i < constructor.parameters.size(); ++i) {
    rejectNarrowing(cx, callSite.arguments[i], constructor.parameters[i].type->withoutReference());
  }
  return callConstructor(cx, record, constructor, callSite.arguments, list.span);
}

ir::Node* scalarFromList(Context& cx, const Type* type, const Value& list, bool isDirect) {
  const Values& elements = list.list->elements;
  if (elements.size() != 1) return directInitialize(cx, type, elements, list.span);
  const Value& only = elements[0];
  if (isDirect && type->isEnum() && type->enumeration->isFixed && only.type != nullptr && only.type->isInteger())
    return convertNumber(cx, only, type);
  rejectNarrowing(cx, only, type);
  return isDirect ? directInitialize(cx, type, elements, list.span) : copyInitialize(cx, type, only);
}

}  // namespace

const Type* listElementOf(const Type* type) {
  return type->isClass() && isStd(*type->record, "initializer_list") ? type->record->arguments[0].type : nullptr;
}

const Type* initializerListOf(Context& cx, const Type* element, Span span) {
  Entity* pattern = findInStd(cx, "initializer_list");
  if (pattern == nullptr)
    fail("unknown-name", span, "A list in braces used like this is a `std::initializer_list`.",
         "Add `#include <initializer_list>` at the top.");
  return instantiate(cx, *pattern->as<Template>(), {typeArgument(element)}, span).type;
}

Conversion rankList(Context& cx, const Value& list, const Type* to, bool allowsUser) {
  const NestingGuard nesting(cx.depth, list.span, "Lists");
  const Values& elements = list.list->elements;
  if (to->isReference()) {
    if (isOneOfKind(cx, elements, to->target)) return rankConversion(cx, elements[0], to, allowsUser);
    if (to->isLvalueReference() && !to->target->isConst) return {};
    Conversion conversion = rankList(cx, list, to->target, allowsUser);
    conversion.referent = to->target;
    conversion.bindsRvalueReference = to->isRvalueReference();
    return conversion;
  }
  if (const Type* element = listElementOf(to)) {
    Conversion conversion = worstOf(cx, elements, element);
    conversion.makesInitializerList = true;
    return conversion;
  }
  if (to->isArray())
    return to->length == kUnknownLength || std::ssize(elements) <= to->length ? worstOf(cx, elements, to->target)
                                                                              : Conversion{};
  if (!to->isClass()) {
    if (elements.empty()) return {.rank = Rank::Exact};
    return elements.size() == 1 && elements[0].list == nullptr ? rankConversion(cx, elements[0], to, allowsUser)
                                                               : Conversion{};
  }
  if (isOneOfKind(cx, elements, to)) return rankConversion(cx, elements[0], to);
  if (!allowsUser || !isComplete(cx, to)) return {};
  const ScopedValue effects(cx.effects, {});
  if (to->record->isAggregate)
    return {.rank = succeeds(cx, [&] { initializeAggregate(cx, to, *list.list, list.span, true); }) ? Rank::User
                                                                                                    : Rank::None};
  OverloadResolution resolution(cx);
  considerForList(cx, resolution, *to->record, list);
  return {.rank = resolution.isEmpty() || !list.list->designators.empty() ? Rank::None : Rank::User};
}

ir::Node* listInitialize(Context& cx, const Type* type, const Value& list, bool isDirect) {
  const Values& elements = list.list->elements;
  if (type->isReference()) return bindReference(cx, type, isOneOfKind(cx, elements, type->target) ? elements[0] : list);
  if (type->isScalar()) return scalarFromList(cx, type, list, isDirect);
  requireComplete(cx, type, list.span);
  if (elements.size() == 1 && isTextFor(type, elements[0])) return textInitializer(cx, type, elements[0]);
  if (type->isArray()) return initializeAggregate(cx, type, *list.list, list.span, true);
  const bool isList = listElementOf(type) != nullptr;
  if (!isList && !type->record->isAggregate) return constructFromList(cx, type, list, isDirect);
  if (list.list->designators.empty() && isOneOfKind(cx, elements, type))
    return directInitialize(cx, type, elements, list.span);
  return isList ? makeInitializerList(cx, type, list) : initializeAggregate(cx, type, *list.list, list.span, true);
}

}  // namespace playground::semantics
