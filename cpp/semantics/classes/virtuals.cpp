// Virtual functions: which overrides which, and the tables that calls go through.
//
// A class shares its table pointer with its primary base. Each other base that has one keeps its own.
#include "semantics/classes/classes.h"
#include "semantics/declarations/declarations.h"
#include "semantics/expressions/expressions.h"
#include "semantics/messages/hints.h"
#include "source/function_ref.h"

namespace playground::semantics {
namespace {

bool overrides(Context& cx, Function& function, Function& original) {
  if (original.purpose == Purpose::Destructor) return function.purpose == Purpose::Destructor;
  return function.name == original.name && !function.isTemplate() && function.isConst == original.isConst &&
         function.referenceQualifier == original.referenceQualifier && haveSameParameters(cx, function, original);
}

void checkOverride(Context& cx, Function& function, Function& original) {
  const auto failBecause = [&](const Phrase& reason) {
    failWithNote("invalid", function.span,
                 quote(function) + " cannot override " + quote(original) + ", " + reason + ".", original.span,
                 "That one is declared here.");
  };
  if (original.source && original.source.as<ast::Function>().isFinal) failBecause("which is `final`");
  if ((function.bodyKind == ast::BodyKind::Deleted) != (original.bodyKind == ast::BodyKind::Deleted))
    failBecause("unless both are deleted or neither is");
  if (function.purpose == Purpose::Destructor) return;
  if (function.span.isUser() && isNoexcept(cx, original) && !isNoexcept(cx, function))
    failBecause("unless it is `noexcept` too");
  const Type* mine = resultOf(cx, function, function.span);
  const Type* theirs = resultOf(cx, original, function.span);
  if (mine == theirs) return;
  const bool areIndirect = mine->kind == theirs->kind && (mine->isPointer() || mine->isReference());
  const bool leadToClasses = areIndirect && mine->target->isClass() && theirs->target->isClass();
  const bool mayBeCovariant = leadToClasses && (theirs->target->isConst || !mine->target->isConst);
  if (!mayBeCovariant || (mine->target->record != theirs->target->record &&
                          !derivesFrom(cx, *mine->target->record, *theirs->target->record))) {
    failBecause("which returns " + quote(theirs));
  }
}

// From the class that an overrider's result leads to, to that of the original's.
BasePath pathOfResult(const Function& function, const Function& original) {
  if (function.result == original.result || function.purpose == Purpose::Destructor) return {};
  return pathToBase(*function.result->target->record, *original.result->target->record, function.span);
}

// One whose result may have another address than the original's needs a slot of its own.
bool takesSlotOf(Context& cx, Function& function, Function& original) {
  return overrides(cx, function, original) &&
         std::ranges::all_of(pathOfResult(function, original), [](const auto& step) {
           const auto [derived, base] = step;
           return !base->isVirtual &&
                  (base == derived->primaryBase || (base == derived->bases.data() && !derived->hasTable()));
         });
}

bool overridesInBases(Context& cx, Function& function, const Class& record) {
  bool found = false;
  for (const Base& base : record.bases) {
    for (Function* original : base.record->methods) {
      if (!original->isVirtual() || !overrides(cx, function, *original)) continue;
      checkOverride(cx, function, *original);
      found = true;
    }
    found = (base.record->isPolymorphic && overridesInBases(cx, function, *base.record)) || found;
  }
  return found;
}

using Subobjects = std::vector<Subobject>;

// Adds `part` and those of its bases that have a table, once each.
void gatherParts(const Class& whole, Subobject part, Subobjects& parts) {
  if (!part.record->hasTable() || contains(parts, part)) return;
  parts.push_back(part);
  for (const Base& base : part.record->bases) gatherParts(whole, locate(whole, part, base), parts);
}

Subobjects partsOf(const Class& whole, Subobject part) {
  Subobjects parts;
  gatherParts(whole, part, parts);
  return parts;
}

struct Overrider {
  Function* function;
  Subobject holder;
};

// Adds the most derived overrider on each way from `part` down to `original`.
void gatherOverriders(Context& cx, const Class& whole, Subobject part, const Overrider& original,
                      std::vector<Overrider>& found) {
  if (part == original.holder) return found.push_back(original);
  const std::size_t earlier = found.size();
  for (const Base& base : part.record->bases) {
    if (base.record->isPolymorphic) gatherOverriders(cx, whole, locate(whole, part, base), original, found);
  }
  if (found.size() == earlier) return;
  for (Function* function : part.record->methods) {
    if (!function->isVirtual() || !overrides(cx, *function, *original.function)) continue;
    found.resize(earlier);
    return found.push_back({function, part});
  }
}

// Of what is in a slot of `part`, when the object is an `object`.
Overrider finalOverrider(Context& cx, const Class& whole, Subobject object, Subobject part, Function& original) {
  while (part.record != original.owner()) part = locate(whole, part, *part.record->primaryBase);
  std::vector<Overrider> found;
  gatherOverriders(cx, whole, object, {&original, part}, found);
  const auto dominates = [&](const Overrider& one, const Overrider& other) {
    return one.holder == other.holder || contains(partsOf(whole, one.holder), other.holder);
  };
  Overrider best = found[0];
  for (const Overrider& other : found) {
    if (dominates(other, best)) best = other;
  }
  for (const Overrider& other : found) {
    if (dominates(best, other)) continue;
    failWithNote("ambiguous", whole.span,
                 quote(whole) + " inherits both " + quote(*best.function) + " and " + quote(*other.function) +
                     " for its one " + quote(*part.record) + ".",
                 original.span, "Both override this.",
                 "Override it in this class too, and say there what it should do.");
  }
  return best;
}

// The tables for the time in which a `whole` is just an `object`: all its life, or while that base is built or
// destroyed.
void buildTables(Context& cx, Class& whole, Subobject object) {
  const Subobjects parts = partsOf(whole, object);
  for (const Subobject part : parts) {
    const auto takesItsPointer = [&](Subobject other) {
      return other.offset == part.offset && distanceToBase(*other.record, *part.record) > 0;
    };
    if (std::ranges::any_of(parts, takesItsPointer)) continue;
    auto* table = cx.arena.make(ir::VirtualTable{.dynamicType = shapeOf(cx, object.record->type),
                                                 .offset = static_cast<std::int32_t>(part.offset - object.offset),
                                                 .whole = shapeOf(cx, whole.type),
                                                 .place = static_cast<std::int32_t>(part.offset),
                                                 .typeInfo = typeInfoOf(cx, object.record->type)});
    whole.tables.push_back(table);
    for (Function* original : part.record->slots) {
      const auto [function, holder] = finalOverrider(cx, whole, object, part, *original);
      if (!function->isPure) whole.overriders.push_back(function);
      ir::VirtualEntry entry{function->isPure ? nullptr : addressOfCode(cx, *function),
                             static_cast<std::int32_t>(holder.offset - part.offset)};
      for (const auto& [derived, base] : pathOfResult(*function, *original)) {
        if (base->isVirtual) entry.resultBase = shapeOf(cx, base->record->type);
        entry.resultAdjustment = base->isVirtual ? 0 : entry.resultAdjustment + static_cast<std::int32_t>(base->offset);
      }
      table->entries.push_back(entry);
    }
  }
}

}  // namespace

void assignSlots(Context& cx, Class& record) {
  if (record.primaryBase != nullptr) record.slots = record.primaryBase->record->slots;
  for (Function* function : record.methods) {
    const ast::Declaration* declaration = function->source.declaration;
    const bool isOverriding = record.isPolymorphic && overridesInBases(cx, *function, record);
    if (!isOverriding && declaration != nullptr && function->source.as<ast::Function>().isOverride) {
      fail("invalid", function->span,
           quoteSignature(*function) + " is marked `override`, but no base has a virtual function like it.",
           overrideHint(record, *function));
    }
    if (!isOverriding && !function->isDeleting && (declaration == nullptr || !declaration->specifiers.isVirtual)) {
      if (function->isPure) fail("invalid", function->span, "Only a virtual function can be `= 0`.");
      if (declaration != nullptr && function->source.as<ast::Function>().isFinal)
        fail("invalid", function->span, "Only a virtual function can be `final`.");
      continue;
    }
    if (!function->hasThis || function->isTemplate() || function->purpose == Purpose::Constructor) {
      fail("invalid", function->span, "A constructor, a template or a static function cannot be virtual.");
    }
    const auto inherited =
        std::ranges::find_if(record.slots, [&](Function* original) { return takesSlotOf(cx, *function, *original); });
    function->slot = static_cast<int>(inherited - record.slots.begin());
    (inherited != record.slots.end() ? *inherited : record.slots.emplace_back()) = function;
  }
  record.isPolymorphic |= !record.slots.empty();
}

void checkFinalOverriders(Context& cx, Class& record) {
  for (const Subobject part : partsOf(record, {&record, 0})) {
    for (Function* original : part.record->slots) {
      Function* function = finalOverrider(cx, record, {&record, 0}, part, *original).function;
      if (function->isPure && record.pureFunction == nullptr) record.pureFunction = function;
    }
  }
}

void storeTablePointers(Context& cx, Class& record, Nodes& code) {
  if (!record.hasTable()) return;
  cx.effects.runsCode = true;
  if (!cx.isEvaluated) return;
  for (const Subobject part : record.tables.empty() ? partsOf(record, {&record, 0}) : Subobjects{}) {
    if (part.record == &record || !part.record->virtualBases.empty()) buildTables(cx, record, part);
  }
  for (Function* function : record.overriders) useFunction(cx, *function);
  if (!record.virtualBases.empty())
    return code.push_back(statementNode(cx, ir::Op::Evaluate, {}, {statementNode(cx, ir::Op::SetTables, {})}));
  for (const ir::VirtualTable* table : record.tables) {
    ir::Node* value = addressNode(cx, ir::Op::TableAddress);
    value->table = table;
    ir::Node* address = shiftPointer(cx, addressNode(cx, ir::Op::This), table->offset, {});
    code.push_back(statementNode(cx, ir::Op::Evaluate, {}, {addressNode(cx, ir::Op::Store, {}, {value, address})}));
  }
}

}  // namespace playground::semantics
