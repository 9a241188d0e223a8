// Pointers to members. Their type is a class in the library's `__member_pointer`, which also gives their layout.
#include "semantics/classes/classes.h"
#include "semantics/conversions/conversions.h"
#include "semantics/declarations/declarations.h"
#include "semantics/expressions/expressions.h"
#include "semantics/templates/templates.h"

namespace playground::semantics {
namespace {

constexpr Name kMemberPointerName = "__member_pointer";

Value makeMemberPointer(Context& cx, const MemberPointer& pointer, const Value& member, Span span) {
  const TemplateArguments arguments{typeArgument(pointer.member),
                                    typeArgument(pointer.owner->type),
                                    {ArgumentKind::Value, cx.types.boolean(), pointer.isConst ? 1 : 0}};
  const Entities& pattern = membersNamed(*cx.global, kMemberPointerName);
  if (pattern.empty()) refuse(span, "a pointer to a member in this place");
  const Type* type = instantiate(cx, *pattern[0]->as<Template>(), arguments, span).type;
  const Values tagged{member, constantValue(cx, cx.types.integer(), 0, {})};
  return prvalue(type, directInitialize(cx, type, tagged, span), span);
}

// A pointer to a virtual function holds a plain one that makes the virtual call.
Function& callerOf(Context& cx, Function& target) {
  Class& record = *target.owner();
  const auto known = std::ranges::find(record.methods, &target, &Function::forwardsTo);
  if (known != record.methods.end()) return **known;
  Function& function = newMember(cx, record, target.name, Purpose::Ordinary, {});
  function.parameters = target.parameters;
  function.result = target.result;
  function.forwardsTo = &target;
  function.isUserProvided = true;
  record.methods.push_back(&function);
  return function;
}

Value pointerToFunction(Context& cx, Function& function, Class* namingClass, Span span) {
  checkAccess(cx, function, namingClass, span);
  requireNotDeleted(cx, function, span);
  if (function.referenceQualifier != ast::ReferenceKind::None)
    refuse(span, "a pointer to a member function that is marked `&` or `&&`");
  const Type* type = typeOf(cx, function, span);
  ir::Node* code = addressNode(cx, ir::Op::FunctionAddress, span);
  code->function = useFunction(cx, function.isVirtual() ? callerOf(cx, function) : function);
  const Type* anyFunction = cx.types.pointerTo(cx.types.function(cx.types.nothing(), {}, false));
  return makeMemberPointer(cx, {type, function.owner(), function.isConst}, prvalue(anyFunction, code, span), span);
}

// The left operand, as the class that the pointer is for.
Value holderFor(Context& cx, Name op, const Value& left, const Value& pointer, Span span) {
  const std::optional<MemberPointer> member = asMemberPointer(pointer.type);
  Value object = typed(cx, left);
  const bool isFollowed = op == "->*" && cx.types.decayed(object.type)->isPointer();
  if (isFollowed) object = lvalue(cx.types.decayed(object.type)->target, decay(cx, object).node, object.span);
  if (!member || isFollowed != (op == "->*") || !isReferenceRelated(cx, member->owner->type, object.type))
    failOperands(cx, op, left, pointer, span);
  checkBaseAccess(cx, *object.type->record, *member->owner, span);
  return asBase(cx, materialize(cx, object), *member->owner);
}

ir::Node* wordOf(Context& cx, ir::Node* pointer, int index, ir::Scalar scalar, Span span) {
  return makeNode(cx, ir::Op::Load, scalar, span, {offsetNode(cx, pointer, index * kPointerSize)});
}

ir::Node* bytesOn(Context& cx, ir::Node* address, ir::Node* bytes) {
  return indexNode(cx, address, bytes, cx.types.of(ast::Builtin::Char));
}

}  // namespace

std::optional<MemberPointer> asMemberPointer(const Type* type) {
  const Class* record = type != nullptr ? type->record : nullptr;
  if (record == nullptr || record->name != kMemberPointerName || record->arguments.size() != 3) return std::nullopt;
  const TemplateArguments& arguments = record->arguments;
  if (arguments[0].type == nullptr || arguments[1].type == nullptr || !arguments[1].type->isClass())
    return std::nullopt;
  return MemberPointer{arguments[0].type, arguments[1].type->record, arguments[2].value != 0};
}

std::optional<Value> addressOfMember(Context& cx, const ast::QualifiedName& name, Span span) {
  const LookupResult found = resolveName(cx, name);
  if (auto* field = found.first().as<Field>()) {
    checkAccess(cx, *field, found.namingClass, span);
    if (field->type->isReference()) fail("invalid", span, "There is no pointer to a member that is a reference.");
    if (field->owner()->progress != Progress::Done) refuse(span, "a pointer to a field before its class is complete");
    return makeMemberPointer(cx, {field->type, field->owner(), false},
                             constantValue(cx, cx.types.difference(), field->offset, {}), span);
  }
  if (std::ranges::none_of(found.functions(), &Function::hasThis)) return std::nullopt;
  OverloadSet set = *namedValue(cx, found, name, span).overloads;
  if (Function* only = onlyFunction(cx, set)) return pointerToFunction(cx, *only, found.namingClass, span);
  set.isMemberAddress = true;
  return Value{.span = span, .overloads = cx.arena.make(std::move(set))};
}

Value withChosenMember(Context& cx, const Value& value, const Type* type) {
  if (value.overloads == nullptr || !value.overloads->isMemberAddress) return value;
  const std::optional<MemberPointer> wanted = asMemberPointer(type->withoutReference());
  if (!wanted || !wanted->member->isFunction()) return value;
  OverloadSet set = *value.overloads;
  std::erase_if(set.functions, [&](const Function* one) { return !one->hasThis || one->isConst != wanted->isConst; });
  Function* chosen = matchOverload(cx, set, wanted->member);
  return chosen != nullptr ? pointerToFunction(cx, *chosen, set.namingClass, value.span) : value;
}

Value applyMemberPointer(Context& cx, Name op, const Value& object, const Value& pointer, Span span) {
  const Value holder = holderFor(cx, op, object, pointer, span);
  const Type* type = asMemberPointer(pointer.type)->member;
  if (type->isFunction())
    fail("invalid", span, "This is a member function, so it must be called.", "For example: `(object.*pointer)()`.");
  ir::Node* place = wordOf(cx, materialize(cx, pointer).node, 0, ir::Scalar::I64, pointer.span);
  ir::Node* offset = binaryNode(cx, ir::Operator::Subtract, place, constantNode(cx, ir::Scalar::I64, 1), {});
  return {cx.types.constIf(holder.type->isConst, type), bytesOn(cx, holder.node, offset), span, holder.category};
}

Value callMemberPointer(Context& cx, Name op, const Value& object, const Value& pointer, ValueSpan arguments,
                        Span span) {
  const Value holder = holderFor(cx, op, object, pointer, span);
  const MemberPointer member = *asMemberPointer(pointer.type);
  if (holder.type->isConst && !member.isConst)
    fail("const", object.span, "This object is const, and " + quote(pointer.type->plain) + " may change it.");
  Value result;
  ir::Node* node = letNode(cx, holder.node, [&](ir::Node* self) {
    return letNode(cx, materialize(cx, pointer).node, [&](ir::Node* words) {
      result = callIndirect(cx, member.member, wordOf(cx, words, 0, ir::Scalar::Pointer, pointer.span),
                            bytesOn(cx, self, wordOf(cx, words, 1, ir::Scalar::I64, pointer.span)), arguments, span);
      return result.node;
    });
  });
  result.node = node;
  return result;
}

}  // namespace playground::semantics
