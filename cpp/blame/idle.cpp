#include "blame/idle.h"

#include <algorithm>

#include "blame/inverse_links.h"

namespace playground::blame {
namespace {

// Cause and harm lie close together, and these keep the search short in a long run.
constexpr std::size_t kMostCallsSearched = 5000;
constexpr int kMostSuspects = 200;
constexpr int kMostMarksOfOneCall = 2000;

bool isPointerType(const Analysis& run, const ir::Shape* shape) {
  return shape != nullptr && (shape->kind == ir::ShapeKind::Pointer || run.pointers.find(shape) != nullptr);
}

// If so, it may be read under another name.
bool isAliased(const ir::Function& function, const ir::Local& local) {
  return findNode(function.body, [&](const ir::Node& user) {
           const bool isPlainUse = user.op == ir::Op::Load || user.op == ir::Op::Update;
           for (std::size_t i = 0; i < user.operands.size() && !isPlainUse; ++i) {
             const ir::Node& operand = *user.operands[i];
             const bool isTarget = user.op == ir::Op::Store ? i == 1 : local.shape->kind == ir::ShapeKind::Class;
             if (operand.op == ir::Op::LocalAddress && operand.local == &local && !isTarget) return true;
           }
           return false;
         }) != nullptr;
}

bool isReadAfter(const History& history, const Call& call, const ir::Local& local, Position write) {
  const ir::Node* setting = statementAt(history, {&call, write});
  if (setting == nullptr || setting->op != ir::Op::Evaluate || isAliased(*call.function, local)) return true;
  // The statements inside an expression leave no marks, so one of those may have read it.
  if (findNode(setting, [](const ir::Node& node) { return node.op == ir::Op::Compound; }) != nullptr) return true;
  bool isRead = false;
  history.findMark({&call, kNever}, [&](Position at, EventKind kind, const Site& site) {
    const auto isMention = [&](const ir::Node& node) {
      return node.op == ir::Op::LocalAddress && node.local == &local;
    };
    isRead = at > write && kind == EventKind::BeginStatement && findNode(site.operation, isMention) != nullptr;
    return isRead || at < write;
  });
  return isRead;
}

class IdleFinder {
 public:
  IdleFinder(const History& history, const Harm& harm) : history_(history), run_(history.run), harm_(harm) {}

  std::optional<Idle> find(Position before) {
    const std::size_t latest = history_.latestCall(before);
    for (std::size_t i = latest; i > 0 && latest - i < kMostCallsSearched && suspects_ < kMostSuspects; --i) {
      const Call& call = history_.calls()[i];
      std::optional<Idle> idle = call.isUsers() ? inVariablesOf(call) : std::nullopt;
      if (!idle) idle = droppedResultOf(call);
      if (idle && idle->at < before) return idle;
    }
    return std::nullopt;
  }

 private:
  // Whether that place kept its old value past the idle change, and was then used.
  [[nodiscard]] bool isStale(Pointer place, Position at) const {
    for (std::size_t i = 0; i < harm_.stale.size() && place != 0; ++i) {
      const Hop& hop = harm_.stale[i];
      if (hop.place == place && hop.at < at && (i == 0 || harm_.stale[i - 1].at > at)) return true;
    }
    return false;
  }
  [[nodiscard]] bool isLost(Pointer value) const { return harm_.lost != 0 && allocationOf(value) == harm_.lost; }

  // And no other pointer outlasted that call.
  [[nodiscard]] bool isLostBy(const Call& call, Pointer value) const {
    if (!isLost(value)) return false;
    // A smart pointer that was passed or returned is a temporary, which lasts to the end of the caller's statement.
    const auto outlasts = [&, step = history_.momentOf(call.end).step](const Hold& hold) {
      const Allocation& home = run_.allocation(allocationOf(hold.address));
      const ir::Local* local = home.kind == AllocationKind::Local ? run_.site(home.origin).local : nullptr;
      const bool isInLeak = hold.ended == kNever;
      const bool isPassing =
          local != nullptr && local->kind == ir::LocalKind::Temporary && isPointerType(run_, local->shape);
      return hold.ended > step && !isInLeak && !isPassing;
    };
    return std::ranges::none_of(run_.ledger.holdsOn(harm_.lost), outlasts);
  }

  // The pointer that an argument was copied from, raw or smart.
  [[nodiscard]] Pointer placeOfArgument(const ir::Node* argument, const Call& call) const {
    if (argument == nullptr) return 0;
    const Viewpoint from = callSiteOf(history_, call);
    const ir::Node* node = &unwrapped(history_, *argument, from);
    if (node->op == ir::Op::Temporary && !node->operands.empty()) node = node->operands[0];
    const bool isCopy = node->op == ir::Op::Call && ir::isCopyOrMove(node->function->kind);
    if (node->op != ir::Op::Load && !isCopy) return 0;
    return addressFieldOf(run_, valueOf(history_, *node->operands.back(), from).value_or(0));
  }

  std::optional<Idle> inVariablesOf(const Call& call) {
    std::optional<Idle> idle;
    int marks = 0;
    history_.findMark({&call, kNever}, [&](Position made, EventKind kind, const Site& site) {
      const bool isVariable = (kind == EventKind::Allocate || kind == EventKind::Bind) && site.local != nullptr &&
                              site.local->kind != ir::LocalKind::Temporary && !site.local->name.empty();
      if (isVariable) idle = inVariable(call, *site.local, made);
      return idle || ++marks == kMostMarksOfOneCall;
    });
    return idle;
  }

  std::optional<Idle> inVariable(const Call& call, const ir::Local& local, Position made) {
    const std::vector<const ir::Local*>& parameters = call.function->parameters;
    const std::size_t index = std::ranges::find(parameters, &local) - parameters.begin();
    const bool isParameter = index < parameters.size();
    const bool isPointer = isPointerType(run_, local.shape);
    const std::optional<Part> member = call.self != 0 ? partNamed(*call.owner(), local.name) : std::nullopt;
    const bool hides = member && member->shape == local.shape;
    if (!hides && !(isParameter && isPointer)) return std::nullopt;

    const auto fieldOf = [&](Pointer address) { return isPointer ? addressFieldOf(run_, address) : address; };
    const Pointer place = fieldOf(history_.at(made).address);
    const std::optional<Position> write = history_.lastWrite(place, call.end);
    if (!write || *write < made || history_.originAt(*write).operation == nullptr) return std::nullopt;
    ++suspects_;
    Idle idle{IdleKind::HiddenMember, *write, &call, &local, isPointer ? history_.pointerAt(place, call.end) : 0};
    if (hides) {
      idle.meant = fieldOf(call.self + member->offset);
      const bool isSetToo = history_.lastWrite(idle.meant, call.end) > made;
      if (!isSetToo && (isStale(idle.meant, *write) || isLost(idle.value))) return idle;
    }
    // A pointer's own members take another by value on purpose, to swap with it.
    if (!isParameter || !isPointer || call.owner() == local.shape) return std::nullopt;
    idle.kind = IdleKind::OwnCopy;
    idle.meant = placeOfArgument(argumentOf(history_, call, index + (call.function->hasThis ? 1 : 0)), call);
    const bool bears = isStale(idle.meant, *write) || (isLostBy(call, idle.value) && idle.meant != 0);
    return bears && !isReadAfter(history_, call, local, *write) ? std::optional(idle) : std::nullopt;
  }

  std::optional<Idle> droppedResultOf(const Call& call) {
    const ir::Function& function = *call.function;
    const bool compacts = onlyCompacts(function);
    if (call.end == kNever || (!compacts && !isPointerType(run_, function.result))) return std::nullopt;
    const ir::Node* node = run_.site(call.site).node;
    const Event result = history_.at(call.end);
    if (node == nullptr || result.kind != EventKind::Return ||
        (call.caller->site == call.site && !call.caller->isUsers()))
      return std::nullopt;
    const ir::Node* statement = statementAt(history_, {call.caller, call.begin});
    if (statement == nullptr || statement->op != ir::Op::Evaluate) return std::nullopt;
    const ir::Node* whole = statement->operands[0];
    if (whole->op == ir::Op::Temporary && !whole->operands.empty()) whole = whole->operands[0];
    if (whole != node) return std::nullopt;

    ++suspects_;
    Idle idle{IdleKind::Dropped, call.end, &call};
    if (compacts) return keptElement(idle);
    idle.value =
        result.address != 0 ? history_.pointerAt(addressFieldOf(run_, result.address), call.end) : result.value;
    for (std::size_t i = 0; i < function.parameters.size() && idle.meant == 0; ++i) {
      if (function.parameters[i]->shape != function.result) continue;
      idle.argument = argumentOf(history_, call, i + (function.hasThis ? 1 : 0));
      idle.meant = placeOfArgument(idle.argument, call);
    }
    if (idle.meant != 0 && !replaces(idle.value, history_.pointerAt(idle.meant, call.begin), call)) idle.meant = 0;
    // As from `strcpy`, which only gives back its argument.
    if (idle.meant != 0 && history_.pointerAt(idle.meant, call.end) == idle.value) return std::nullopt;
    return isLostBy(call, idle.value) || isStale(idle.meant, call.end) ? std::optional(idle) : std::nullopt;
  }

  // Whether a result stands in for the argument, as the new root of a tree does and a copy of it does not.
  [[nodiscard]] bool replaces(Pointer result, Pointer argument, const Call& call) const {
    const std::optional<Position> made = history_.last(EventKind::Allocate, allocationOf(result));
    const ir::Shape* shape = run_.catalog.find(allocationOf(result)) != nullptr
                                 ? run_.catalog.objectIn(allocationOf(result)).shape
                                 : nullptr;
    if (argument == 0 || made < call.begin) return true;
    const auto leadsToArgument = [&](const Part& link) {
      return history_.pointerAt(result + link.offset, call.end) == argument;
    };
    const bool isFreed = history_.last(EventKind::Free, allocationOf(argument), call.end).has_value();
    return isFreed || (shape != nullptr && std::ranges::any_of(linksOf(run_, *shape), leadsToArgument));
  }

  // The stale element lies in the range that was compacted, at or past its new end.
  [[nodiscard]] std::optional<Idle> keptElement(Idle idle) const {
    const Pointer result = history_.at(idle.at).address;
    const Pointer newEnd = history_.pointerAt(addressFieldOf(run_, result), idle.at);
    for (const Hop& hop : harm_.stale) {
      if (newEnd != 0 && allocationOf(hop.place) == allocationOf(newEnd) && hop.place >= newEnd) idle.meant = hop.place;
    }
    return idle.meant != 0 ? std::optional(idle) : std::nullopt;
  }

  const History& history_;
  const Analysis& run_;
  const Harm& harm_;
  int suspects_ = 0;
};

}  // namespace

std::optional<Idle> findIdle(const History& history, const Harm& harm, Position before) {
  return IdleFinder(history, harm).find(before);
}

std::optional<Idle> findSelfInitialization(const History& history, Pointer unset) {
  const Viewpoint author = history.authorOf(history.end());
  const ir::Node* statement = statementAt(history, author);
  if (statement == nullptr || statement->op != ir::Op::Declare || history.addressOf(*statement->local, author) != unset)
    return std::nullopt;
  const std::optional<Part> member =
      author.call->self != 0 ? partNamed(*author.call->owner(), statement->local->name) : std::nullopt;
  return Idle{.kind = IdleKind::HiddenMember,
              .at = history.end(),
              .call = author.call,
              .local = statement->local,
              .meant = member ? author.call->self + member->offset : 0};
}

std::optional<OutParameter> findOutParameter(const History& history) {
  const ir::Node* read = history.siteAt(history.end()).node;
  std::optional<OutParameter> found;
  findNode(statementAt(history, history.authorOf(history.end())), [&](const ir::Node& call) {
    if (call.op != ir::Op::Call || call.function->origin != ir::Origin::User) return false;
    const ir::Function& function = *call.function;
    const std::size_t index =
        std::ranges::find(call.operands, read) - call.operands.begin() - (function.hasThis ? 1 : 0);
    if (index >= function.parameters.size()) return false;
    const ir::Local* parameter = function.parameters[index];
    const ir::Node* first = findNode(function.body, [&](const ir::Node& node) {
      return node.op == ir::Op::LocalAddress && node.local == parameter;
    });
    const auto sets = [&](const ir::Node& node) { return node.op == ir::Op::Store && node.operands[1] == first; };
    if (findNode(function.body, sets) != nullptr) found = {&function, parameter};
    return true;
  });
  return found;
}

bool onlyCompacts(const ir::Function& function) {
  const Name name = function.identifier;
  return function.origin == ir::Origin::Library && function.owner == nullptr &&
         (name == "remove" || name == "remove_if" || name == "unique");
}

}  // namespace playground::blame
