// evaluation.h: what an expression yielded at a past moment. The recording has no reads, so they are done over again.
#pragma once

#include "blame/history.h"

namespace playground::blame {

// The first node of the tree that matches, in the order of its text; null if none does.
using NodeTest = FunctionRef<bool(const ir::Node&)>;
const ir::Node* findNode(const ir::Node* root, const NodeTest& matches);
inline bool contains(const ir::Node* root, const ir::Node* part) {
  return findNode(root, [part](const ir::Node& node) { return &node == part; }) != nullptr;
}

inline bool isCall(const ir::Node& node) {
  return node.op == ir::Op::Call || node.op == ir::Op::CallVirtual || node.op == ir::Op::CallIndirect;
}

// The node that supplies this one's value: through a Bound, a conversion, or the chosen side of a `?:`.
const ir::Node& unwrapped(const History& history, const ir::Node& node, Viewpoint from);
// Nothing if the history cannot tell.
std::optional<std::uint64_t> valueOf(const History& history, const ir::Node& node, Viewpoint from);

// The finished call that this node made in the current statement; null if it left no record.
const Call* callMadeBy(const History& history, const ir::Node& node, Viewpoint from);
// What the caller wrote for an operand of the call, counting `this`; null if the caller was not the user's text.
const ir::Node* argumentOf(const History& history, const Call& call, std::size_t index);
// Where that was worked out.
Viewpoint callSiteOf(const History& history, const Call& call);
// The statement or condition that was running.
const ir::Node* statementAt(const History& history, Viewpoint from);
std::optional<Position> startOfStatement(const History& history, Viewpoint from);
// The expression whose value a finished call gave back; null if there was none.
const ir::Node* returnedBy(const History& history, const Call& call);

// A number or a pointer that an expression read.
struct Read {
  const ir::Node* node = nullptr;
  Pointer place = 0;
  Position written = 0;

  [[nodiscard]] bool isField() const { return node->operands.back()->op == ir::Op::Offset; }
};

// With the fields that the student's functions read for the results that they gave it.
std::vector<Read> readsOf(const History& history, const ir::Node& expression, Viewpoint from);

// Where the raw or smart pointer, or the iterator, that starts at `address` keeps its target; 0 if there is none.
Pointer addressFieldOf(const Analysis& run, Pointer address);

}  // namespace playground::blame
