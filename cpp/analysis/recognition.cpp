#include "analysis/recognition.h"

#include <algorithm>
#include <map>
#include <utility>

namespace playground::analysis {
namespace {

constexpr std::size_t kMostPointerFields = 3;
// A member may count through helpers, such as `release()`, that call helpers in turn.
constexpr std::size_t kMostHelperCalls = 6;

// What shows which number is the count; a later one is surer.
enum class Evidence : std::uint8_t { None, MadeAsOne, Changed, LoweredByDestructor, RaisedByCopy, RaisedAndLowered };

struct Candidate {
  const ir::Shape* shape = nullptr;
  std::vector<Part> pointers{};
  bool readsLikePointer = false;

  Evidence evidence = Evidence::None;
  std::optional<std::size_t> counterField{};  // in `pointers`; none if the count is in the class itself
  Part count{};
  const ir::Shape* countBase = nullptr;
  std::map<std::pair<std::size_t, std::uint32_t>, Evidence> firstSigns{};  // by field and offset
  unsigned deletedFields = 0;                                              // one bit for each of `pointers`
  const ir::Shape* madeFrom = nullptr;  // the first kind of raw pointer that a constructor was given

  unsigned ownFields = 0;   // likewise, those whose block a constructor made
  unsigned idleFields = 0;  // and those that a constructor left null or unset, though it was given an object

  Pointer staticCount = 0;            // a global that its destructor lowers
  bool sparesForStaticCount = false;  // a destructor has left its object alive, with that above 0
  bool ignoresStaticCount = false;    // it has deleted an object while that stood for other pointers too
};

bool hasPointerOperators(const ir::Shape& shape) {
  return declares(shape, "operator->") || declares(shape, "operator*");
}

// The counter may be wrapped in a helper class of its own.
void addPointerFields(const ir::Shape& shape, std::uint32_t offset, bool looksInside, std::vector<Part>& pointers) {
  for (Part member : membersOf(shape)) {
    member.offset += offset;
    if (member.shape->kind == ir::ShapeKind::Pointer && member.shape->target->kind != ir::ShapeKind::Function) {
      pointers.push_back(member);
    } else if (looksInside && member.shape->span.isUser() && !hasPointerOperators(*member.shape)) {
      addPointerFields(*member.shape, member.offset, false, pointers);
    }
  }
}

std::optional<Candidate> candidateFor(const ir::Shape& shape) {
  Candidate candidate{.shape = &shape, .readsLikePointer = hasPointerOperators(shape) || declares(shape, "get")};
  if (shape.isLambda || (!candidate.readsLikePointer && shape.destructor == nullptr)) return std::nullopt;
  addPointerFields(shape, 0, hasPointerOperators(shape), candidate.pointers);
  if (candidate.pointers.empty() || candidate.pointers.size() > kMostPointerFields) return std::nullopt;
  return candidate;
}

class Watcher {
 public:
  explicit Watcher(const Memory& memory) : memory_(memory) {
    for (const Site& site : memory_.recording().sites) {
      const ir::Shape* owner = belongsToUser(site.function) ? site.function->owner : nullptr;
      if (owner == nullptr || !indices_.emplace(owner, kNone).second) continue;
      if (std::optional<Candidate> candidate = candidateFor(*owner)) {
        indices_[owner] = candidates.size();
        candidates.push_back(std::move(*candidate));
      }
    }
  }

  void see(const Event& event) {
    const bool isFree = event.kind == EventKind::Free && memory_.allocationAt(event.address).isHeap();
    if (event.kind == EventKind::Allocate && memory_.allocationAt(event.address).isHeap()) {
      latestAllocation_ = allocationOf(event.address);
      latestCall_ = memory_.state().calls;
    }
    if (event.kind == EventKind::Return) return seeReturn(memory_.frames().back());
    if (event.kind != EventKind::Store && event.kind != EventKind::Delete && !isFree) return;

    const std::vector<Frame>& frames = memory_.frames();
    const Frame* dying = nullptr;
    for (std::size_t i = frames.size(); i-- > frames.size() - std::min(frames.size(), kMostHelperCalls);) {
      const Frame& frame = frames[i];
      // What another object's destructor does is not the doing of the pointer that deleted it.
      if (dying != nullptr && allocationOf(frame.self) != allocationOf(dying->self)) return;
      if (Candidate* candidate = candidateOf(frame)) {
        event.kind == EventKind::Store ? seeStore(event, frame, *candidate) : seeDeletion(event, frame, *candidate);
      }
      if (frame.is(ir::FunctionKind::Destructor)) dying = &frame;
    }
  }

  // A weak pointer that was never counted finds its block gone the first time that it lowers the count.
  void seeFault(const Fault& fault) {
    const ir::Node* node = memory_.recording().sites[fault.origin].operation;
    const Frame& frame = memory_.frames().back();
    Candidate* candidate = frame.is(ir::FunctionKind::Destructor) ? candidateOf(frame) : nullptr;
    if (candidate == nullptr || fault.kind != FaultKind::UseAfterFree || node == nullptr || node->op != ir::Op::Update)
      return;
    for (std::size_t i = 0; i < candidate->pointers.size(); ++i) {
      if (const std::optional<Part> count = numberAt(fault.address, fieldOf(frame, candidate->pointers[i])))
        conclude(*candidate, Evidence::Changed, i, *count);
    }
  }

  std::vector<Candidate> candidates;

 private:
  static constexpr std::size_t kNone = SIZE_MAX;

  Candidate* candidateOf(const Frame& frame) {
    const auto found = frame.self == 0 ? indices_.end() : indices_.find(frame.owner());
    return found == indices_.end() || found->second == kNone ? nullptr : &candidates[found->second];
  }

  [[nodiscard]] Pointer fieldOf(const Frame& frame, const Part& field) const {
    return memory_.pointerAt(frame.self + field.offset);
  }

  // The number at `address`, as a part of what starts at `whole`.
  [[nodiscard]] std::optional<Part> numberAt(Pointer address, Pointer whole) const {
    const ir::Shape* shape = memory_.allocationAt(address).shape;
    if (shape == nullptr || allocationOf(address) != allocationOf(whole) || address < whole) return std::nullopt;
    Part number = pathTo(*shape, offsetOf(address)).back();
    number.offset = static_cast<std::uint32_t>(address - whole);
    return isInteger(*number.shape) ? std::optional(number) : std::nullopt;
  }

  [[nodiscard]] std::int64_t staticCountOf(const Candidate& candidate) const {
    const std::optional<Part> count = numberAt(candidate.staticCount, candidate.staticCount);
    return count ? readCount(memory_, candidate.staticCount, *count).value_or(0) : 0;
  }

  static void conclude(Candidate& candidate, Evidence evidence, std::optional<std::size_t> field, const Part& count) {
    if (evidence <= candidate.evidence) return;
    candidate.evidence = evidence;
    candidate.counterField = field;
    candidate.count = count;
  }

  void seeStore(const Event& event, const Frame& frame, Candidate& candidate) {
    const bool isDestructor = frame.is(ir::FunctionKind::Destructor);
    if (!isDestructor && !isConstructor(*frame.function) && !isAssignment(*frame.function)) return;
    const ir::Scalar scalar = memory_.recording().sites[event.origin].scalar;
    const std::optional<std::uint64_t> before = memory_.read(event.address, scalar);
    if (!before || scalar == ir::Scalar::Pointer) return;
    const bool isLowered = extended(event.value + 1, scalar) == *before;
    if (!isLowered && extended(event.value - 1, scalar) != *before) return;

    const Evidence evidence = isDestructor && isLowered ? Evidence::LoweredByDestructor : Evidence::Changed;
    if (evidence == Evidence::LoweredByDestructor && memory_.allocationAt(event.address).hasStaticStorage())
      candidate.staticCount = event.address;
    if (event.address - frame.self < candidate.shape->size) {
      const std::optional<Part> count = numberAt(event.address, frame.self);
      if (count && hasPointerOperators(*candidate.shape)) conclude(candidate, evidence, std::nullopt, *count);
      return;
    }
    for (std::size_t i = 0; i < candidate.pointers.size(); ++i) {
      std::optional<Part> count = numberAt(event.address, fieldOf(frame, candidate.pointers[i]));
      if (!count) continue;
      // How far it is to a virtual base differs from one object to the next.
      const ir::Shape* base = nullptr;
      for (const Part& part : pathTo(*memory_.allocationAt(event.address).shape, offsetOf(event.address))) {
        if (!part.isBase() || !part.field->isVirtual) continue;
        base = part.shape;
        count->offset = offsetOf(event.address) - part.offset;
      }
      const bool isRaisedByCopy = !isLowered && frame.is(ir::FunctionKind::CopyConstructor);
      Evidence sign = isRaisedByCopy ? Evidence::RaisedByCopy : evidence;
      // A block may have other numbers that only a copy or only a destructor changes, such as a weak count.
      if (sign != Evidence::Changed && candidate.firstSigns.try_emplace({i, count->offset}, sign).first->second != sign)
        sign = Evidence::RaisedAndLowered;
      if (sign > candidate.evidence) candidate.countBase = base;
      conclude(candidate, sign, i, *count);
    }
  }

  void seeDeletion(const Event& event, const Frame& frame, Candidate& candidate) {
    for (std::size_t i = 0; i < candidate.pointers.size(); ++i) {
      if (allocationOf(fieldOf(frame, candidate.pointers[i])) == allocationOf(event.address)) {
        candidate.deletedFields |= 1U << i;
        candidate.ignoresStaticCount |= staticCountOf(candidate) > 1;
      }
    }
  }

  // A class that never changes its count, or has not yet, still shows it: its constructor makes one that says 1.
  void seeReturn(const Frame& frame) {
    Candidate* candidate = candidateOf(frame);
    if (candidate == nullptr) return;
    if (frame.is(ir::FunctionKind::Destructor) && staticCountOf(*candidate) > 0) {
      const std::optional<Pointer> object =
          memory_.readRemains(frame.self + candidate->pointers[0].offset, ir::Scalar::Pointer);
      candidate->sparesForStaticCount |= memory_.isLive(object.value_or(0));
    }
    if (!frame.is(ir::FunctionKind::Constructor)) return;
    const std::vector<const ir::Local*>& parameters = frame.function->parameters;
    const bool takesAddress = !parameters.empty() && parameters[0]->shape->kind == ir::ShapeKind::Pointer;
    if (takesAddress && candidate->madeFrom == nullptr) candidate->madeFrom = parameters[0]->shape->target;
    const bool mayHaveCounter = takesAddress && candidate->pointers.size() > 1 && candidate->readsLikePointer;

    for (std::size_t i = 0; i < candidate->pointers.size(); ++i) {
      const Pointer cell = fieldOf(frame, candidate->pointers[i]);
      if (mayHaveCounter && cell == 0 && fieldOf(frame, candidate->pointers[i == 0 ? 1 : 0]) != 0)
        candidate->idleFields |= 1U << i;
      if (allocationOf(cell) != latestAllocation_ || latestCall_ < frame.id) continue;
      candidate->ownFields |= 1U << i;
      const std::optional<Part> count = mayHaveCounter ? numberAt(cell, cell) : std::nullopt;
      if (count && readCount(memory_, cell, *count) == 1) conclude(*candidate, Evidence::MadeAsOne, i, *count);
    }
  }

  const Memory& memory_;
  std::map<const ir::Shape*, std::size_t> indices_;
  AllocationId latestAllocation_ = 0;
  std::uint32_t latestCall_ = 0;  // that had begun when it was made
};

// An instance of a template that only ever held null is like the other instances.
void shareEvidence(std::vector<Candidate>& candidates) {
  for (Candidate& quiet : candidates) {
    for (const Candidate& sibling : candidates) {
      const bool isAlike = !quiet.shape->templateName.empty() &&
                           quiet.shape->templateName == sibling.shape->templateName &&
                           quiet.shape->size == sibling.shape->size && quiet.pointers.size() == sibling.pointers.size();
      if (!isAlike) continue;
      quiet.deletedFields |= sibling.deletedFields;
      if (quiet.evidence != Evidence::None) continue;
      quiet.evidence = sibling.evidence;
      quiet.counterField = sibling.counterField;
      quiet.count = sibling.count;
      quiet.countBase = sibling.countBase;
    }
  }
}

// A class whose constructor forgets to make the counter never counts or deletes. It has only its shape to go by.
void assumeForgottenCounter(Candidate& candidate) {
  if (candidate.evidence != Evidence::None || candidate.deletedFields != 0 || candidate.pointers.size() != 2 ||
      candidate.shape->destructor == nullptr || !declares(*candidate.shape, "operator->"))
    return;
  for (std::size_t i = 0; i < 2; ++i) {
    const ir::Shape* cell = candidate.pointers[i].shape->target;
    if (candidate.idleFields != 1U << i || !isInteger(*cell) ||
        candidate.pointers[1 - i].shape->target != candidate.madeFrom)
      continue;
    candidate.evidence = Evidence::MadeAsOne;
    candidate.counterField = i;
    candidate.count = Part{cell};
  }
}

const ir::Shape* counterShapeOf(const Candidate& candidate) {
  return candidate.counterField ? candidate.pointers[*candidate.counterField].shape->target : nullptr;
}

// Another class that keeps a different number in the same kind of block.
const Candidate* partnerOf(const Candidate& candidate, const std::vector<Candidate>& all) {
  const auto found = std::find_if(all.begin(), all.end(), [&](const Candidate& other) {
    return candidate.counterField && counterShapeOf(other) == counterShapeOf(candidate) &&
           other.count.offset != candidate.count.offset;
  });
  return found == all.end() ? nullptr : &*found;
}

// Of two partners, the one that lets go of the object ranks higher.
int rankAsOwner(const Candidate& candidate) {
  const bool deletesObject = (candidate.deletedFields & ~(1U << *candidate.counterField)) != 0;
  return (deletesObject ? 2 : 0) + (hasPointerOperators(*candidate.shape) ? 1 : 0);
}

// With one pointer, that leads to the count: either in the object, or in a block that holds the object's address.
void placeSoleField(const Candidate& candidate, PointerClass& type) {
  const ir::Shape& pointee = *type.counter.shape->target;
  type.home = CountHome::InObject;
  if (candidate.madeFrom == &pointee) return;
  for (const Part& member : membersOf(pointee)) {
    if (member.shape->kind != ir::ShapeKind::Pointer || member.shape->target != candidate.madeFrom) continue;
    type.home = CountHome::Apart;
    type.isTargetInCounter = true;
    type.target = member;
    return;
  }
}

std::optional<PointerClass> classify(const Candidate& candidate, const std::vector<Candidate>& all) {
  PointerClass type{.shape = candidate.shape, .isHomeMade = true, .target = candidate.pointers[0]};
  if (candidate.evidence == Evidence::None) {
    const bool isSoleOwner = candidate.deletedFields == 1 && hasPointerOperators(*candidate.shape);
    if (candidate.sparesForStaticCount && !candidate.ignoresStaticCount) type.staticCount = candidate.staticCount;
    return isSoleOwner ? std::optional(type) : std::nullopt;
  }
  type.ownership = Ownership::Shared;
  type.count = candidate.count;
  type.countBase = candidate.countBase;
  if (!candidate.counterField) {
    type.home = CountHome::InPointer;
    return type;
  }

  const Candidate* partner = partnerOf(candidate, all);
  const bool isWeak = partner != nullptr && rankAsOwner(*partner) > rankAsOwner(candidate);
  // A broken class may never get as far as deleting. One that only tallies its instances is given its tally.
  const bool keepsOwnCount =
      candidate.evidence == Evidence::RaisedAndLowered && (candidate.ownFields >> *candidate.counterField & 1U) != 0;
  if (!isWeak && !candidate.readsLikePointer && candidate.deletedFields == 0 && !keepsOwnCount) return std::nullopt;
  type.home = CountHome::Apart;
  type.counter = candidate.pointers[*candidate.counterField];
  if (candidate.pointers.size() == 1) {
    if (type.counter.shape->target->kind != ir::ShapeKind::Class) return std::nullopt;
    placeSoleField(isWeak ? *partner : candidate, type);
  } else if (*candidate.counterField == 0) {
    type.target = candidate.pointers[1];
  }
  if (isWeak) {
    type.ownership = Ownership::Weak;
    type.weakCount = std::exchange(type.count, partner->count);
  } else if (partner != nullptr && rankAsOwner(*partner) < rankAsOwner(candidate)) {
    type.weakCount = partner->count;
  }
  return type;
}

}  // namespace

std::vector<PointerClass> recognizePointers(const Replay& replay) {
  View view(replay, 0);
  Watcher watcher(view.memory());
  if (watcher.candidates.empty()) return {};
  while (view.advance([&](const Event& event) { watcher.see(event); })) {
  }
  if (const std::optional<Fault>& fault = view.memory().recording().fault) watcher.seeFault(*fault);
  shareEvidence(watcher.candidates);
  for (Candidate& candidate : watcher.candidates) assumeForgottenCounter(candidate);

  std::vector<PointerClass> found;
  for (const Candidate& candidate : watcher.candidates) {
    if (const std::optional<PointerClass> type = classify(candidate, watcher.candidates)) found.push_back(*type);
  }
  return found;
}

}  // namespace playground::analysis
