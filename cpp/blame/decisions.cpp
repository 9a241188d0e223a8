#include "blame/decisions.h"

namespace playground::blame {
namespace {

std::optional<Position> lastRunOf(const History& history, const ir::Node* condition, Viewpoint from) {
  return history.findMark(from, [&](Position, EventKind kind, const Site& site) {
    return kind == EventKind::BeginStatement && site.operation == condition;
  });
}

// One that tests `variable`, if that is given.
std::optional<Guard> enclosingGuard(const History& history, const ir::Node* node, Viewpoint from,
                                    const ir::Local* variable = nullptr) {
  const auto isMention = [&](const ir::Node& one) { return variable == nullptr || one.local == variable; };
  Guard guard;
  // The outermost comes first, so the last one to match is the innermost.
  findNode(from.call->function->body, [&](const ir::Node& branching) {
    const bool isElsewhere = branching.span.isUser() && !branching.span.overlaps(node->span);
    if (branching.op != ir::Op::If || isElsewhere) return false;
    for (std::size_t i = 1; i < branching.operands.size(); ++i) {
      const bool isThen = i % 2 == 1;
      const bool isBranch = isThen || i + 1 == branching.operands.size();
      const ir::Node* condition = isBranch ? branching.operands[isThen ? i - 1 : i - 2] : nullptr;
      if (findNode(condition, isMention) != nullptr && contains(branching.operands[i], node))
        guard = {.condition = condition, .held = isThen};
    }
    return false;
  });
  const std::optional<Position> tested =
      guard.condition != nullptr ? lastRunOf(history, guard.condition, from) : std::nullopt;
  if (!tested) return std::nullopt;
  guard.at = *tested;
  return guard;
}

}  // namespace

std::optional<Guard> guardOf(const History& history, Position position, Pointer place, Position since) {
  const Viewpoint author = history.authorOf(position);
  const ir::Node* node = history.siteAt(position).node;
  if (node == nullptr || !author.call->isUsers()) return std::nullopt;
  std::optional<Guard> enclosing = enclosingGuard(history, node, author);
  if (place == 0) return enclosing;

  constexpr int kMostTestsRead = 8;
  int tests = 0;
  std::optional<Guard> found;
  history.findMark(author, [&](Position at, EventKind kind, const Site& site) {
    if (at < since) return true;
    if (kind != EventKind::BeginStatement || ir::isStatement(site.operation->op) || contains(site.operation, node))
      return false;
    const auto names = [&](const ir::Node& one) {
      const bool isPlace = one.op == ir::Op::LocalAddress || one.op == ir::Op::Offset ||
                           one.op == ir::Op::GlobalAddress || one.op == ir::Op::Load;
      return isPlace && valueOf(history, one, {author.call, at}) == place;
    };
    if (findNode(site.operation, names) != nullptr)
      found = Guard{.condition = site.operation, .at = at, .isOfPlace = true};
    return found || ++tests == kMostTestsRead;
  });
  if (found && enclosing && enclosing->at == found->at) found->held = enclosing->held;
  return found ? found : enclosing;
}

std::optional<Guard> nearestGuardOf(const History& history, Position position) {
  const std::optional<Guard> own = guardOf(history, position);
  const Call& call = *history.authorOf(position).call;
  if (own || !call.isUsers() || call.function->isMain) return own;
  const Call& caller = *callSiteOf(history, call).call;
  return caller.isUsers() && !caller.function->isMain ? guardOf(history, call.begin) : std::nullopt;
}

std::optional<Guard> guardOfIndex(const History& history, const ir::Node* index) {
  const Viewpoint author = history.authorOf(history.end());
  const ir::Node* variable = findNode(index, [](const ir::Node& node) { return node.op == ir::Op::LocalAddress; });
  const std::optional<Guard> own =
      variable != nullptr && author.call->isUsers()
          ? enclosingGuard(history, history.siteAt(history.end()).node, author, variable->local)
          : std::nullopt;
  return own ? own : nearestGuardOf(history, history.end());
}

std::optional<Guard> lastTestOf(const History& history, Viewpoint from) {
  const std::optional<Position> at = history.findMark(from, [](Position, EventKind kind, const Site& site) {
    return kind == EventKind::BeginStatement && !ir::isStatement(site.operation->op);
  });
  return at ? std::optional(Guard{history.originAt(*at).operation, *at}) : std::nullopt;
}

std::optional<Read> deciderOf(const History& history, const Guard& guard) {
  // The functions that it called have returned by the next statement.
  const Call* tester = history.authorOf(guard.at).call;
  Viewpoint after{tester, std::min(tester->end, history.end())};
  history.findMark(after, [&](Position at, EventKind kind, const Site&) {
    if (at > guard.at && kind == EventKind::BeginStatement) after.now = at;
    return at <= guard.at;
  });
  std::optional<Read> latest;
  for (Read read : readsOf(history, *guard.condition, after)) {
    // A loop may count down a number that was wrong from its start.
    const bool isNumber = ir::isInteger(read.node->scalar);
    const std::optional<Position> write = history.lastWrite(read.place, isNumber ? after.call->begin : guard.at);
    if (!read.isField() || !write || *write > after.call->begin || (latest && latest->written > *write)) continue;
    read.written = *write;
    latest = read;
  }
  return latest;
}

}  // namespace playground::blame
