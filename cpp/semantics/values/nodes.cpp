// Small pieces of typed tree.
#include "semantics/linking/linker.h"
#include "semantics/values/value.h"
#include "source/function_ref.h"

namespace playground::semantics {

using ir::Op;

ir::Node* makeNode(Context& cx, Op op, ir::Scalar scalar, Span span, Nodes operands) {
  return cx.arena.make(ir::Node{.op = op, .scalar = scalar, .span = span, .operands = std::move(operands)});
}

ir::Node* constantNode(Context& cx, ir::Scalar scalar, std::int64_t number, Span span) {
  assert(scalar != ir::Scalar::Pointer || number == 0);
  ir::Node* node = makeNode(cx, Op::Constant, scalar, span);
  node->number = number;
  return node;
}

ir::Node* globalNode(Context& cx, const ir::Global* global, Span span) {
  ir::Node* node = addressNode(cx, Op::GlobalAddress, span);
  node->global = global;
  return node;
}

ir::Node* offsetNode(Context& cx, ir::Node* address, std::int64_t offset, Name name, Span span) {
  ir::Node* node = addressNode(cx, Op::Offset, span, {address});
  node->number = offset;
  node->name = name;
  return node;
}

ir::Node* indexNode(Context& cx, ir::Node* pointer, ir::Node* index, const Type* element, Span span,
                    std::int64_t bound) {
  ir::Node* node = addressNode(cx, Op::Index, span, {pointer, index});
  node->shape = shapeOf(cx, element);
  node->number = bound;
  return node;
}

ir::Node* lengthNode(Context& cx, ir::Node* address, const Type* array, const Type* element) {
  ir::Node* bytes = makeNode(cx, Op::Extent, ir::Scalar::I64, {}, {address});
  bytes->shape = shapeOf(cx, array);
  return binaryNode(cx, ir::Operator::Divide, bytes, constantNode(cx, ir::Scalar::I64, sizeOf(element)), {});
}

ir::Node* sequenceNode(Context& cx, Nodes nodes, Span span) {
  std::erase(nodes, nullptr);
  const ir::Scalar scalar = nodes.empty() ? ir::Scalar::None : nodes.back()->scalar;
  return makeNode(cx, Op::Sequence, scalar, span, std::move(nodes));
}

ir::Node* initializeNode(Context& cx, ir::Node* address, const Type* type, ir::Node* initializer, Span span) {
  ir::Node* node =
      addressNode(cx, Op::Initialize, span, {address, initializer != nullptr ? initializer : sequenceNode(cx, {})});
  if (type != nullptr) node->shape = shapeOf(cx, type);
  return node;
}

ir::Node* zeroNode(Context& cx, std::int64_t bytes, Span span) {
  if (bytes == 0) return sequenceNode(cx, {});
  ir::Node* node = statementNode(cx, Op::Zero, span, {addressNode(cx, Op::Destination)});
  node->number = bytes;
  return node;
}

ir::Node* copyNode(Context& cx, ir::Node* source, ir::Node* address, const Type* type, Span span, bool isAssignment) {
  // A base's padding may hold the derived class's fields.
  const std::int64_t bytes = type->isClass() ? type->record->dataSize : sizeOf(type);
  if (bytes == 0) return sequenceNode(cx, {source, address}, span);
  ir::Node* node = addressNode(cx, Op::Copy, span, {source, address});
  node->number = bytes;
  node->shape = shapeOf(cx, type);
  node->isAssignment = isAssignment;
  return node;
}

namespace {

ir::Node* boundNode(Context& cx, ir::Scalar scalar) {
  ir::Node* node = makeNode(cx, Op::Bound, scalar, {});
  node->local = cx.arena.make(ir::Local{.kind = ir::LocalKind::Register});
  return node;
}

}  // namespace

ir::Node* repeatNode(Context& cx, ir::Node* count, const Type* element, Span span,
                     FunctionRef<ir::Node*(ir::Node*)> makeInitializer) {
  ir::Node* index = boundNode(cx, ir::Scalar::I64);
  ir::Node* initializer = makeInitializer(index);
  if (initializer == nullptr) return nullptr;
  ir::Node* node = statementNode(cx, Op::Repeat, span, {count, initializer});
  node->shape = shapeOf(cx, element);
  node->local = index->local;
  return node;
}

ir::Node* letNode(Context& cx, ir::Node* value, FunctionRef<ir::Node*(ir::Node*)> makeBody) {
  ir::Node* bound = boundNode(cx, value->scalar);
  bound->span = value->span;
  ir::Node* body = makeBody(bound);
  ir::Node* node = makeNode(cx, Op::Let, body->scalar, body->span, {value, body});
  node->local = bound->local;
  return node;
}

ir::Local* newLocal(Context& cx, ir::LocalKind kind, Name name, const Type* type, Span span) {
  return cx.arena.make(ir::Local{kind, name, shapeOf(cx, type), span});
}

ir::Global* newGlobal(Context& cx, std::string name, const Type* type, Span span) {
  ir::Global* global = cx.arena.make(ir::Global{std::move(name), shapeOf(cx, type), span});
  cx.program.globals.push_back(global);
  return global;
}

const ir::Global* literalGlobal(Context& cx, const std::string& text) {
  const ir::Global*& known = cx.linker.literals[text];
  if (known == nullptr) {
    const auto length = static_cast<std::int64_t>(text.size()) + 1;
    ir::Global* global = newGlobal(cx, {}, cx.types.arrayOf(cx.types.of(ast::Builtin::Char), length), {});
    global->bytes = text + '\0';
    known = global;
  }
  return known;
}

}  // namespace playground::semantics
