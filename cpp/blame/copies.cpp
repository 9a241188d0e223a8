#include "blame/copies.h"

#include <algorithm>

#include "blame/inverse_links.h"

namespace playground::blame {
namespace {

bool liesIn(const Analysis& run, Pointer place, const ir::Shape* type) {
  const ir::Shape* whole = run.allocation(allocationOf(place)).shape;
  return whole != nullptr && std::ranges::count(pathTo(*whole, offsetOf(place)), type, &Part::shape) > 0;
}

// If that hop was written by copying or moving a `type`.
std::optional<SharedByCopy> copyAt(const History& history, const Hop& hop, const ir::Shape* type) {
  const Entry* home = history.run.catalog.find(allocationOf(hop.place));
  const bool isElement = home != nullptr && home->kind == EntryKind::Storage;
  for (const Call* call = &history.callAt(hop.at); call->function != nullptr; call = call->caller) {
    const ir::FunctionKind kind = call->function->kind;
    if (call->owner() != type || !ir::isCopyOrMove(kind) || !(isElement || call->isOnPartAt(hop.place))) continue;
    const bool isMove = kind == ir::FunctionKind::MoveConstructor || kind == ir::FunctionKind::MoveAssignment;
    return SharedByCopy{type, call, call->begin, hop, 0, !ir::isConstructor(kind), isMove};
  }
  const Event event = history.at(hop.at);
  const Site& origin = history.run.site(event.origin);
  const bool isWholeCopy = event.kind == EventKind::Copy && origin.shape != nullptr &&
                           std::ranges::count(pathTo(*origin.shape, hop.place - event.address), type, &Part::shape) > 0;
  if (!isWholeCopy || !liesIn(history.run, hop.place, type)) return std::nullopt;
  return SharedByCopy{.type = type, .at = hop.at, .copy = hop, .isAssignment = origin.operation->isAssignment};
}

// `other` is the trail of the object that was not copied into.
std::optional<SharedByCopy> copyOn(const History& history, const Trail& trail, const Trail& other,
                                   const ir::Shape* type) {
  for (const Hop& hop : trail.hops) {
    const Hop* same = other.find(hop.place);
    if (hop.place == 0 || (same != nullptr && same->at == hop.at)) continue;
    std::optional<SharedByCopy> copy = copyAt(history, hop, type);
    if (!copy) continue;
    const auto isInType = [&](const Hop& one) { return one.place != 0 && one.at < copy->at; };
    const auto source = std::find_if(trail.hops.begin() + (&hop - trail.hops.data()), trail.hops.end(), isInType);
    if (source != trail.hops.end()) copy->source = source->place;
    if (copy->isCompilers()) return copy;
    // A swap or a proper move takes the address from its source too, but does not leave it there.
    const Pointer target = history.pointerAt(hop.place, hop.at + 1);
    const bool isLeftSet = copy->source != 0 && history.pointerAt(copy->source, copy->call->end) == target &&
                           history.pointerAt(hop.place, copy->call->end) == target;
    if (isLeftSet && !copy->call->isOnPartAt(copy->source) && liesIn(history.run, copy->source, type)) return copy;
    if (hop.kind == HopKind::Shuffled && !copy->isMove) return copy;
  }
  return std::nullopt;
}

}  // namespace

std::optional<SharedByCopy> findSharedByCopy(const History& history, const Ending& ending, const Trail& used) {
  const ir::Shape* tried = nullptr;
  for (const Call* call = &history.callAt(ending.begin); call->function != nullptr; call = call->caller) {
    const ir::Shape* type = call->owner();
    if (type == nullptr || type == tried || call->self == 0 || !type->span.isUser()) continue;
    tried = type;
    // A class that counts is meant to share, and the audit judges it.
    const PointerClass* smart = history.run.pointers.find(type);
    if (smart != nullptr && smart->home != CountHome::None) return std::nullopt;
    std::optional<SharedByCopy> copy = copyOn(history, ending.through, used, type);
    if (!copy) copy = copyOn(history, used, ending.through, type);
    // Owners may link to each other in place of counting.
    const bool sharesByDesign = keepsOwnLinks(history.run, type);
    if (copy && copy->at < ending.begin && (copy->isCompilers() || !sharesByDesign)) return copy;
  }
  return std::nullopt;
}

const Call* selfAssignmentAt(const History& history, Position position) {
  for (const Call* call = &history.callAt(position); call->function != nullptr; call = call->caller) {
    const bool isAssigning = call->is(ir::FunctionKind::CopyAssignment) || call->is(ir::FunctionKind::MoveAssignment);
    if (!isAssigning || !call->isUsers()) continue;
    const ir::Local& other = *call->function->parameters[0];
    if (other.shape->kind != ir::ShapeKind::Reference) continue;
    if (history.pointerAt(history.addressOf(other, {call, position}), position) == call->self) return call;
  }
  return nullptr;
}

const ir::Node* testOfThis(const ir::Function& function) {
  return findNode(function.body, [](const ir::Node& node) {
    const auto isThis = [](const ir::Node* side) { return side->op == ir::Op::This; };
    return node.op == ir::Op::Binary && ir::isEquality(node.operation) && std::ranges::any_of(node.operands, isThis);
  });
}

std::optional<ByValue> parameterAt(const History& history, Pointer object, Position made) {
  const ir::Local* temporary = history.run.site(history.run.allocation(allocationOf(object)).origin).local;
  if (temporary == nullptr || temporary->kind != ir::LocalKind::Temporary) return std::nullopt;
  std::optional<ByValue> found;
  findNode(statementAt(history, history.authorOf(made)), [&](const ir::Node& call) {
    if (!isCall(call) || call.function == nullptr || call.function->origin != ir::Origin::User) return false;
    const std::size_t first = call.function->hasThis ? 1 : 0;
    for (std::size_t i = first; i < call.operands.size() && i - first < call.function->parameters.size(); ++i) {
      if (unwrapped(history, *call.operands[i], history.authorOf(made)).local == temporary)
        found = {call.function, call.function->parameters[i - first]};
    }
    return found.has_value();
  });
  return found;
}

}  // namespace playground::blame
