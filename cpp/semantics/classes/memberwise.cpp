// Code that goes through a class's bases and fields in order: to build, destroy, copy, move or compare them.
#include "program/roles.h"
#include "semantics/classes/classes.h"
#include "semantics/conversions/conversions.h"
#include "semantics/declarations/declarations.h"
#include "semantics/expressions/expressions.h"
#include "semantics/templates/templates.h"
#include "source/function_ref.h"

namespace playground::semantics {
namespace {

using ir::Op;
using Style = ast::InitializerStyle;

ir::Node* evaluate(Context& cx, ir::Node* expression, Span span = {}) {
  return statementNode(cx, Op::Evaluate, span, {expression});
}

ir::Node* addressOfField(Context& cx, ir::Node* object, const Field& field) {
  return offsetNode(cx, object, field.offset, field.name);
}

Value baseOf(Context& cx, const Value& object, const Base& base) {
  return {cx.types.constIf(object.type->isConst, base.record->type),
          stepToBase(cx, object.node, base, {}),
          {},
          object.category};
}

// In the order in which they are built. An abstract class is never a whole object, so it has no virtual base to build.
std::vector<Base> basesToBuild(const Class& record) {
  std::vector<Base> bases = record.pureFunction == nullptr ? record.virtualBases : std::vector<Base>{};
  for (const Base& base : record.bases) {
    if (!base.isVirtual) bases.push_back(base);
  }
  return bases;
}

ir::Node* addressOfOwn(Context& cx, const Base& base) { return shiftPointer(cx, ownObject(cx).node, base.offset, {}); }

// Virtual bases are left to the whole object's constructor and destructor.
ir::Node* ifResponsible(Context& cx, const Base& base, ir::Node* work) {
  if (!base.isVirtual) return work;
  ir::Node* isWhole = makeNode(cx, Op::IsWhole, ir::Scalar::Bool, {});
  return isStatement(work->op) ? statementNode(cx, Op::If, {}, {isWhole, work})
                               : conditionalNode(cx, isWhole, work, sequenceNode(cx, {}), {});
}

// Only runs the destructor: an empty base may share its bytes with a part that still lives.
void deferBaseDestructor(Context& cx, Op when, const Base& base, Nodes& code) {
  Function& destructor = *base.record->destructor;
  if (destructor.access != ast::Access::Public) checkAccess(cx, destructor, cx.function->owner(), cx.function->span);
  if (base.record->hasTrivialDestructor) return;
  const ScopedValue effects(cx.effects, {});
  ir::Node* call = callNode(cx, destructor, addressOfOwn(cx, base), {}, {});
  call->isForBase = true;
  code.push_back(statementNode(cx, when, {}, {ifResponsible(cx, base, call)}));
}

void deferFieldDestructor(Context& cx, Op when, const Field& field, Nodes& code) {
  if (field.isManual) return;
  if (!needsDestruction(field.type)) return useDestructor(cx, field.type, {});
  code.push_back(statementNode(
      cx, when, {}, {destroyNode(cx, addressOfField(cx, addressNode(cx, Op::This), field), field.type, {})}));
}

// Each callback gives a part's initializer, or null, and may set the span of its statement.
void buildParts(Context& cx, Nodes& code, FunctionRef<ir::Node*(const Base&, Span&)> forBase,
                FunctionRef<ir::Node*(Field&, Span&)> forField) {
  Class& record = *cx.function->owner();
  for (const Base& base : basesToBuild(record)) {
    Span span;
    if (ir::Node* initializer = forBase(base, span)) {
      code.push_back(ifResponsible(
          cx, base, evaluate(cx, initializeNode(cx, addressOfOwn(cx, base), nullptr, initializer, span), span)));
    }
    deferBaseDestructor(cx, Op::OnThrow, base, code);
  }
  storeTablePointers(cx, record, code);
  for (Field* field : record.fields) {
    if (field->isManual) continue;
    Span span;
    if (ir::Node* initializer = forField(*field, span)) {
      if (field->role == role::kStrongCount || field->role == role::kWeakCount) {
        initializer = addressNode(cx, Op::Store, {}, {initializer, addressNode(cx, Op::Destination)});
        initializer->isCount = true;
      }
      code.push_back(evaluate(
          cx, initializeNode(cx, addressOfField(cx, addressNode(cx, Op::This), *field), field->type, initializer, span),
          span));
    }
    deferFieldDestructor(cx, Op::OnThrow, *field, code);
  }
}

ir::Node* unmentionedField(Context& cx, Field& field, Span site, Span& statement) {
  if (field.initializer != nullptr) {
    cx.effects.runsCode = true;
    if (!cx.isEvaluated) return nullptr;
    const Span last = field.initializer->arguments.empty() ? field.span : field.initializer->arguments.back()->span;
    statement = last.file == field.span.file && last.end > field.span.begin
                    ? Span{last.file, field.span.begin, last.end}
                    : field.span;
    return defaultMemberInitializer(cx, field);
  }
  if (field.type->isReference() || (field.type->isConst && !field.type->innermostElement()->isClass())) {
    fail("invalid", site,
         quote(field) + (field.type->isConst ? " is const" : " is a reference") +
             ", so the constructor must give it a value in its initialiser list.");
  }
  return defaultInitialize(cx, field.type, site);
}

struct WrittenInitializer {
  const ast::MemberInitializer* text;
  Scope* scope;  // for its arguments, which may be those of one element of a pack
};

// What each written initializer is for: a field, a base, or the class itself.
std::map<const Entity*, WrittenInitializer> targetsOf(Context& cx, const std::vector<ast::MemberInitializer>& written) {
  Class& record = *cx.function->owner();
  std::map<const Entity*, WrittenInitializer> targets;
  const auto add = [&](const ast::MemberInitializer& initializer) {
    Scope* inner = cx.scope;
    const ScopedValue outsideParameters(cx.scope, initializer.expansion ? inner : inner->parent);
    const Entities& own = membersNamed(*record.scope, initializer.name.parts[0].identifier);
    const bool isField = initializer.name.parts.size() == 1 && !own.empty() && own.back()->kind == EntityKind::Field;
    Entity* target = isField ? own.back() : &resolveName(cx, initializer.name).first();
    if (target->isType()) target = target->type->record;
    const auto isAmong = [&](const std::vector<Base>& bases) {
      return std::ranges::count(bases, target, &Base::record) > 0;
    };
    if (!isField && target != &record && !isAmong(record.bases) && !isAmong(record.virtualBases)) {
      fail("invalid", initializer.name.span,
           quote(initializer.name.parts.back().identifier) + " is not a field or a direct base of " + quote(record) +
               ".",
           "A base's fields are set by the base's own constructor.");
    }
    if (!targets.emplace(target, WrittenInitializer{&initializer, inner}).second)
      fail("invalid", initializer.name.span, quote(*target) + " is initialised twice.");
  };
  for (const ast::MemberInitializer& one : written) expand(cx, one.expansion, one.span, [&] { add(one); });
  return targets;
}

ir::Node* initializeUnmentioned(Context& cx, const Base& base, Span site) {
  try {
    return initializeBase(cx, *base.record, Style::None, {}, site);
  } catch (CompileError& error) {
    if (base.isVirtual && error.diagnostic.kind == "no-match") {
      error.diagnostic.advice =
          say("A virtual base is constructed by the most derived class. Add `{}(...)` to this constructor's list.",
              base.record->name);
    }
    throw;
  }
}

// Arrays go element by element. `each` gets one of the source's, and where it is in the destination.
ir::Node* forEachElementOf(Context& cx, const Value& source, bool isAssignment,
                           FunctionRef<ir::Node*(const Value&)> each) {
  if (!source.type->isArray()) return each(source);
  const Type* element = source.type->target;
  ir::Node* node =
      repeatNode(cx, constantNode(cx, ir::Scalar::I64, source.type->length), element, {}, [&](ir::Node* index) {
        return forEachElementOf(cx, {element, indexNode(cx, source.node, index, element), {}, source.category},
                                isAssignment, each);
      });
  node->isAssignment = isAssignment;
  return node;
}

Value partOf(Context& cx, const Value& object, const Field& field) {
  return {cx.types.constIf(object.type->isConst && !field.isMutable, field.type),
          addressOfField(cx, object.node, field),
          {},
          object.category};
}

void constructFromOther(Context& cx, Nodes& code) {
  const Value other = parameterValue(cx, *cx.function, 0);
  const auto forBase = [&](const Base& base, Span&) {
    const Value source = baseOf(cx, other, base);
    return initializeBase(cx, *base.record, Style::Parentheses, {&source, 1}, {});
  };
  buildParts(cx, code, forBase, [&](Field& field, Span&) {
    const Value source = partOf(cx, other, field);
    if (!field.type->innermostElement()->isClass())
      return copyNode(cx, source.node, addressNode(cx, Op::Destination), field.type, {}, false);
    return forEachElementOf(cx, source, false, [&](const Value& one) {
      return directInitialize(cx, one.type->plain, {&one, 1}, {});
    });
  });
}

void assignFromOther(Context& cx, Nodes& code) {
  const Class& record = *cx.function->owner();
  const Value self = ownObject(cx);
  const Value other = parameterValue(cx, *cx.function, 0);
  const auto assign = [&](const Value& target, const Value& source, Class* namingClass) {
    OverloadSet set{"operator=", lookUpIn(cx, *target.type->record->scope, "operator=", {}).functions()};
    set.object = target;
    set.namingClass = namingClass;
    set.isQualified = true;
    return discard(cx, callValue(cx, {.overloads = &set}, {&source, 1}, {}));
  };
  if (record.hasTable()) cx.effects.runsCode = true;
  for (const Base& base : record.bases)
    code.push_back(evaluate(cx, assign(baseOf(cx, self, base), baseOf(cx, other, base), cx.function->owner())));
  for (const Field* field : record.fields) {
    if (field->type->isReference() || field->type->isConst)
      fail("invalid", {}, quote(*field) + (field->type->isConst ? " is const." : " is a reference."));
    const Value source = partOf(cx, other, *field);
    const Value target = partOf(cx, self, *field);
    Class* part = field->type->innermostElement()->record;
    if (part == nullptr) {
      code.push_back(evaluate(cx, copyNode(cx, source.node, target.node, field->type, {}, true)));
    } else if (field->type->isClass()) {
      code.push_back(evaluate(cx, assign(target, source, part)));
    } else {
      ir::Node* loop = forEachElementOf(cx, source, true, [&](const Value& one) {
        return assign(lvalue(part->type, addressNode(cx, Op::Destination), {}), one, part);
      });
      code.push_back(evaluate(cx, initializeNode(cx, target.node, nullptr, loop)));
    }
  }
  code.push_back(statementNode(cx, Op::Return, {}, {self.node}));
}

void compareParts(Context& cx, Nodes& code) {
  Function& function = *cx.function;
  const Value left = function.hasThis ? ownObject(cx) : parameterValue(cx, function, 0);
  const Value right = parameterValue(cx, function, function.parameters.size() - 1);
  const auto answer = [&](bool isEqual) {
    return statementNode(cx, Op::Return, {}, {constantNode(cx, ir::Scalar::Bool, isEqual ? 1 : 0)});
  };
  std::vector<std::pair<Value, Value>> parts;
  for (const Base& base : left.type->record->bases) parts.emplace_back(baseOf(cx, left, base), baseOf(cx, right, base));
  for (const Field* field : left.type->record->fields) {
    if (field->type->isArray() || field->type->isReference() || field->sharesWith != nullptr)
      refuse(function.span, "a defaulted comparison over arrays, references or unions");
    parts.emplace_back(partOf(cx, left, *field), partOf(cx, right, *field));
  }
  if (function.name == "operator<=>") return writeThreeWay(cx, parts, code);
  for (const auto& [first, second] : parts) {
    code.push_back(statementNode(
        cx, Op::If, {},
        {toCondition(cx, applyBinary(cx, "==", first, second, {})), statementNode(cx, Op::Block, {}), answer(false)}));
  }
  code.push_back(answer(true));
}

Values ownParameters(Context& cx) {
  Values values;
  for (std::size_t i = 0; i < cx.function->parameters.size(); ++i)
    values.push_back(parameterValue(cx, *cx.function, i));
  return values;
}

void passToVirtual(Context& cx, Nodes& code) {
  code.push_back(statementNode(cx, Op::Return, {},
                               {forwardingCall(cx, *cx.function->forwardsTo, ownObject(cx).node, ownParameters(cx))}));
}

void passToInherited(Context& cx, Nodes& code) {
  Function& function = *cx.function;
  const Values arguments = ownParameters(cx);
  const auto forBase = [&](const Base& base, Span&) {
    if (distanceToBase(*base.record, *function.forwardsTo->owner()) < 0)
      return initializeBase(cx, *base.record, Style::None, {}, {});
    Function& constructor = base.record == function.forwardsTo->owner()
                                ? *function.forwardsTo
                                : inheritConstructor(cx, *base.record, *function.forwardsTo);
    ir::Node* call = forwardingCall(cx, constructor, addressNode(cx, Op::Destination), arguments);
    call->isForBase = true;
    return call;
  };
  buildParts(cx, code, forBase, [&](Field& field, Span& span) { return unmentionedField(cx, field, {}, span); });
}

}  // namespace

ir::Node* defaultMemberInitializer(Context& cx, Field& field) {
  const NestingGuard nesting(cx.depth, field.span, "Member initializers");
  const ScopedValue scope(cx.scope, field.home);
  const ScopedValue withObject(cx.isInDefaultArgument, false);
  return initialize(cx, field.type, field.initializer->style, checkArguments(cx, field.initializer->arguments),
                    field.span);
}

void initializeMembers(Context& cx, const std::vector<ast::MemberInitializer>& written, Span site, Nodes& code) {
  Class& record = *cx.function->owner();
  const auto targets = targetsOf(cx, written);
  if (targets.contains(&record)) {
    const ast::MemberInitializer& only = *targets.at(&record).text;
    if (written.size() > 1)
      fail("invalid", only.span, "A constructor that delegates to another can initialise nothing else.");
    ir::Node* call =
        initializeBase(cx, record, only.initializer.style, checkArguments(cx, only.initializer.arguments), only.span);
    if (call != nullptr && call->function == addressOfCode(cx, *cx.function))
      fail("invalid", only.span, "This constructor delegates to itself, so it would never end.");
    code.push_back(evaluate(cx, initializeNode(cx, addressNode(cx, Op::This), nullptr, call, only.span), only.span));
    return deferBaseDestructor(cx, Op::OnThrow, {&record}, code);
  }
  const auto forBase = [&](const Base& base, Span& span) {
    if (!targets.contains(base.record)) return initializeUnmentioned(cx, base, site);
    const ast::MemberInitializer& own = *targets.at(base.record).text;
    const ScopedValue scope(cx.scope, targets.at(base.record).scope);
    span = own.span;
    return initializeBase(cx, *base.record, own.initializer.style, checkArguments(cx, own.initializer.arguments), span);
  };
  buildParts(cx, code, forBase, [&](Field& field, Span& span) {
    const auto takesItsPlace = [&](const Field* other) {
      return other->sharesWith == field.sharesWith && targets.contains(other);
    };
    if (!targets.contains(&field)) {
      return field.sharesWith != nullptr && std::ranges::any_of(record.fields, takesItsPlace)
                 ? nullptr
                 : unmentionedField(cx, field, site, span);
    }
    const ast::MemberInitializer& own = *targets.at(&field).text;
    span = own.span;
    const Span outer = setUserSite(cx, span);
    ir::Node* initializer =
        initialize(cx, field.type, own.initializer.style, checkArguments(cx, own.initializer.arguments), span);
    if (field.type->isReference() && !extendedTemporaries(*initializer, field.type).empty()) {
      fail("invalid", span, quote(field) + " would refer to a temporary, which ends before the constructor does.",
           "Make the field an object, or take the argument by reference.");
    }
    cx.userSite = outer;
    return initializer;
  });
}

void destroyMembers(Context& cx, Nodes& code) {
  Class& record = *cx.function->owner();
  storeTablePointers(cx, record, code);
  for (const Base& base : basesToBuild(record)) deferBaseDestructor(cx, Op::Defer, base, code);
  for (const Field* field : record.fields) deferFieldDestructor(cx, Op::Defer, *field, code);
}

void writeDefaultedBody(Context& cx, Nodes& code) {
  const Function& function = *cx.function;
  const bool isConstructor = function.purpose == Purpose::Constructor;
  if (function.isDeleting) return writeDeletingMember(cx, code);
  if (function.forwardsTo != nullptr) return isConstructor ? passToInherited(cx, code) : passToVirtual(cx, code);
  if (function.purpose == Purpose::Destructor) return destroyMembers(cx, code);
  if (function.copyOrMove != CopyOrMove::None)
    return isConstructor ? constructFromOther(cx, code) : assignFromOther(cx, code);
  if (isConstructor && function.parameters.empty()) return initializeMembers(cx, {}, {}, code);
  const bool comparesClass = !function.parameters.empty() && function.parameters[0].type->withoutReference()->isClass();
  if (comparesClass &&
      (function.name == "operator<=>" || (function.name == "operator==" && function.result == cx.types.boolean())))
    return compareParts(cx, code);
  refuse(function.span, "`= default` on " + quote(function.name));
}

}  // namespace playground::semantics
