#include "semantics/conversions/overloads.h"

#include "semantics/classes/classes.h"
#include "semantics/declarations/declarations.h"
#include "semantics/templates/deduction.h"

namespace playground::semantics {
namespace {

// From the text alone, so that a signature is read only if it has a chance.
bool mayTakeCount(const Function& function, std::size_t count) {
  if (function.hasSignature || function.isVariadic) return true;
  const std::vector<ast::Parameter>& written = function.source.as<ast::Function>().type.parameters;
  const auto isPack = [](const ast::Parameter& one) { return one.expansion.has_value(); };
  const auto isRequired = [](const ast::Parameter& one) { return !one.expansion && one.defaultValue == nullptr; };
  return static_cast<std::size_t>(std::ranges::count_if(written, isRequired)) <= count &&
         (count <= written.size() || std::ranges::any_of(written, isPack));
}

// A member that `using` brings into a class counts as that class's own.
const Class* holderOf(const Class& record, const Function& function) {
  if (&record == function.owner() || contains(membersNamed(*record.scope, function.name), &function)) return &record;
  for (const Base& base : record.bases) {
    if (const Class* holder = holderOf(*base.record, function)) return holder;
  }
  return nullptr;
}

Conversion rankObject(Context& cx, const Function& function, const Value& object) {
  using Kind = ast::ReferenceKind;
  if (!function.hasThis) return {.rank = Rank::Exact, .isIrrelevant = true};
  const Kind kind = function.referenceQualifier;
  if (object.type->isConst && !function.isConst) return {};
  if (object.isLvalue() ? kind == Kind::Rvalue : kind == Kind::Lvalue && !function.isConst) return {};
  const Class* record = object.type->record;
  const Class* holder = function.purpose == Purpose::Conversion ? record : holderOf(*record, function);
  if (holder == nullptr) return {};
  return {.rank = holder == record ? Rank::Exact : Rank::Conversion,
          .referent = cx.types.constIf(function.isConst, holder->type),
          .baseDistance = distanceToBase(*record, *holder),
          .bindsRvalueReference = kind == Kind::Rvalue,
          .ignoresReferenceKind = kind == Kind::None};
}

// Whether a constructor's only parameter would be its own class.
bool takesOwnClass(const Function& function, std::size_t argumentCount) {
  return function.purpose == Purpose::Constructor && argumentCount == 1 &&
         function.parameters[0].type->withoutReference()->record == function.owner();
}

bool mayTakeList(const Function& constructor) {
  if (!constructor.source) return false;
  const std::vector<ast::Parameter>& written = constructor.source.as<ast::Function>().type.parameters;
  if (written.empty()) return false;
  if (!constructor.isTemplate() && !constructor.isLibrary())
    return !constructor.parameters.empty() &&
           listElementOf(constructor.parameters[0].type->withoutReference()) != nullptr;
  const auto* named = std::get_if<ast::NamedType>(&withoutReference(*written[0].type).form);
  return named != nullptr && named->name.parts.back().identifier == "initializer_list";
}

}  // namespace

Candidate* OverloadResolution::consider(Function& declared, const CallSite& callSite) {
  const ValueSpan arguments = callSite.arguments;
  if ((declared.isExplicit && !callSite.allowsExplicit) || !mayTakeCount(declared, arguments.size())) return nullptr;
  if (callSite.templateArguments && !declared.isTemplate()) return nullptr;
  Candidate candidate{&declared};
  candidate.conversions.reserve(arguments.size() + 1);
  if (callSite.object != nullptr && !candidate.conversions.emplace_back(rankObject(cx_, declared, *callSite.object)))
    return nullptr;
  if (declared.isTemplate()) candidate.function = deduceForCall(cx_, declared, callSite.templateArguments, arguments);
  if (candidate.function == nullptr) return nullptr;

  Function& function = *candidate.function;
  const std::vector<Parameter>& parameters = parametersOf(cx_, function);
  if (arguments.size() > parameters.size() && !function.isVariadic) return nullptr;
  if (arguments.size() < parameters.size() && parameters[arguments.size()].defaultValue == nullptr) return nullptr;
  if (!parameters.empty() && takesOwnClass(function, arguments.size()) &&
      (!callSite.allowsCopying || !parameters[0].type->isReference()))
    return nullptr;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const Conversion conversion =
        i < parameters.size() ? rankConversion(cx_, arguments[i], parameters[i].type, callSite.allowsUserConversions)
                              : Conversion{.rank = Rank::Ellipsis};
    if (!conversion) return nullptr;
    candidate.conversions.push_back(conversion);
  }
  if (function.copyOrMove == CopyOrMove::Move && function.isDefaulted() && isDeleted(cx_, function)) return nullptr;
  return &candidates_.emplace_back(std::move(candidate));
}

void OverloadResolution::considerConstructors(Class& record, const CallSite& callSite) {
  const NestingGuard nesting(cx_.depth, cx_.userSite, "Conversions");
  for (Function* constructor : record.constructors) {
    if (!callSite.wantsListConstructors || mayTakeList(*constructor)) consider(*constructor, callSite);
  }
  CallSite inherited = callSite;
  inherited.allowsCopying = false;
  for (Class* base : record.inheritsConstructorsFrom) considerConstructors(*base, inherited);
}

void OverloadResolution::considerConversionFunctions(const Value& from, const Type* to, bool allowsExplicit) {
  for (Function* declared : conversionFunctionsOf(cx_, *from.type->record)) {
    if (declared->isExplicit && !allowsExplicit) continue;
    Function* function = declared->isTemplate() ? deduceConversion(cx_, *declared, to) : declared;
    if (function == nullptr) continue;
    const Value result = resultValue(resultOf(cx_, *function, from.span), nullptr, from.span);
    const Conversion ofResult = rankConversion(cx_, result, to, false);
    if (!ofResult || (function->isExplicit && ofResult.rank != Rank::Exact)) continue;
    if (Candidate* candidate = consider(*function, {.object = &from})) candidate->ofResult = ofResult;
  }
}

bool OverloadResolution::isBetter(const Candidate& first, const Candidate& second) {
  bool winsOne = false;
  for (std::size_t i = 0; i < first.conversions.size(); ++i) {
    const int order = compareConversions(first.conversions[i], second.conversions[i]);
    if (order > 0) return false;
    winsOne = winsOne || order < 0;
  }
  if (winsOne) return true;
  if (first.ofResult && second.ofResult) {
    if (const int order = compareConversions(first.ofResult, second.ofResult)) return order < 0;
  }
  const Function& mine = *first.function;
  const Function& theirs = *second.function;
  if ((mine.primary == nullptr) != (theirs.primary == nullptr)) return mine.primary == nullptr;
  if (mine.primary != nullptr && mine.primary != theirs.primary && first.isReversed == second.isReversed) {
    const std::size_t count =
        first.conversions.size() - (mine.hasThis && theirs.hasThis && mine.purpose != Purpose::Constructor ? 1 : 0);
    if (isMoreSpecialized(cx_, *mine.primary, *theirs.primary, count)) return true;
    if (isMoreSpecialized(cx_, *theirs.primary, *mine.primary, count)) return false;
  }
  if (mine.purpose == Purpose::Guide || theirs.purpose == Purpose::Guide) return theirs.purpose != Purpose::Guide;
  if (first.isRewritten != second.isRewritten) return second.isRewritten;
  if (first.isReversed != second.isReversed) return second.isReversed;
  if (mine.owner() != nullptr && theirs.owner() != nullptr && mine.purpose != Purpose::Conversion)
    return distanceToBase(*mine.owner(), *theirs.owner()) > 0;
  return !mine.isLibrary() && yieldsToUser(cx_, theirs);
}

const Candidate* OverloadResolution::best() {
  const Candidate* best = nullptr;
  for (const Candidate& candidate : candidates_) {
    if (best == nullptr || isBetter(candidate, *best)) best = &candidate;
  }
  for (const Candidate& other : candidates_) {
    if (&other != best && !isBetter(*best, other)) return nullptr;
  }
  return best;
}

const Candidate& OverloadResolution::require(const Phrase& what, const Functions& offered, const CallSite& callSite,
                                             Span span) {
  if (isEmpty()) failNoMatch(cx_, what, offered, callSite, span);
  const Candidate* chosen = best();
  if (chosen == nullptr) failAmbiguous(what, candidates_, span);
  return *chosen;
}

Functions conversionFunctionsOf(Context& cx, Class& record) {
  if (!complete(cx, record)) return {};
  Functions functions = record.conversions;
  for (const Base& base : record.bases) {
    for (Function* inherited : conversionFunctionsOf(cx, *base.record)) {
      const auto hides = [&](Function* own) {
        return !own->isTemplate() && !inherited->isTemplate() && haveSameParameters(cx, *own, *inherited);
      };
      if (std::ranges::none_of(record.conversions, hides) && !contains(functions, inherited))
        functions.push_back(inherited);
    }
  }
  return functions;
}

}  // namespace playground::semantics
