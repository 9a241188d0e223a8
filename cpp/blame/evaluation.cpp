#include "blame/evaluation.h"

#include "machine/hierarchy.h"
#include "program/arithmetic.h"
#include "program/roles.h"

namespace playground::blame {
namespace {

using ir::Op;
using Value = std::optional<std::uint64_t>;

// A chain of operators may be thousands long, and is then no address.
constexpr int kDeepestExpression = 40;
constexpr std::size_t kMostReads = 8;

Pointer moved(Pointer pointer, std::int64_t bytes) {
  return makePointer(allocationOf(pointer), static_cast<std::int32_t>(offsetOf(pointer) + bytes));
}

class Evaluator {
 public:
  Evaluator(const History& history, Viewpoint from) : history_(history), from_(from) {}

  Value value(const ir::Node& node) {
    if (depth_ == kDeepestExpression) return std::nullopt;
    ++depth_;
    const Value result = compute(unwrap(node));
    --depth_;
    return result;
  }

  const ir::Node& unwrap(const ir::Node& node) {
    const ir::Node* inner = &node;
    for (int depth = 0; depth < kDeepestExpression; ++depth) {
      const ir::Node* next = supplierOf(*inner);
      if (next == nullptr) break;
      inner = next;
    }
    return *inner;
  }

 private:
  const ir::Node* supplierOf(const ir::Node& node) {
    if (node.op == Op::Bound) {
      const ir::Node* let = findNode(from_.call->function != nullptr ? from_.call->function->body : nullptr,
                                     [&](const ir::Node& one) { return one.op == Op::Let && one.local == node.local; });
      return let != nullptr ? let->operands[0] : nullptr;
    }
    if (node.op == Op::Compound && node.scalar != ir::Scalar::None)
      return node.operands[0]->operands.back()->operands[0];
    if (node.op == Op::Conditional) {
      const Value condition = value(*node.operands[0]);
      return condition ? node.operands[*condition != 0 ? 1 : 2] : nullptr;
    }
    const bool isCast = node.op == Op::Adopt || node.op == Op::Downcast ||
                        (node.op == Op::Convert && node.scalar != ir::Scalar::Bool && ir::isInteger(node.scalar) &&
                         ir::isInteger(node.operands[0]->scalar));
    const bool isMove = node.op == Op::Call && node.function->origin == ir::Origin::Library &&
                        node.operands.size() == 1 &&
                        (node.function->identifier == "move" || node.function->identifier == "forward");
    const bool yieldsLast = (node.op == Op::Let || node.op == Op::Sequence) && !node.operands.empty();
    return isCast || isMove || yieldsLast ? node.operands.back() : nullptr;
  }

  Value compute(const ir::Node& node) {
    const auto known = [](Pointer address) { return address != 0 ? Value(address) : std::nullopt; };
    if (node.op == Op::Constant) return node.number;
    if (node.op == Op::This) return from_.call->self;
    if (node.op == Op::GlobalAddress) return known(history_.addressOf(*node.global));
    if (node.op == Op::LocalAddress || node.op == Op::Temporary) return known(history_.addressOf(*node.local, from_));
    if (isCall(node)) return resultOf(node);
    if (node.op == Op::Store) return value(*node.operands[1]);
    if (node.op == Op::Update) return updated(node);
    const bool isComputed = node.op == Op::Load || node.op == Op::Offset || node.op == Op::BaseCast ||
                            node.op == Op::Index || node.op == Op::Binary || node.op == Op::Convert;
    const Value first = isComputed ? value(*node.operands[0]) : std::nullopt;
    if (!first) return std::nullopt;
    if (node.op == Op::Load) return history_.read(*first, node.scalar, from_.now);
    if (node.op == Op::Convert) return node.scalar == ir::Scalar::Bool ? Value(*first != 0) : std::nullopt;
    if (node.op == Op::BaseCast && node.shape != nullptr) return toVirtualBase(*first, *node.shape);
    if (node.op == Op::Offset || node.op == Op::BaseCast) return moved(*first, node.number);
    const Value second = value(*node.operands[1]);
    if (!second) return std::nullopt;
    if (node.op == Op::Index) {
      const bool isKnown = node.shape->isVariable && allocationOf(*first) < history_.run.recording.allocations.size();
      const ir::Shape* element =
          isKnown ? realShape(history_.run.allocation(allocationOf(*first)).shape, *node.shape) : node.shape;
      return element != nullptr ? Value(moved(*first, static_cast<std::int64_t>(*second * element->size)))
                                : std::nullopt;
    }
    const ir::Scalar scalar = node.operands[0]->scalar;
    if (ir::isEquality(node.operation)) return (*first == *second) == (node.operation == ir::Operator::Equal);
    return ir::isInteger(scalar) ? Value(ir::calculate(node.operation, scalar, *first, *second).value) : std::nullopt;
  }

  Value toVirtualBase(Pointer object, const ir::Shape& base) {
    if (object == 0) return 0;
    const AllocationId id = allocationOf(history_.read(object, ir::Scalar::Pointer, from_.now).value_or(0));
    const ir::VirtualTable* table = id < history_.run.recording.allocations.size()
                                        ? history_.run.site(history_.run.allocation(id).origin).table
                                        : nullptr;
    const std::optional<std::int32_t> distance = table != nullptr ? distanceToVirtualBase(*table, base) : std::nullopt;
    return distance ? Value(moved(object, *distance)) : std::nullopt;
  }

  Value updated(const ir::Node& update) {
    const Value address = value(*update.operands[1]);
    if (!address || !update.yieldsOld) return address;
    const std::optional<Position> write = history_.lastWrite(*address, from_.now);
    if (!write || history_.originAt(*write).operation != &update) return std::nullopt;
    return history_.read(*address, update.scalar, *write);
  }

  Value resultOf(const ir::Node& node) {
    if (const Call* call = callMadeBy(history_, node, from_)) return history_.at(call->end).value;
    // A library call that changes nothing leaves no record. The roles of its class tell what the usual ones give.
    const ir::Shape* owner = node.op == Op::Call && node.function->hasThis ? node.function->owner : nullptr;
    const Value self = owner != nullptr && !owner->span.isUser() ? value(*node.operands[0]) : std::nullopt;
    if (!self) return std::nullopt;
    const Name name = node.function->identifier;
    const bool isIndexed = name == "operator[]" || name == "at";
    const bool isTarget = name == "operator->" || name == "operator*" || name == "get" || name == "raw";
    std::optional<Part> field = partWithRole(*owner, role::kTarget);
    if (!field && isIndexed && owner->role != role::kLinked) field = partWithRole(*owner, role::kBegin);
    if (!field || field->shape->target == nullptr) return std::nullopt;
    const Value target = history_.read(*self + field->offset, ir::Scalar::Pointer, from_.now);
    if (!target) return std::nullopt;
    if (name == "operator bool") return *target != 0;
    if (isTarget) return isNode(*target) ? payloadOf(*target) : target;
    const Value index = isIndexed ? value(*node.operands[1]) : std::nullopt;
    return index ? Value(moved(*target, static_cast<std::int64_t>(*index * field->shape->target->size))) : std::nullopt;
  }

  [[nodiscard]] bool isNode(Pointer pointer) const {
    const ir::Shape* shape = history_.run.allocation(allocationOf(pointer)).shape;
    return shape != nullptr && shape->role == role::kNode;
  }

  [[nodiscard]] Value payloadOf(Pointer node) const {
    const std::optional<Part> payload =
        partWithRole(*history_.run.allocation(allocationOf(node)).shape, role::kPayload);
    return payload ? Value(makePointer(allocationOf(node)) + payload->offset) : std::nullopt;
  }

  const History& history_;
  Viewpoint from_;
  int depth_ = 0;
};

std::optional<Read> readBy(const History& history, const ir::Node& node, Viewpoint from) {
  const bool isRead = node.op == Op::Load || (node.op == Op::Update && node.yieldsOld);
  if (!isRead || (node.scalar != ir::Scalar::Pointer && !ir::isInteger(node.scalar))) return std::nullopt;
  const Pointer place = valueOf(history, *node.operands.back(), from).value_or(0);
  std::optional<Position> write = history.lastWrite(place, from.now);
  // `size++` yields what it held before.
  if (write && node.op == Op::Update && history.originAt(*write).operation == &node)
    write = history.lastWrite(place, *write);
  return write ? std::optional(Read{&node, place, *write}) : std::nullopt;
}

}  // namespace

const ir::Node* findNode(const ir::Node* root, const NodeTest& matches) {
  for (std::vector<const ir::Node*> pending{root}; !pending.empty();) {
    const ir::Node* node = pending.back();
    pending.pop_back();
    if (node == nullptr) continue;
    if (matches(*node)) return node;
    for (std::size_t i = node->operands.size(); i-- > 0;) pending.push_back(node->operands[i]);
  }
  return nullptr;
}

const ir::Node& unwrapped(const History& history, const ir::Node& node, Viewpoint from) {
  return Evaluator(history, from).unwrap(node);
}

std::optional<std::uint64_t> valueOf(const History& history, const ir::Node& node, Viewpoint from) {
  const Value value = Evaluator(history, from).value(node);
  const bool isForged =
      value && node.scalar == ir::Scalar::Pointer && allocationOf(*value) >= history.run.recording.allocations.size();
  return isForged ? std::nullopt : value;
}

const Call* callMadeBy(const History& history, const ir::Node& node, Viewpoint from) {
  const Call* made = nullptr;
  history.findMark(from, [&](Position position, EventKind kind, const Site& site) {
    if (kind != EventKind::Call || site.node != &node) return kind == EventKind::BeginStatement;
    const Call& call = history.calls()[history.latestCall(position + 1)];
    if (node.op == Op::Call && call.function != node.function) return false;
    if (call.end < from.now && history.at(call.end).kind == EventKind::Return) made = &call;
    return true;
  });
  return made;
}

const ir::Node* argumentOf(const History& history, const Call& call, std::size_t index) {
  const ir::Node* node = history.run.site(call.site).node;
  if (node == nullptr || call.caller == nullptr || history.authorOf(call.begin).entered != nullptr) return nullptr;
  // A constructor's call may be charged to the declaration or the `new` around it.
  node = findNode(node, [&](const ir::Node& one) {
    return one.op == Op::Call ? one.function == call.function : &one == node && isCall(one);
  });
  if (node != nullptr && node->op == Op::CallIndirect) ++index;
  return node != nullptr && index < node->operands.size() ? node->operands[index] : nullptr;
}

Viewpoint callSiteOf(const History& history, const Call& call) { return history.authorOf(call.begin); }

std::optional<Position> startOfStatement(const History& history, Viewpoint from) {
  return history.findMark(from,
                          [](Position, EventKind kind, const Site&) { return kind == EventKind::BeginStatement; });
}

const ir::Node* statementAt(const History& history, Viewpoint from) {
  const std::optional<Position> begun = startOfStatement(history, from);
  return begun ? history.originAt(*begun).operation : nullptr;
}

const ir::Node* returnedBy(const History& history, const Call& call) {
  const ir::Node* statement = statementAt(history, {&call, call.end});
  const bool hasValue = statement != nullptr && statement->op == Op::Return && !statement->operands.empty();
  return hasValue ? statement->operands[0] : nullptr;
}

std::vector<Read> readsOf(const History& history, const ir::Node& expression, Viewpoint from) {
  std::vector<Read> reads;
  findNode(&unwrapped(history, expression, from), [&](const ir::Node& node) {
    const Call* call = isCall(node) ? callMadeBy(history, node, from) : nullptr;
    const ir::Node* result = call != nullptr && call->isUsers() ? returnedBy(history, *call) : nullptr;
    findNode(result, [&](const ir::Node& part) {
      const std::optional<Read> read = readBy(history, part, {call, call->end});
      if (read && read->isField()) reads.push_back(*read);
      return false;
    });
    if (const std::optional<Read> read = readBy(history, node, from)) reads.push_back(*read);
    return reads.size() >= kMostReads;
  });
  return reads;
}

Pointer addressFieldOf(const Analysis& run, Pointer address) {
  const Allocation& whole = run.allocation(allocationOf(address));
  const auto offset = static_cast<std::uint32_t>(offsetOf(address));
  if (whole.shape == nullptr || offset >= whole.size) return 0;
  for (const Part& part : pathTo(*whole.shape, offset)) {
    if (part.offset != offset) continue;
    const PointerClass* smart = run.pointers.find(part.shape);
    if (smart != nullptr && !smart->isTargetInCounter) return address + smart->target.offset;
    if (part.shape->scalar == ir::Scalar::Pointer) return address;
    if (const std::optional<Part> target = partWithRole(*part.shape, role::kTarget)) return address + target->offset;
    // The other pointers of the library's are its own business.
    if (part.shape->kind == ir::ShapeKind::Class && !part.shape->span.isUser()) return 0;
  }
  return 0;
}

}  // namespace playground::blame
