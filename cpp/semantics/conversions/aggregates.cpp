// Arrays and plain structs, built part by part from a list.
#include <bit>

#include "semantics/classes/classes.h"
#include "semantics/conversions/conversions.h"
#include "semantics/expressions/expressions.h"

namespace playground::semantics {
namespace {

bool isAggregateType(Context& cx, const Type* type) {
  return type->isArray() || (type->isClass() && isComplete(cx, type) && type->record->isAggregate);
}

// Hands out a list's elements to parts, and to the parts of those whose braces were left out.
class AggregateBuilder {
 public:
  AggregateBuilder(Context& cx, const BracedList& list, Span span, bool isBraced)
      : cx_(cx), list_(list), span_(span), isBraced_(isBraced) {}

  [[nodiscard]] bool isDone() const { return next_ == list_.elements.size(); }

  ir::Node* whole(const Type* type) {
    return type->isArray() ? elements(type->target, constantNode(cx_, ir::Scalar::I64, type->length))
                           : members(*type->record);
  }

  ir::Node* elements(const Type* element, ir::Node* count) {
    const bool isKnown = count->op == ir::Op::Constant;
    const auto addressOf = [&](std::int64_t index) {
      return indexNode(cx_, destination(), constantNode(cx_, ir::Scalar::I64, index), element);
    };
    Nodes parts;
    std::int64_t given = 0;
    for (; !isDone() && (!isKnown || given < count->number); ++given) {
      const Span span = list_.elements[next_].span;
      parts.push_back(initializeNode(cx_, addressOf(given), element, part(element), span));
    }
    if (isKnown && given == count->number) return inOrder(element, std::move(parts));
    ir::Node* rest = binaryNode(cx_, ir::Operator::Subtract, count, constantNode(cx_, ir::Scalar::I64, given), {});
    ir::Node* initializer = isKnown && !element->innermostElement()->isClass()
                                ? valueInitialize(cx_, cx_.types.arrayOf(element, rest->number), span_)
                                : repeatNode(cx_, rest, element, span_, [&](ir::Node*) { return omitted(element); });
    parts.push_back(initializeNode(cx_, addressOf(given), nullptr, initializer));
    return inOrder(element, std::move(parts));
  }

  ir::Node* part(const Type* type) {
    const NestingGuard nesting(cx_.depth, span_, "Lists");
    const Value& value = list_.elements[next_];
    const bool mayOmitBraces = isBraced_ && list_.designators.empty() && value.list == nullptr;
    if (mayOmitBraces && isAggregateType(cx_, type) && !isTextFor(type, value) && !rankConversion(cx_, value, type)) {
      const std::size_t before = next_;
      ir::Node* initializer = whole(type);
      if (next_ == before) failConversion(cx_, value, type);
      return initializer;
    }
    ++next_;
    if (isBraced_) rejectNarrowing(cx_, value, type);
    return copyInitialize(cx_, type, value);
  }

  void requireDone(const Type* type) const {
    if (isDone()) return;
    fail("no-match", list_.elements[next_].span,
         list_.designators.empty()
             ? "This is one value more than " + quote(type) + " has room for."
             : quote(list_.designators[next_]) + " is not the name of a later field of " + quote(type) + ".");
  }

 private:
  ir::Node* destination() { return addressNode(cx_, ir::Op::Destination); }

  // As in clang, a throw ends all the temporaries of an array's list before any of its finished elements.
  ir::Node* inOrder(const Type* element, Nodes parts) {
    ir::Node* node = sequenceNode(cx_, std::move(parts), span_);
    if (!needsDestruction(element)) return node;
    useDestructor(cx_, element, span_);
    node->isArray = true;
    node->shape = shapeOf(cx_, element);
    return node;
  }

  ir::Node* omitted(const Type* type) {
    static const BracedList kEmpty;
    if (!isBraced_ || type->isReference()) return valueInitialize(cx_, type, span_);
    return listInitialize(cx_, type, {.span = span_, .list = &kEmpty}, false);
  }

  // Its initializer may read the fields before it.
  void addDefaulted(Class& record, Field& field, Nodes& parts) {
    parts.push_back(letNode(cx_, destination(), [&](ir::Node* self) {
      const Value object = lvalue(record.type, self, {});
      const ScopedValue built(cx_.aggregateBeingBuilt, &object);
      return initializeNode(cx_, offsetNode(cx_, self, field.offset, field.name), field.type,
                            defaultMemberInitializer(cx_, field), span_);
    }));
    addPart(cx_, offsetNode(cx_, destination(), field.offset, field.name), field.type, nullptr, span_, parts);
  }

  // The one that is named, or else has a default that is wanted, or else is first.
  [[nodiscard]] const Field* chosenOfUnion(const Class& record, const Field& first) const {
    if (!isDone() && list_.designators.empty()) return &first;
    const Field* chosen = &first;
    for (const Field* field : record.fields) {
      if (field->sharesWith != &first) continue;
      if (!isDone() && list_.designators[next_] == field->name) return field;
      if (field->initializer != nullptr) chosen = field;
    }
    return chosen;
  }

  ir::Node* members(Class& record) {
    Nodes parts;
    for (const Base& base : record.bases) {
      const Type* type = base.record->type;
      const bool isGiven = !isDone() && list_.designators.empty();
      addPart(cx_, shiftPointer(cx_, destination(), base.offset, {}), type, isGiven ? part(type) : omitted(type), span_,
              parts);
    }
    const Field* finishedUnion = nullptr;
    for (Field* field : record.fields) {
      if (field->sharesWith != nullptr) {
        if (field->sharesWith == finishedUnion || field != chosenOfUnion(record, *field->sharesWith)) continue;
        finishedUnion = field->sharesWith;
      }
      const bool isGiven = !isDone() && (list_.designators.empty() || list_.designators[next_] == field->name);
      if (!isGiven && field->initializer != nullptr) {
        addDefaulted(record, *field, parts);
        continue;
      }
      const Span span = isGiven ? list_.elements[next_].span : span_;
      addPart(cx_, offsetNode(cx_, destination(), field->offset, field->name), field->type,
              isGiven ? part(field->type) : omitted(field->type), span, parts);
    }
    return sequenceNode(cx_, std::move(parts), span_);
  }

  Context& cx_;
  const BracedList& list_;
  Span span_;
  bool isBraced_;
  std::size_t next_ = 0;
};

bool losesValues(Context& cx, const Value& value, const Type* type) {
  const ir::Scalar from = scalarOf(value.type);
  const ir::Scalar to = scalarOf(type);
  if (from == to) return false;
  if (value.type->isFloating() && !type->isFloating()) return true;
  ir::Node* node = decay(cx, value).node;
  if (node->op == ir::Op::Constant) {
    if (value.type->isFloating()) return false;
    const ir::Node* converted = convertNode(cx, node, to, {});
    const bool changesSign =
        !type->isFloating() && isSigned(from) != isSigned(to) && (node->number < 0 || converted->number < 0);
    return changesSign || convertNode(cx, convertNode(cx, node, to, {}), from, {})->number != node->number;
  }
  if (value.type->isFloating()) return to == ir::Scalar::F32;
  if (type->isFloating() || type->isBool()) return true;
  if (from == ir::Scalar::Bool) return false;
  return isSigned(from) == isSigned(to) ? sizeOf(to) < sizeOf(from) : isSigned(from) || sizeOf(to) <= sizeOf(from);
}

}  // namespace

void addPart(Context& cx, ir::Node* address, const Type* type, ir::Node* initializer, Span span, Nodes& parts) {
  if (initializer != nullptr) parts.push_back(initializeNode(cx, address, type, initializer, span));
  if (needsDestruction(type))
    parts.push_back(statementNode(cx, ir::Op::OnThrow, {}, {destroyNode(cx, address, type, {})}));
}

ir::Node* initializeAggregate(Context& cx, const Type* type, const BracedList& list, Span span, bool isBraced) {
  if (type->isArray() && !list.designators.empty()) fail("invalid", span, "An array has no fields to name.");
  AggregateBuilder builder(cx, list, span, isBraced);
  ir::Node* initializer = builder.whole(type);
  builder.requireDone(type);
  return initializer;
}

ir::Node* initializeElements(Context& cx, const Type* element, ir::Node* count, const BracedList& list, Span span) {
  AggregateBuilder builder(cx, list, span, true);
  ir::Node* initializer = builder.elements(element, count);
  builder.requireDone(cx.types.arrayOf(element, count->number));
  return initializer;
}

std::int64_t countElements(Context& cx, const Type* element, const Value& initializer) {
  const Type* array = cx.types.arrayOf(element, kUnknownLength);
  if (isTextFor(array, initializer)) return initializer.type->length;
  if (initializer.list == nullptr) failConversion(cx, initializer, array);
  const Values& elements = initializer.list->elements;
  if (elements.size() == 1 && isTextFor(array, elements[0])) return elements[0].type->length;
  if (!isAggregateType(cx, element)) return std::ssize(elements);
  const ScopedValue unevaluated(cx.isEvaluated, false);
  AggregateBuilder builder(cx, *initializer.list, initializer.span, true);
  std::int64_t count = 0;
  for (; !builder.isDone(); ++count) builder.part(element);
  return count;
}

bool isTextFor(const Type* array, const Value& value) {
  return array->isArray() && array->target->isCharacter() && value.type != nullptr && value.type->isArray() &&
         value.node != nullptr && value.node->op == ir::Op::GlobalAddress && !value.node->global->bytes.empty();
}

ir::Node* textInitializer(Context& cx, const Type* array, const Value& text) {
  if (text.type->length > array->length) {
    fail("type-mismatch", text.span,
         "This text needs " + std::to_string(text.type->length) + " characters with its final zero, and " +
             quote(array) + " is too short.");
  }
  ir::Node* copy = copyNode(cx, text.node, addressNode(cx, ir::Op::Destination), text.type, text.span, false);
  return text.type->length == array->length ? copy : sequenceNode(cx, {zeroNode(cx, array->length, text.span), copy});
}

void rejectNarrowing(Context& cx, const Value& value, const Type* type) {
  if (value.type == nullptr || !type->isArithmetic()) return;
  // An enum's values may fit where its underlying type would not.
  const bool testsPointer = type->isBool() && value.type->isPointer();
  if (!testsPointer && (!value.type->isArithmetic() || !losesValues(cx, value, type))) return;
  fail("narrowing", value.span,
       "Braces do not allow " + quote(value.type->plain) + " to become " + quote(type->plain) +
           ", which could change its value.",
       "Write `static_cast<" + nameOf(type->plain) + ">(...)` if that is what you mean.");
}

}  // namespace playground::semantics
