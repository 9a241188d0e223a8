// Virtual functions: which overrides which, and the tables that calls go through.
//
// A class shares its table pointer with its first polymorphic base. Each other polymorphic base keeps its own.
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
  for (const auto& [derived, base] : pathToBase(*mine->target->record, *theirs->target->record, function.span)) {
    const bool isFirst =
        base->record == derived->primaryBase || (base == derived->bases.data() && !derived->isPolymorphic());
    if (!isFirst) refuse(function.span, "a covariant return type whose base is not at its start");
  }
}

bool overridesInBases(Context& cx, Function& function, const Class& record) {
  bool found = false;
  for (const Base& base : record.bases) {
    for (Function* original : base.record->methods) {
      if (!original->isVirtual() || !overrides(cx, function, *original)) continue;
      checkOverride(cx, function, *original);
      found = true;
    }
    found = (base.record->isPolymorphic() && overridesInBases(cx, function, *base.record)) || found;
  }
  return found;
}

struct Subobject {
  Class* record;
  std::int64_t offset;
};
using SubobjectPath = std::vector<Subobject>;  // from the whole object down to one base

// Calls `visit` for the whole object and each base that has a table pointer of its own.
void forEachTable(SubobjectPath& path, bool hasOwnPointer, FunctionRef<void(const SubobjectPath&)> visit) {
  const Subobject here = path.back();
  if (hasOwnPointer) visit(path);
  for (const Base& base : here.record->bases) {
    if (!base.record->isPolymorphic()) continue;
    path.push_back({base.record, here.offset + base.offset});
    forEachTable(path, base.record != here.record->primaryBase, visit);
    path.pop_back();
  }
}

void forEachTable(Class& record, FunctionRef<void(const SubobjectPath&)> visit) {
  SubobjectPath path{{&record, 0}};
  forEachTable(path, record.isPolymorphic(), visit);
}

// With the distance from the table's subobject to the overrider's.
std::pair<Function*, std::int64_t> finalOverrider(Context& cx, const SubobjectPath& path, Function& original) {
  for (const Subobject& derived : std::span(path).first(path.size() - 1)) {
    for (Function* function : derived.record->methods) {
      if (function->isVirtual() && overrides(cx, *function, original))
        return {function, derived.offset - path.back().offset};
    }
  }
  return {&original, 0};
}

void buildTables(Context& cx, Class& record) {
  forEachTable(record, [&](const SubobjectPath& path) {
    auto* table = cx.arena.make(ir::VirtualTable{.dynamicType = shapeOf(cx, record.type),
                                                 .offset = static_cast<std::uint32_t>(path.back().offset)});
    table->typeInfo = typeInfoOf(cx, record.type);
    record.tables.push_back(table);
    for (Function* original : path.back().record->slots) {
      const auto [function, adjustment] = finalOverrider(cx, path, *original);
      if (!function->isPure) record.overriders.push_back(function);
      table->entries.push_back(
          {function->isPure ? nullptr : addressOfCode(cx, *function), static_cast<std::int32_t>(adjustment)});
    }
  });
}

}  // namespace

void assignSlots(Context& cx, Class& record) {
  const auto primary =
      std::ranges::find_if(record.bases, [](const Base& base) { return base.record->isPolymorphic(); });
  if (primary != record.bases.end()) {
    record.primaryBase = primary->record;
    record.slots = primary->record->slots;
  }
  for (Function* function : record.methods) {
    const ast::Declaration* declaration = function->source.declaration;
    const bool isOverriding = record.primaryBase != nullptr && overridesInBases(cx, *function, record);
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
        std::ranges::find_if(record.slots, [&](Function* original) { return overrides(cx, *function, *original); });
    function->slot = static_cast<int>(inherited - record.slots.begin());
    (inherited != record.slots.end() ? *inherited : record.slots.emplace_back()) = function;
  }
  forEachTable(record, [&](const SubobjectPath& path) {
    for (Function* original : path.back().record->slots) {
      Function* function = finalOverrider(cx, path, *original).first;
      if (function->isPure && record.pureFunction == nullptr) record.pureFunction = function;
    }
  });
}

void storeTablePointers(Context& cx, Class& record, Nodes& code) {
  if (!record.isPolymorphic()) return;
  cx.effects.runsCode = true;
  if (!cx.isEvaluated) return;
  if (record.tables.empty()) buildTables(cx, record);
  for (Function* function : record.overriders) useFunction(cx, *function);
  for (const ir::VirtualTable* table : record.tables) {
    ir::Node* value = addressNode(cx, ir::Op::TableAddress);
    value->table = table;
    ir::Node* address = shiftPointer(cx, addressNode(cx, ir::Op::This), table->offset, {});
    code.push_back(statementNode(cx, ir::Op::Evaluate, {}, {addressNode(cx, ir::Op::Store, {}, {value, address})}));
  }
}

}  // namespace playground::semantics
