#include "blame/handling.h"

#include <algorithm>
#include <span>

#include "blame/misuse.h"

namespace playground::blame {
namespace {

// These keep the search short in a long run.
constexpr std::size_t kMostCallsPassed = 200;
constexpr std::size_t kMostOfOneSource = 6;
constexpr int kMostStatementsRead = 12;

std::optional<Handling> handlingIn(const History& history, AllocationId object, Viewpoint from) {
  const auto leadsThere = [&](const ir::Node* pointer, Position now) {
    return pointer != nullptr && allocationOf(valueOf(history, *pointer, {from.call, now}).value_or(0)) == object;
  };
  const ir::Node* skipped =
      findNode(from.call->function->body, [&](const ir::Node& node) { return leadsThere(freedBy(&node), from.now); });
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

std::optional<Handling> lastHandling(const History& history, AllocationId object, Position before) {
  std::optional<Handling> latest;
  std::size_t tried = 0;
  const auto consider = [&](const Call& call) {
    if (!call.isUsers() || call.function->isMain || call.begin > before || (latest && call.end < latest->at)) return;
    ++tried;
    const std::optional<Handling> found = handlingIn(history, object, {&call, std::min(call.end, before)});
    if (found && (!latest || found->at > latest->at)) latest = found;
  };
  // The calls that are still open, those that had it in a variable, and the last to return.
  for (const Call* call = &history.callAt(before); call != nullptr && tried < kMostOfOneSource; call = call->caller)
    consider(*call);
  const std::vector<Hold> holds = history.run.ledger.holdsOn(object);
  for (const Hold& hold : std::span(holds).first(std::min(holds.size(), kMostOfOneSource))) {
    const std::optional<Position> set = history.lastWrite(hold.address, history.endOfStep(hold.began.step));
    if (set && isPlainVariable(history.run, hold.address)) consider(*history.authorOf(*set).call);
  }
  tried = 0;
  const std::size_t first = history.latestCall(before);
  for (std::size_t i = first; i > 0 && first - i < kMostCallsPassed && tried < kMostOfOneSource; --i) {
    if (history.calls()[i].end < before) consider(history.calls()[i]);
  }
  return latest;
}

const ir::Node* otherDeleteOf(const History& history, AllocationId object) {
  const Viewpoint author = history.authorOf(history.end());
  const Site& own = history.siteAt(history.end());
  return findNode(author.call->isUsers() ? author.call->function->body : nullptr, [&](const ir::Node& node) {
    const ir::Node* pointer = freedBy(&node);
    const bool isOtherForm =
        pointer != nullptr && own.node != nullptr && (node.op != own.node->op || node.isArray != own.node->isArray);
    return isOtherForm && node.span.begin > own.span.end &&
           allocationOf(valueOf(history, *pointer, author).value_or(0)) == object;
  });
}

bool freesAny(const History& history, const Call& call, const ir::Shape* type) {
  const StepNumber first = history.momentOf(call.begin).step;
  const StepNumber last = history.momentOf(call.end).step;
  return std::ranges::any_of(history.run.catalog.entries(), [&](const Entry& entry) {
    const bool isWanted = type == nullptr ? entry.hasObject() : history.run.allocation(entry.id).shape == type;
    return entry.ended >= first && entry.ended <= last && isWanted;
  });
}

const ir::Node* freedBy(const ir::Node* node) {
  if (node == nullptr) return nullptr;
  const bool isFree =
      node->op == ir::Op::Call && node->function->origin == ir::Origin::Library && node->function->identifier == "free";
  return node->op == ir::Op::Delete || isFree ? node->operands[0] : nullptr;
}

}  // namespace playground::blame
