// `switch`, `goto`, `break` and `continue`.
#include <span>

#include "lowering/lowerer.h"

namespace playground {

// The cases are known only after the body, so the tests follow it.
void Lowerer::switchStatement(const ir::Node& node) {
  const Register value = scratch_;
  move(value, condition(*node.operands[0]));
  const Label toTests = emit({.opcode = Opcode::Jump});
  const std::size_t outerCases = cases_.size();
  breaks_.push_back({static_cast<Level>(hasCleanups_.size())});
  statement(*node.operands[1]);
  breaks_.back().jumps.push_back(emit({.opcode = Opcode::Jump}));

  patchJump(toTests);
  const auto cases = std::span(cases_).subspan(outerCases);
  const Label tests = here();
  for (const JumpEnd& label : cases) {
    if (!label.node->isDefault) emit({.opcode = Opcode::JumpIfEqual, .a = value, .number = label.node->number});
  }
  const Label otherwise = emit({.opcode = Opcode::Jump});
  Label test = tests;
  for (const JumpEnd& label : cases) connect({&node, label.node->isDefault ? otherwise : test++, context_}, label);
  if (test - tests == cases.size()) patchJump(otherwise);
  cases_.resize(outerCases);
  patchExits(breaks_);
}

void Lowerer::jump(const ir::Node& node) {
  beginStatement(node);
  endStatement(node, 0);
  if (!node.name.empty()) return gotos_.push_back({&node, emit({.opcode = Opcode::Jump}), context_});
  Exit& exit = node.op == ir::Op::Break ? breaks_.back() : continues_.back();
  leaveScopesFrom(exit.level);
  exit.jumps.push_back(emit({.opcode = Opcode::Jump}));
}

void Lowerer::patchExits(std::vector<Exit>& exits) {
  for (const Label jump : exits.back().jumps) patchJump(jump);
  exits.pop_back();
}

// Sends a jump through code that ends the variables which it leaves behind, and makes room for those that it skips.
void Lowerer::connect(const JumpEnd& from, const JumpEnd& to) {
  const Context outer = std::exchange(context_, from.context);
  const std::vector<bool> openScopes = hasCleanups_;
  std::vector<const Region*> entered;
  const Region* common = to.context.region;
  for (const Region* left = from.context.region; left != common;) {
    if (left->level > common->level) {
      left = left->outer;
    } else {
      entered.push_back(std::exchange(common, common->outer));
    }
  }
  patchJump(from.at);
  if (from.node->op != ir::Op::Switch) emitAt({.opcode = Opcode::Leave, .c = common->level + 1}, {});
  hasCleanups_.resize(to.context.region->level + 1);
  for (; !entered.empty(); entered.pop_back()) {
    const auto [_, level, declaration] = *entered.back();
    if (declaration == nullptr || locals_.isInRegister(declaration->local)) continue;
    locateAt(*declaration);
    placeVariable(*declaration, level);
  }
  emit({.opcode = to.at <= from.at && from.node->op == ir::Op::Goto ? Opcode::JumpBack : Opcode::Jump, .c = to.at},
       *from.node);
  hasCleanups_ = openScopes;
  context_ = outer;
}

}  // namespace playground
