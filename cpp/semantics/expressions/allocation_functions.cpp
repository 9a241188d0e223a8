// `new` and `delete` that go through a function of the program's own, and placement `new`.
#include "program/roles.h"
#include "semantics/classes/classes.h"
#include "semantics/declarations/declarations.h"
#include "semantics/expressions/expressions.h"
#include "source/function_ref.h"

namespace playground::semantics {
namespace {

using ir::Scalar;

LookupResult inClassOf(Context& cx, const Type* type, Name name, bool isGlobal) {
  const Class* record = type->innermostElement()->record;
  return record == nullptr || isGlobal ? LookupResult{} : lookUpIn(cx, *record->scope, name, {});
}

LookupResult inClassOrGlobal(Context& cx, const Type* type, Name name, bool isGlobal) {
  const LookupResult own = inClassOf(cx, type, name, isGlobal);
  return own.isEmpty() ? lookUpIn(cx, *cx.global, name, {}) : own;
}

ir::Node* callFound(Context& cx, const LookupResult& found, ValueSpan arguments, Span span) {
  const OverloadSet set{found.first().name, found.functions(), {}, {}, found.namingClass};
  return callValue(cx, {.overloads = &set}, arguments, span).node;
}

bool wantsSize(Context& cx, const LookupResult& deallocators) {
  return !deallocators.isEmpty() && std::ranges::none_of(deallocators.functions(), [&](Function* one) {
    return !one->isTemplate() && parametersOf(cx, *one).size() == 1;
  });
}

// The bytes before an array that hold its length, where `delete[]` will need that.
std::int64_t cookieOf(Context& cx, const Type* element, bool isGlobal) {
  const bool isNeeded =
      needsDestruction(element) || wantsSize(cx, inClassOf(cx, element, "operator delete[]", isGlobal));
  return isNeeded ? std::max(kPointerSize, alignmentOf(element)) : 0;
}

Value bytesFor(Context& cx, const Type* type, ir::Node* count, std::int64_t cookie) {
  ir::Node* bytes = constantNode(cx, Scalar::U64, sizeOf(type));
  if (count != nullptr)
    bytes = binaryNode(cx, ir::Operator::Multiply, convertNode(cx, count, Scalar::U64, {}), bytes, {});
  return prvalue(cx.types.size(), binaryNode(cx, ir::Operator::Add, bytes, constantNode(cx, Scalar::U64, cookie), {}),
                 {});
}

Value blockValue(Context& cx, ir::Node* block, Span span) {
  return prvalue(cx.types.pointerTo(cx.types.nothing()), block, span);
}

ir::Node* deallocate(Context& cx, const LookupResult& found, ir::Node* block, const Value& bytes, Span span) {
  Values arguments{blockValue(cx, block, span)};
  if (wantsSize(cx, found)) arguments.push_back(bytes);
  return callFound(cx, found, arguments, span);
}

ir::Node* buildAt(Context& cx, ir::Node* address, const Type* type, ir::Node* initializer, Span span, bool isArray) {
  ir::Node* adopted = addressNode(cx, ir::Op::Adopt, span, {address});
  adopted->shape = shapeOf(cx, type);
  return initializeNode(cx, adopted, isArray ? nullptr : type, initializer, span);
}

ir::Node* unlessNull(Context& cx, ir::Node* pointer, Span span, FunctionRef<ir::Node*(ir::Node*)> work) {
  return letNode(cx, pointer, [&](ir::Node* bound) {
    ir::Node* done = work(bound);
    return conditionalNode(cx, convertNode(cx, bound, Scalar::Bool, {}), done,
                           done->scalar == Scalar::Pointer ? bound : sequenceNode(cx, {}), span);
  });
}

// A second `delete` is found before any destructor runs again.
ir::Node* unlessFreed(Context& cx, ir::Node* pointer, const Type* type, Span span,
                      FunctionRef<ir::Node*(ir::Node*)> work) {
  return unlessNull(cx, pointer, span, [&](ir::Node* address) {
    ir::Node* check = statementNode(cx, ir::Op::Delete, span, {address});
    check->shape = shapeOf(cx, type);
    check->isOnlyCheck = true;
    return sequenceNode(cx, {check, work(address)}, span);
  });
}

// What hands the block back if the constructor throws; null if nothing does.
ir::Node* undoAllocation(Context& cx, const LookupResult& found, ir::Node* block, ValueSpan arguments, Span span) {
  if (found.isEmpty()) return nullptr;
  if (arguments.size() == 1) return deallocate(cx, found, block, arguments[0], span);
  Values placement(arguments.begin(), arguments.end());
  placement[0] = blockValue(cx, block, span);
  if (!succeeds(cx, [&] { callFound(cx, found, placement, span); })) return nullptr;
  const auto isPlain = [](const Value& one) { return one.node != nullptr && isInert(one.node->op); };
  if (!std::ranges::all_of(placement, isPlain)) refuse(span, "a placement `operator delete` with computed arguments");
  return callFound(cx, found, placement, span);
}

ir::Node* deleteArray(Context& cx, const LookupResult& found, const Type* element, ir::Node* first, std::int64_t cookie,
                      Span span) {
  if (cookie == 0) return deallocate(cx, found, first, {}, span);
  ir::Node* length = makeNode(cx, ir::Op::Load, Scalar::I64, span, {shiftPointer(cx, first, -kPointerSize, span)});
  return letNode(cx, length, [&](ir::Node* count) {
    ir::Node* last = binaryNode(cx, ir::Operator::Subtract, count, constantNode(cx, Scalar::I64, 1), {});
    ir::Node* loop = repeatNode(cx, count, element, span, [&](ir::Node* done) {
      ir::Node* index = binaryNode(cx, ir::Operator::Subtract, last, done, {});
      return destroyNode(cx, indexNode(cx, first, index, element), element, span);
    });
    loop->isAssignment = true;
    ir::Node* block = shiftPointer(cx, first, -cookie, span);
    return sequenceNode(cx,
                        {initializeNode(cx, first, nullptr, loop),
                         deallocate(cx, found, block, bytesFor(cx, element, count, cookie), span)},
                        span);
  });
}

ir::Node* deleteObject(Context& cx, const LookupResult& found, const Type* type, ir::Node* object, Span span) {
  return sequenceNode(cx,
                      {type->isVoid() ? nullptr : destroyNode(cx, object, type, span),
                       deallocate(cx, found, object, bytesFor(cx, type, nullptr, 0), span)},
                      span);
}

}  // namespace

void findAllocationFunctions(Context& cx, const ast::Declarations& declarations, bool isInClass) {
  for (const ast::Declaration* declaration : declarations) {
    if (!declaration->span.isUser()) continue;
    if (const auto* space = std::get_if<ast::Namespace>(&declaration->form))
      findAllocationFunctions(cx, space->members);
    if (const auto* record = std::get_if<ast::Class>(&declaration->form))
      findAllocationFunctions(cx, record->members, true);
    const auto* function = std::get_if<ast::Function>(&declaration->form);
    if (function == nullptr || function->name.parts.size() > 1) continue;
    const Name name = function->name.parts[0].identifier;
    if (isInClass && name == "operator delete") cx.hasMemberDelete = true;
    if (!isInClass && isAllocationFunction(name) && function->body != nullptr && function->type.parameters.size() == 1)
      cx.replacesAllocation = true;
  }
}

ir::Node* newThroughFunction(Context& cx, const ast::New& written, const Type* type, ir::Node* count,
                             ir::Node* initializer, Span span) {
  const bool isArray = count != nullptr;
  const Name name = isArray ? "operator new[]" : "operator new";
  const Name opposite = isArray ? "operator delete[]" : "operator delete";
  Values arguments = checkArguments(cx, written.placement);
  if (inClassOf(cx, type, name, written.isGlobal).isEmpty()) {
    const Value place = arguments.size() == 1 ? typed(cx, arguments[0]) : Value{};
    const Type* pointer = place.type != nullptr ? cx.types.decayed(place.type) : nullptr;
    const bool hasOverloads =
        std::ranges::any_of(membersNamed(*cx.global, name), [](Entity* one) { return !one->isLibrary(); });
    if (pointer != nullptr && pointer->isPointer() && (pointer->target->isVoid() || !hasOverloads))
      return buildAt(cx, decay(cx, place).node, type, initializer, span, isArray);
    const bool isOrdinary = arguments.empty() || (place.isClass() && isStd(*place.type->record, "nothrow_t"));
    if (isOrdinary && !cx.replacesAllocation && inClassOf(cx, type, opposite, written.isGlobal).isEmpty())
      return nullptr;
  }
  if (type->isClass() && type->record->role == role::kNode)
    refuse(span, "`std::function` and containers of nodes in a program that replaces the global `operator new`");
  const LookupResult allocators = inClassOrGlobal(cx, type, name, written.isGlobal);
  if (allocators.isEmpty()) fail("no-match", span, "There is no `operator new` that takes these arguments.");
  const std::int64_t cookie = isArray ? cookieOf(cx, type, written.isGlobal) : 0;
  arguments.insert(arguments.begin(), bytesFor(cx, type, count, cookie));
  ir::Node* allocation = callFound(cx, allocators, arguments, span);
  return unlessNull(cx, allocation, span, [&](ir::Node* block) {
    ir::Node* first = shiftPointer(cx, block, cookie, span);
    Nodes parts;
    if (ir::Node* undo =
            undoAllocation(cx, inClassOrGlobal(cx, type, opposite, written.isGlobal), block, arguments, span))
      parts = {block, statementNode(cx, ir::Op::OnThrow, {}, {undo})};
    if (cookie != 0)
      parts.push_back(addressNode(cx, ir::Op::Store, {}, {count, shiftPointer(cx, first, -kPointerSize, span)}));
    parts.push_back(buildAt(cx, first, type, initializer, span, isArray));
    return sequenceNode(cx, std::move(parts), span);
  });
}

ir::Node* deleteThroughFunction(Context& cx, const ast::Delete& written, const Type* type, ir::Node* pointer,
                                Span span) {
  const Name name = written.isArray ? "operator delete[]" : "operator delete";
  Function* deleting = type->isClass() && !written.isArray ? type->record->deleting : nullptr;
  if (deleting != nullptr && !written.isGlobal) {
    return unlessFreed(cx, pointer, type, span, [&](ir::Node* address) {
      const Value object = lvalue(type->plain, address, span);
      return buildCall(cx, *deleting, &object, {}, span).node;
    });
  }
  const bool hasCookie = written.isArray && !inClassOf(cx, type, "operator new[]", written.isGlobal).isEmpty();
  if (!cx.replacesAllocation && !hasCookie && inClassOf(cx, type, name, written.isGlobal).isEmpty()) return nullptr;
  if (deleting != nullptr) refuse(span, "`::delete` through a virtual destructor");
  const LookupResult found = inClassOrGlobal(cx, type, name, written.isGlobal);
  return unlessFreed(cx, pointer, type, span, [&](ir::Node* address) {
    return written.isArray ? deleteArray(cx, found, type, address, cookieOf(cx, type, written.isGlobal), span)
                           : deleteObject(cx, found, type, address, span);
  });
}

void addDeletingMember(Context& cx, Class& record) {
  const Function& destructor = *record.destructor;
  bool isVirtual = destructor.source && destructor.source.declaration->specifiers.isVirtual;
  bool isNeeded = cx.replacesAllocation || (cx.hasMemberDelete && !record.isLibrary());
  for (const Base& base : record.bases) {
    isVirtual = isVirtual || base.record->destructor->isVirtual();
    isNeeded = isNeeded || base.record->deleting != nullptr;
  }
  if (!isVirtual) return;
  const auto cannotReachIt = [](const Base& base) {
    return base.record->destructor->isVirtual() && base.record->deleting == nullptr;
  };
  if (!inClassOf(cx, record.type, "operator delete", false).isEmpty()) {
    if (std::ranges::any_of(record.bases, cannotReachIt))
      refuse(record.span, "an `operator delete` in a local class, or in one that derives from the library's");
    isNeeded = true;
  }
  if (!isNeeded) return;
  Function& function = newMember(cx, record, "delete", Purpose::Ordinary, {});
  function.isDeleting = function.isUserProvided = true;
  record.methods.push_back(record.deleting = &function);
}

void writeDeletingMember(Context& cx, Nodes& code) {
  const Value object = ownObject(cx);
  ir::Node* work = nullptr;
  if (cx.replacesAllocation || !inClassOf(cx, object.type, "operator delete", false).isEmpty()) {
    work = deleteObject(cx, inClassOrGlobal(cx, object.type, "operator delete", false), object.type, object.node, {});
  } else {
    useDestructor(cx, object.type, {});
    work = statementNode(cx, ir::Op::Delete, {}, {object.node});
    work->shape = shapeOf(cx, object.type);
  }
  code.push_back(statementNode(cx, ir::Op::Evaluate, {}, {work}));
}

}  // namespace playground::semantics
