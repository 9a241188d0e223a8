// How well a value fits a type, for choosing among overloads.
#include "semantics/conversions/overloads.h"
#include "semantics/declarations/declarations.h"
#include "semantics/expressions/expressions.h"
#include "semantics/templates/templates.h"

namespace playground::semantics {
namespace {

constexpr int kDistanceToVoid = 10'000;

Conversion rankAsBase(const Class& derived, const Class& base) {
  const int distance = distanceToBase(derived, base);
  return {.rank = distance > 0 ? Rank::Conversion : Rank::Exact, .baseDistance = distance};
}

// Compilers still let a literal be a `char*`, with a warning.
bool isLiteralForCharPointer(const Value& from, const Type* to) {
  return to->target->builtin == ast::Builtin::Char && from.type->isArray() && from.node != nullptr &&
         from.node->op == ir::Op::GlobalAddress && !from.node->global->bytes.empty();
}

Conversion rankPointer(Context& cx, const Value& from, const Type* source, const Type* to) {
  if (from.isNull()) return {.rank = Rank::Conversion};
  if (!source->isPointer()) return {};
  const Type* mine = source->target;
  const Type* theirs = to->target;
  if (onlyAddsConst(mine, theirs)) return {.rank = Rank::Exact, .addsConst = true};
  if (mine->isConst && !theirs->isConst)
    return {.rank = isLiteralForCharPointer(from, to) ? Rank::Conversion : Rank::None};
  Conversion conversion;
  if (theirs->isVoid() && !mine->isFunction()) conversion = {.rank = Rank::Conversion, .baseDistance = kDistanceToVoid};
  if (mine->isClass() && theirs->isClass() && derivesFrom(cx, *mine->record, *theirs->record))
    conversion = rankAsBase(*mine->record, *theirs->record);
  conversion.addsConst = theirs->isConst && !mine->isConst;
  return conversion;
}

Conversion rankStandard(Context& cx, const Value& from, const Type* to) {
  const Type* source = cx.types.decayed(from.type);
  if (source == to) return {.rank = Rank::Exact};
  if (to->isPointer()) return rankPointer(cx, from, source, to);
  if (to->isNullPointer()) return {.rank = from.isNull() ? Rank::Conversion : Rank::None};
  if (to->isBool() && source->isPointer()) return {.rank = Rank::Conversion, .isPointerToBool = true};
  if (!to->isArithmetic() || !source->actsAsNumber()) return {};
  if (source->isEnum() && source->enumeration->underlying == to) return {.rank = Rank::Promotion};
  // An enum's own underlying type comes before what that promotes to.
  if (to == cx.types.promoted(source)) return {.rank = Rank::Promotion, .addsConst = source->isEnum()};
  return {.rank = source->isFloating() && to->builtin == ast::Builtin::Double ? Rank::Promotion : Rank::Conversion};
}

Conversion rankThroughUser(Context& cx, const Value& from, const Type* to) {
  OverloadResolution resolution(cx);
  if (to->isClass() && isComplete(cx, to)) {
    resolution.considerConstructors(*to->record,
                                    {.arguments = {&from, 1}, .allowsExplicit = false, .allowsUserConversions = false});
  }
  if (from.isClass()) resolution.considerConversionFunctions(from, to, false);
  if (resolution.isEmpty()) return {};
  const Candidate* best = resolution.best();
  Conversion conversion = best != nullptr && best->ofResult ? best->ofResult : Conversion{.rank = Rank::Exact};
  conversion.afterUser = std::exchange(conversion.rank, Rank::User);
  conversion.user = best != nullptr ? best->function : nullptr;
  return conversion;
}

Conversion rankReference(Context& cx, const Value& from, const Type* to, bool allowsUser) {
  const Type* referent = to->target;
  const bool takesTemporaries = to->isRvalueReference() || referent->isConst;
  Conversion conversion;
  if (from.type != nullptr && isReferenceRelated(cx, referent, from.type)) {
    const bool suitsCategory = referent->isFunction() || (from.isLvalue() ? to->isLvalueReference() : takesTemporaries);
    if (!suitsCategory || (from.type->isConst && !referent->isConst)) return {};
    conversion =
        referent->isClass() ? rankAsBase(*from.type->record, *referent->record) : Conversion{.rank = Rank::Exact};
  } else if (Function* user = allowsUser ? conversionToReferent(cx, from, to) : nullptr) {
    conversion = {.rank = Rank::User, .user = user};
  } else if (takesTemporaries) {
    conversion = rankConversion(cx, from, referent, allowsUser);
  }
  conversion.referent = referent;
  conversion.bindsRvalueReference = to->isRvalueReference() && !referent->isFunction();
  return conversion;
}

template <typename Key>
int lowerWins(Key first, Key second) {
  return first < second ? -1 : second < first ? 1 : 0;
}

int compareStandard(const Conversion& first, const Conversion& second) {
  if (const int order = lowerWins(first.afterUser, second.afterUser)) return order;
  if (const int order = lowerWins(first.isPointerToBool, second.isPointerToBool)) return order;
  if (first.baseDistance > 0 && second.baseDistance > 0 && first.baseDistance != second.baseDistance)
    return first.baseDistance - second.baseDistance;
  if (const int order = lowerWins(first.addsConst, second.addsConst)) return order;
  if (first.referent == nullptr || second.referent == nullptr) return 0;
  if (!first.ignoresReferenceKind && !second.ignoresReferenceKind) {
    if (const int order = lowerWins(second.bindsRvalueReference, first.bindsRvalueReference)) return order;
  }
  return first.referent->plain == second.referent->plain ? lowerWins(first.referent->isConst, second.referent->isConst)
                                                         : 0;
}

}  // namespace

bool isReferenceRelated(Context& cx, const Type* referent, const Type* actual) {
  return referent->plain == actual->plain ||
         (referent->isClass() && actual->isClass() && derivesFrom(cx, *actual->record, *referent->record));
}

bool onlyAddsConst(const Type* fromTarget, const Type* toTarget) {
  if (fromTarget->isConst && !toTarget->isConst) return false;
  if (fromTarget->plain == toTarget->plain) return true;
  return toTarget->isConst && fromTarget->isPointer() && toTarget->isPointer() &&
         onlyAddsConst(fromTarget->target, toTarget->target);
}

Function* conversionToReferent(Context& cx, const Value& from, const Type* reference) {
  if (!from.isClass()) return nullptr;
  OverloadResolution resolution(cx);
  resolution.considerConversionFunctions(from, reference, false);
  resolution.dropIf([&](const Candidate& one) {
    const Type* result = one.function->result;
    // An object of a derived class is bound whole, where a conversion would slice it.
    if (!result->isReference())
      return result->plain == reference->target->plain || !isReferenceRelated(cx, reference->target, result);
    return !isReferenceRelated(cx, reference->target, result->target);
  });
  const Candidate* best = resolution.best();
  return best != nullptr ? best->function : nullptr;
}

Function* matchOverload(Context& cx, const OverloadSet& set, const Type* to) {
  const Type* wanted = to->withoutReference();
  if (wanted->isPointer()) wanted = wanted->target;
  if (!wanted->isFunction()) return onlyFunction(cx, set);
  Function* best = nullptr;
  for (Function* declared : set.functions) {
    Function* function =
        declared->isTemplate() ? deduceForType(cx, *declared, set.templateArguments, wanted) : declared;
    if (function == nullptr || typeOf(cx, *function, {}) != wanted) continue;
    if (!declared->isTemplate()) return function;
    if (best == nullptr || isMoreSpecialized(cx, *declared, *best->primary, wanted->parameters.size())) best = function;
  }
  return best;
}

Conversion rankConversion(Context& cx, const Value& from, const Type* to, bool allowsUser) {
  if (from.list != nullptr) return rankList(cx, from, to, allowsUser);
  if (from.overloads != nullptr && from.overloads->isMemberAddress) {
    const ScopedValue unevaluated(cx.isEvaluated, false);
    if (const Value chosen = withChosenMember(cx, from, to); chosen.type != nullptr)
      return rankConversion(cx, chosen, to, allowsUser);
  }
  if (from.overloads != nullptr) {
    if (Function* function = matchOverload(cx, *from.overloads, to)) {
      return rankConversion(cx, lvalue(typeOf(cx, *function, from.span), nullptr, from.span), to, allowsUser);
    }
    if (!to->withoutReference()->isClass()) return {};
  }
  if (to->isReference()) return rankReference(cx, from, to, allowsUser);
  if (to->isClass() && from.isClass() && isReferenceRelated(cx, to, from.type))
    return rankAsBase(*from.type->record, *to->record);
  if (to->isClass() || from.isClass()) return allowsUser ? rankThroughUser(cx, from, to->plain) : Conversion{};
  return to->isScalar() ? rankStandard(cx, from, to->plain) : Conversion{};
}

int compareConversions(const Conversion& first, const Conversion& second) {
  if (first.isIrrelevant || second.isIrrelevant) return 0;
  if (const int order = lowerWins(second.makesInitializerList, first.makesInitializerList)) return order;
  if (const int order = lowerWins(first.rank, second.rank)) return order;
  if (first.rank == Rank::User) {
    const bool makeOneType =
        first.referent != nullptr && second.referent != nullptr && first.referent->plain == second.referent->plain;
    if (first.user != second.user || (first.user == nullptr && !makeOneType)) return 0;
  }
  return compareStandard(first, second);
}

}  // namespace playground::semantics
