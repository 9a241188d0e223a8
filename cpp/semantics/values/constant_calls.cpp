// A small interpreter for constexpr functions over numbers, for where a constant is needed before the run.
#include "semantics/declarations/declarations.h"

namespace playground::semantics {
namespace {

using ir::Op;

// A number, or the address of a variable. With neither, it is something that can be passed on but not looked at.
struct ConstantValue {
  std::optional<std::int64_t> number{};
  ConstantValue* place = nullptr;
};

class Evaluator {
 public:
  struct NotConstant {
    std::string limit{};  // the one that was reached, if that is why
  };

  explicit Evaluator(Context& cx) : cx_(cx) {}

  std::int64_t numberOf(ir::Node& node) {
    const ConstantValue known = evaluate(node);
    if (!known.number) throw NotConstant{};
    return *known.number;
  }

 private:
  enum class Flow : std::uint8_t { Next, Break, Continue, Return };
  struct Frame {
    std::map<const ir::Local*, ConstantValue*> variables{};
    ConstantValue result{};
  };

  static constexpr int kMaxWork = 200'000;
  static constexpr int kMaxDepth = 2 * kMaxNesting;

  void countWork() {
    if (++work_ > kMaxWork) throw NotConstant{"200,000 operations"};
    if (depth_ > kMaxDepth) throw NotConstant{std::to_string(kMaxDepth) + " levels of calls and expressions"};
  }

  ConstantValue* newPlace(ConstantValue known) { return &places_.emplace_back(known); }

  ConstantValue& placeOf(ir::Node& address) {
    ConstantValue* place = evaluate(address).place;
    if (place == nullptr) throw NotConstant{};
    return *place;
  }

  // The arithmetic is that of constants.cpp.
  ir::Node* constantOf(ir::Node& node) { return constantNode(cx_, node.scalar, numberOf(node)); }
  static ConstantValue folded(const ir::Node* node) {
    if (node->op != Op::Constant) throw NotConstant{};
    return {node->number};
  }

  ConstantValue update(ir::Node& node) {
    ir::Node* operand = constantOf(*node.operands[0]);
    ConstantValue& place = placeOf(*node.operands[1]);
    const ConstantValue old = place;
    const ir::Scalar stored = node.shape->scalar;
    if (!old.number || stored == ir::Scalar::Pointer) throw NotConstant{};
    ir::Node* before = convertNode(cx_, constantNode(cx_, stored, *old.number), operand->scalar, {});
    place = folded(convertNode(cx_, binaryNode(cx_, node.operation, before, operand, {}), stored, {}));
    return node.yieldsOld ? old : ConstantValue{.place = &place};
  }

  ConstantValue call(ir::Node& node) {
    const auto found = cx_.constexprCalls.find(&node);
    if (found == cx_.constexprCalls.end() || !definitionOf(cx_, *found->second)) throw NotConstant{};
    Function& function = *found->second;
    checkBody(cx_, function);
    if (function.progress != Progress::Done) throw NotConstant{};
    Frame frame;
    auto operand = node.operands.begin();
    if (function.hasThis) evaluate(**operand++);
    for (const ir::Local* parameter : function.code->parameters) {
      frame.variables[parameter] = newPlace(evaluate(**operand++));
    }
    const ScopedValue current(frame_, &frame);
    run(*function.code->body);
    return frame.result;
  }

  ConstantValue evaluate(ir::Node& node) {
    const ScopedValue depth(depth_, depth_ + 1);
    countWork();
    const Nodes& operands = node.operands;
    switch (node.op) {
      case Op::Constant:
        return {node.number};
      case Op::LocalAddress:
        return {.place = frame_->variables[node.local]};
      case Op::GlobalAddress:
      case Op::This:
        return {};
      case Op::Temporary:
        return {.place = newPlace(evaluate(*operands[0]))};
      case Op::Load:
        return placeOf(*operands[0]);
      case Op::Store: {
        const ConstantValue value = evaluate(*operands[0]);
        return {.place = &(placeOf(*operands[1]) = value)};
      }
      case Op::Update:
        return update(node);
      case Op::Sequence: {
        ConstantValue last;
        for (ir::Node* operand : operands) last = evaluate(*operand);
        return last;
      }
      case Op::Conditional:
        return evaluate(*operands[numberOf(*operands[0]) != 0 ? 1 : 2]);
      case Op::Negate:
        return folded(negateNode(cx_, constantOf(*operands[0]), {}));
      case Op::Convert:
        return folded(convertNode(cx_, constantOf(*operands[0]), node.scalar, {}));
      case Op::Binary: {
        ir::Node* left = constantOf(*operands[0]);
        return folded(binaryNode(cx_, node.operation, left, constantOf(*operands[1]), {}));
      }
      case Op::Call:
        return call(node);
      default:
        throw NotConstant{};
    }
  }

  Flow run(const ir::Node& node) {
    const ScopedValue depth(depth_, depth_ + 1);
    countWork();
    const Nodes& operands = node.operands;
    switch (node.op) {
      case Op::Block:
        for (const ir::Node* statement : operands) {
          if (const Flow flow = run(*statement); flow != Flow::Next) return flow;
        }
        return Flow::Next;
      case Op::Evaluate:
        evaluate(*operands[0]);
        return Flow::Next;
      case Op::Declare:
        frame_->variables[node.local] = newPlace(operands.empty() ? ConstantValue{} : evaluate(*operands[0]));
        return Flow::Next;
      case Op::If:
        for (std::size_t i = 0; i + 1 < operands.size(); i += 2) {
          if (numberOf(*operands[i]) != 0) return run(*operands[i + 1]);
        }
        return operands.size() % 2 == 1 ? run(*operands.back()) : Flow::Next;
      case Op::Loop:
        while (true) {
          Flow flow = run(*operands[0]);
          if (flow != Flow::Break && flow != Flow::Return && operands.size() > 1) flow = run(*operands[1]);
          if (flow == Flow::Break || flow == Flow::Return) return flow == Flow::Break ? Flow::Next : flow;
        }
      case Op::Break:
        return Flow::Break;
      case Op::Continue:
        if (!node.name.empty()) throw NotConstant{};
        return Flow::Continue;
      case Op::Return:
        if (!operands.empty()) frame_->result = evaluate(*operands[0]);
        return Flow::Return;
      default:
        throw NotConstant{};
    }
  }

  Context& cx_;
  std::deque<ConstantValue> places_;
  Frame outermost_;
  Frame* frame_ = &outermost_;
  int work_ = 0;
  int depth_ = 0;
};

}  // namespace

ir::Node* foldCalls(Context& cx, ir::Node* node, std::optional<Span> neededAt) {
  const bool isNumber = node->scalar != ir::Scalar::None && node->scalar != ir::Scalar::Pointer;
  if (node->op == Op::Constant || !isNumber || cx.constexprCalls.empty()) return node;
  try {
    return constantNode(cx, node->scalar, Evaluator(cx).numberOf(*node), node->span);
  } catch (const Evaluator::NotConstant& reason) {
    if (!neededAt || reason.limit.empty()) return node;
    fail("limit", *neededAt,
         "Working out this constant before the run takes more than the playground's limit of " + reason.limit + ".");
  }
}

}  // namespace playground::semantics
