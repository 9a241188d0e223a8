#include "blame/handling.h"

namespace playground::blame {
namespace {

// These keep the search short in a long run.
constexpr std::size_t kMostCallsPassed = 2000;
constexpr int kMostHandlers = 24;
constexpr int kMostStatementsRead = 12;

std::optional<Handling> handlingIn(const History& history, AllocationId object, Viewpoint from) {
  const auto leadsThere = [&](const ir::Node* pointer, Position now) {
    return pointer != nullptr && allocationOf(valueOf(history, *pointer, {from.call, now}).value_or(0)) == object;
  };
  const ir::Node* skipped =
      findNode(from.call->function->body, [&](const ir::Node& node) { return leadsThere(freedBy(node), from.now); });
  int statements = 0;
  std::optional<Position> use;
  history.findMark(from, [&](Position at, EventKind kind, const Site& site) {
    if (kind != EventKind::BeginStatement) return false;
    const auto isUse = [&](const ir::Node& node) {
      // An object's own members have it at hand, but are not expected to free it.
      const bool isPointer = node.op == ir::Op::This ? skipped != nullptr : node.op == ir::Op::Load;
      return isPointer && node.scalar == ir::Scalar::Pointer && leadsThere(&node, at);
    };
    if (findNode(site.operation, isUse) != nullptr) use = at;
    return use || ++statements == kMostStatementsRead;
  });
  if (!use && skipped == nullptr) return std::nullopt;
  return Handling{from.call, use.value_or(from.call->begin), skipped};
}

}  // namespace

std::optional<Handling> lastHandling(const History& history, AllocationId object, Position since, Position before) {
  std::optional<Handling> latest;
  int handlers = 0;
  const auto consider = [&](const Call& call) {
    if (!call.isUsers() || call.function->isMain || call.end < (latest ? latest->at : since)) return;
    ++handlers;
    const std::optional<Handling> found = handlingIn(history, object, {&call, std::min(call.end, before)});
    if (found && (!latest || found->at > latest->at)) latest = found;
  };
  // A call that is still open may have begun long ago.
  for (const Call* call = &history.callAt(before); call != nullptr && handlers < kMostHandlers / 2; call = call->caller)
    consider(*call);
  const std::size_t first = history.latestCall(before);
  for (std::size_t i = first; i > 0 && first - i < kMostCallsPassed && handlers < kMostHandlers; --i) {
    if (history.calls()[i].end < before) consider(history.calls()[i]);
  }
  return latest;
}

const ir::Node* freedBy(const ir::Node& node) {
  const bool frees = node.op == ir::Op::Delete || (node.op == ir::Op::Call && node.function->identifier == "free" &&
                                                   node.function->origin == ir::Origin::Library);
  return frees ? node.operands[0] : nullptr;
}

}  // namespace playground::blame
