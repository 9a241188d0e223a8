// `break`, `continue` and `goto`, and what a jump to a label or a `case` may not enter.
#include <set>

#include "semantics/messages/wording.h"
#include "semantics/statements/statements.h"
#include "syntax/slips/spelling.h"
#include "syntax/slips/written_text.h"

namespace playground::semantics {
namespace {

// One of the things around a statement that only running through their start may enter, innermost first.
struct Barrier {
  const ir::Node* node;
  const Barrier* outer;
};

struct PlacedNode {
  const ir::Node* node;
  const Barrier* barriers;
  const ir::Node* choice;  // the innermost Switch around it
  const Barrier* barriersOfChoice;
};

void requireOpenWay(const Barrier* from, const Barrier* to, Span span, const char* advice) {
  while (from != nullptr && from != to) from = from->outer;
  if (from == to) return;
  const ir::Node& barrier = *to->node;
  if (barrier.op != ir::Op::Declare) {
    fail("invalid", span,
         barrier.op == ir::Op::Compound ? "Nothing can jump into a statement expression."
                                        : "Nothing can jump into a `try` block or a handler.");
  }
  const Name name = barrier.local->name;
  failWithNote("invalid", span,
               "Jumping to this label would skip the making of " + (name.empty() ? "a variable" : quote(name)) + ".",
               barrier.span, "It is declared here.", advice);
}

// `defualt:` and `case1:` are valid, as labels.
void warnOfStrayLabel(Context& cx, const ir::Node& label) {
  warn(cx, "unused-label", label.span,
       quote(label.name) + " is only a label for `goto`, so the `switch` never jumps here.",
       syntax::slipCost(label.name, "default") ? syntax::respelling(label.name, "default", {{label.span, "default:"}})
                                               : Hint("A case is written with `case`, a space and its value."));
}

}  // namespace

ir::Node* checkJump(Context& cx, ir::Op op, Span span) {
  const bool isBreak = op == ir::Op::Break;
  for (const Scope* scope = cx.scope; scope->kind == ScopeKind::Block; scope = scope->parent) {
    if (!(isBreak ? scope->takesBreak : scope->takesContinue)) continue;
    if (scope->isInLoopHead) refuse(span, "`break` or `continue` in the head of a loop, on which compilers disagree");
    ir::Node* node = statementNode(cx, op, span);
    if (!isBreak) node->name = scope->continueLabel;
    return node;
  }
  fail("invalid", span, isBreak ? "`break` belongs in a loop or a `switch`." : "`continue` belongs in a loop.");
}

ir::Node* labelNode(Context& cx, ir::Op op, Name label, Span span) {
  cx.function->hasJumps = true;
  ir::Node* node = statementNode(cx, op, span);
  node->name = label;
  return node;
}

void checkJumpTargets(Context& cx, const Function& function) {
  if (!function.hasJumps) return;
  std::deque<Barrier> barriers;
  std::unordered_map<Name, const Barrier*> labels;
  std::set<std::pair<const ir::Node*, std::optional<std::int64_t>>> cases;
  std::vector<PlacedNode> jumps;
  std::vector<const ir::Node*> strayLabels;
  for (std::vector<PlacedNode> pending{{function.code->body}}; !pending.empty();) {
    PlacedNode place = pending.back();
    pending.pop_back();
    const ir::Node& node = *place.node;
    if (node.op == ir::Op::Goto) jumps.push_back(place);
    if (node.op == ir::Op::Label && !labels.emplace(node.name, place.barriers).second)
      fail("redefinition", node.span, "This function already has a label " + quote(node.name) + ".");
    if (node.op == ir::Op::Label && place.choice != nullptr && node.span.isUser()) strayLabels.push_back(&node);
    if (node.op == ir::Op::Case) {
      requireOpenWay(place.barriersOfChoice, place.barriers, node.span, "Put braces around the case that declares it.");
      if (!cases.emplace(place.choice, node.isDefault ? std::nullopt : std::optional(node.number)).second)
        fail("invalid", node.span, "This `switch` already has this label.");
    }
    if (node.op == ir::Op::Switch) place = {&node, place.barriers, &node, place.barriers};
    const auto first = std::ssize(pending);
    for (const ir::Node* inner : node.operands) {
      place.node = inner;
      pending.push_back(place);
      if (node.op == ir::Op::Try || node.op == ir::Op::Compound)
        pending.back().barriers = &barriers.emplace_back(Barrier{&node, place.barriers});
      if (inner->isGuarded) place.barriers = &barriers.emplace_back(Barrier{inner, place.barriers});
    }
    std::reverse(pending.begin() + first, pending.end());
  }
  for (const PlacedNode& jump : jumps) {
    const auto label = labels.find(jump.node->name);
    if (label == labels.end())
      fail("unknown-name", jump.node->span, "This function has no label " + quote(jump.node->name) + ".");
    requireOpenWay(jump.barriers, label->second, jump.node->span,
                   "Declare it above the `goto`, or within braces that end before the label.");
    std::erase_if(strayLabels, [&](const ir::Node* used) { return used->name == jump.node->name; });
  }
  for (const ir::Node* label : strayLabels) warnOfStrayLabel(cx, *label);
}

}  // namespace playground::semantics
