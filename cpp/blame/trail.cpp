#include "blame/trail.h"

#include <algorithm>

namespace playground::blame {
namespace {

constexpr std::size_t kMostHops = 40;
constexpr std::size_t kMostIngredients = 2;

class Tracer {
 public:
  Tracer(const History& history, std::uint64_t value, ir::Scalar scalar)
      : history_(history), value_(value), scalar_(scalar) {}

  // Each returns whether that was where the value came from.

  bool followNode(const ir::Node& wrapped, Viewpoint from) {
    const ir::Node& node = unwrapped(history_, wrapped, from);
    if (node.op == ir::Op::Load) {
      const std::optional<Pointer> place = valueOf(history_, *node.operands[0], from);
      return place ? followPlace(*place, from.now) : followElement(from.now);
    }
    if (node.op == ir::Op::This) {
      if (!isSought(from.call->self) || !add({HopKind::This, 0, from.call->begin})) return false;
      followArgument(*from.call, 0);
      return true;
    }
    if (isCall(node)) return followResult(node, from);
    if (node.op == ir::Op::Update) {
      const std::optional<Pointer> place = valueOf(history_, *node.operands[1], from);
      return isPointer() && place && followPlace(*place, from.now);
    }
    const bool staysInObject = node.op == ir::Op::Offset || node.op == ir::Op::Index || node.op == ir::Op::BaseCast ||
                               node.op == ir::Op::DynamicCast;
    return staysInObject && followNode(*node.operands[0], from);
  }

  bool followPlace(Pointer place, Position before) {
    const std::optional<std::uint64_t> held = history_.read(place, scalar_, before);
    if (!held || !isSought(*held) || !add({HopKind::Stored, place, *history_.lastWrite(place, before)})) return false;
    followWrite(trail.hops.size() - 1);
    return true;
  }

  // What the library was given, in one of the operands of a call: the value, or a pointer that holds it.
  bool followOperands(const ir::Node& call, Viewpoint from, Pointer written = 0) {
    for (const ir::Node* operand : call.operands) {
      const bool isStream =
          isCall(*operand) && operand->function != nullptr && operand->function->identifier == "operator<<";
      if (operand->scalar != ir::Scalar::Pointer || isStream) continue;
      const std::optional<Pointer> given = valueOf(history_, *operand, from);
      if (!given || isSought(*given)) {
        if (followNode(*operand, from)) return true;
      } else if (const Pointer field = addressFieldOf(history_.run, *given); field != 0 && field != written) {
        if (followPlace(field, from.now)) return true;
      }
    }
    return false;
  }

  Trail trail;

 private:
  [[nodiscard]] bool isPointer() const { return scalar_ == ir::Scalar::Pointer; }
  [[nodiscard]] bool isSought(std::uint64_t value) const {
    return isPointer() ? allocationOf(value) == allocationOf(value_) : value == value_;
  }
  [[nodiscard]] bool isElement(Pointer place) const {
    const Entry* entry = history_.run.catalog.find(allocationOf(place));
    return entry != nullptr && entry->kind == EntryKind::Storage;
  }

  bool add(Hop hop) {
    if (trail.hops.size() == kMostHops) return false;
    trail.hops.push_back(hop);
    return true;
  }

  void followArgument(const Call& call, std::size_t index) {
    if (const ir::Node* argument = argumentOf(history_, call, index)) followNode(*argument, callSiteOf(history_, call));
  }

  bool followResult(const ir::Node& node, Viewpoint from) {
    const Call* call = callMadeBy(history_, node, from);
    if (call != nullptr && !isSought(history_.at(call->end).value)) return false;
    if (call == nullptr || !call->isUsers()) {
      if (call != nullptr) from.now = call->begin;
      return isPointer() && followOperands(node, from);
    }
    const ir::Node* result = returnedBy(history_, *call);
    if (result == nullptr || !add({HopKind::Returned, 0, call->end})) return false;
    followNode(*result, {call, call->end});
    return true;
  }

  // Where an element's address cannot be worked out, the ledger may know of only one that it can have been.
  bool followElement(Position before) {
    if (!isPointer()) return false;
    const StepNumber step = history_.momentOf(before).step - 1;
    Pointer only = 0;
    for (const Hold& hold : history_.run.ledger.holdsOn(allocationOf(value_))) {
      if (!hold.lastsAt(step) || !isElement(hold.address)) continue;
      if (only != 0) return false;
      only = hold.address;
    }
    return only != 0 && followPlace(only, before);
  }

  void followWrite(std::size_t index) {
    const Hop hop = trail.hops[index];
    const Event event = history_.at(hop.at);
    const Site& origin = history_.run.site(event.origin);
    const Viewpoint author = history_.authorOf(hop.at);
    if (event.kind == EventKind::Copy && author.entered == nullptr) {
      followPlace(event.value + (hop.place - event.address), hop.at);
    } else if (author.entered != nullptr) {
      followLibraryWrite(index, author);
    } else if (origin.operation == nullptr && origin.local != nullptr && author.call->function != nullptr) {
      trail.hops[index].kind = HopKind::Passed;
      const ir::Function& function = *author.call->function;
      const auto parameter = std::ranges::find(function.parameters, origin.local) - function.parameters.begin();
      followArgument(*author.call, parameter + (function.hasThis ? 1 : 0));
    } else if (origin.operation != nullptr && isScalarWrite(event.kind)) {
      const ir::Node& operation = *origin.operation;
      const Viewpoint from{author.call, hop.at};
      followNode(operation.op == ir::Op::Store ? *operation.operands[0] : operation, from);
    }
  }

  void followLibraryWrite(std::size_t index, Viewpoint author) {
    const Pointer place = trail.hops[index].place;
    const Call& entered = *author.entered;
    const ir::Node* node = findNode(history_.run.site(entered.site).node, [&](const ir::Node& one) {
      return one.op == ir::Op::Call && one.function == entered.function;
    });
    const ir::Function& function = *entered.function;
    const bool takes =
        node != nullptr && node->operands.size() == 2 && (isConstructor(function) || isAssignment(function));
    const Pointer source = takes ? valueOf(history_, *node->operands.back(), author).value_or(0) : 0;
    if (source != 0 && ir::isCopyOrMove(function.kind) && entered.isOnPartAt(place)) {
      followPlace(source + (place - entered.self), author.now);
    } else if (source != 0 && place - source < entered.owner()->size && !entered.isOnPartAt(place)) {
      trail.hops[index].kind = HopKind::MovedFrom;
    } else if (!isPointer() || node == nullptr || !followOperands(*node, author, place)) {
      const std::optional<Position> made = history_.last(EventKind::Allocate, allocationOf(value_));
      const bool isNew = !isPointer() || (made && history_.momentOf(*made).site == entered.site);
      if (isElement(place) && !isNew && !isGivenFresh(node)) trail.hops[index].kind = HopKind::Shuffled;
    }
  }

  // As in `v.push_back(new Node)`.
  [[nodiscard]] bool isGivenFresh(const ir::Node* call) const {
    const ir::Node* made = history_.run.site(history_.run.allocation(allocationOf(value_)).madeAt).node;
    return made != nullptr && contains(call, made);
  }

  const History& history_;
  std::uint64_t value_;
  ir::Scalar scalar_;
};

// The library's smart pointer that was at work.
Pointer ownerAtWork(const History& history, Viewpoint author, Position position) {
  for (const Call* call = &history.callAt(position); call != author.call; call = call->caller) {
    const PointerClass* smart = history.run.pointers.find(call->owner());
    if (smart != nullptr && call->self != 0 && !isLibraryLocal(history.run.recording, call->self))
      return call->self + smart->target.offset;
  }
  return 0;
}

}  // namespace

const Hop* Trail::keeperAt(Position moment) const {
  const auto keeper = std::ranges::find_if(hops, [moment](const Hop& hop) { return hop.at < moment; });
  return keeper != hops.end() ? &*keeper : nullptr;
}

const Hop* Trail::find(Pointer place) const {
  const auto hop = std::ranges::find(hops, place, &Hop::place);
  return place != 0 && hop != hops.end() ? &*hop : nullptr;
}

Trail trailOfAccess(const History& history, Position position, AllocationId target) {
  Tracer tracer(history, makePointer(target), ir::Scalar::Pointer);
  const Viewpoint author = history.authorOf(position);
  const ir::Node* node = history.siteAt(position).node;
  const Pointer owner = ownerAtWork(history, author, position);
  if ((owner != 0 && tracer.followPlace(owner, author.now)) || node == nullptr || node->operands.empty())
    return std::move(tracer.trail);
  if (node->op == ir::Op::Store || node->op == ir::Op::Update) {
    tracer.followNode(*node->operands[1], author);
  } else if (node->op == ir::Op::Call || node->op == ir::Op::Copy) {
    tracer.followOperands(*node, author);
  } else if (!ir::isStatement(node->op)) {
    tracer.followNode(*node->operands[0], author);
  }
  return std::move(tracer.trail);
}

Trail trailOfPlace(const History& history, Pointer place, ir::Scalar scalar, Position before) {
  Tracer tracer(history, history.read(place, scalar, before).value_or(0), scalar);
  tracer.followPlace(place, before);
  return std::move(tracer.trail);
}

std::optional<Ending> endingOf(const History& history, AllocationId object) {
  const Entry* entry = history.run.catalog.find(object);
  if (entry == nullptr || entry->ended == kNever) return std::nullopt;
  const bool isInCounter = entry->kind == EntryKind::CountedObject;
  const std::optional<Position> done =
      history.last(isInCounter ? EventKind::Destroy : EventKind::Free, object, history.endOfStep(entry->ended));
  if (!done) return std::nullopt;
  const Position begin = history.last(EventKind::Delete, object, *done).value_or(*done);
  return Ending{begin, *done, trailOfAccess(history, begin, object)};
}

std::vector<Ingredient> ingredientsOf(const History& history, const ir::Node& expression, Viewpoint from) {
  std::vector<Ingredient> found;
  for (const auto& [node, place, written] : readsOf(history, expression, from)) {
    if (!ir::isInteger(node->scalar) || std::ranges::count(found, place, &Ingredient::place) > 0) continue;
    const Trail trail = trailOfPlace(history, place, node->scalar, written + 1);
    const auto source = std::ranges::find_if(trail.hops.rbegin(), trail.hops.rend(), &Hop::place);
    if (source != trail.hops.rend())
      found.push_back({place, static_cast<std::int64_t>(*history.read(place, node->scalar, written + 1)), *source});
    if (found.size() == kMostIngredients) break;
  }
  return found;
}

}  // namespace playground::blame
