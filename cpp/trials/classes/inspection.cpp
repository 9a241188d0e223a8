#include "trials/classes/inspection.h"

#include "narration/names.h"
#include "narration/wording.h"

namespace playground::trials {
namespace {

// Whether a class has no raw pointer of its own, and has that one as a base or a member.
bool leavesMemoryTo(const ir::Shape& whole, const ir::Shape* part) {
  const auto isRaw = [](const ir::Field& field) {
    return field.kind == ir::FieldKind::Member && field.shape->kind == ir::ShapeKind::Pointer;
  };
  return holds(whole, part) && std::ranges::none_of(whole.fields, isRaw);
}

class Inspector {
 public:
  Inspector(const ClassTrial& trial, const Specimen& specimen, Likeness& likeness)
      : trial_(trial),
        recording_(trial.run->recording()),
        specimen_(specimen),
        likeness_(likeness),
        view_(trial.run->analysis(), 0),
        habits_(trial.run->program()) {
    const auto observe = [&](const Event& event) { see(event); };
    while (view_.advance(FunctionRef<void(const Event&)>(observe))) continue;
    if (result.start != kNever && result.mistake.empty()) recording_.fault ? findFault() : findLeak();
    if (!result.mistake.empty() && !doubt_.empty()) result.mistake += doubt_;
  }

  Inspection result;

 private:
  void see(const Event& event) {
    const Span span = recording_.sites[event.site].span;
    if (result.start == kNever) {
      habits_.see(memory(), event);
      if (!trial_.isInScript(span)) return;
      result.start = view_.step();
      depth_ = memory().frames().size();
      type_ = find(specimen_.object.expression).type;
      const analysis::PointerClass* pointer = view_.run.pointers.find(type_);
      result.isCounted = pointer != nullptr && (pointer->home == analysis::CountHome::Apart ||
                                                pointer->home == analysis::CountHome::InObject);
    }
    const ir::Shape* type = nullptr;
    const ir::FunctionKind kind = specialMemberAt(recording_, event, type);
    if (type == type_) result.used |= bitOf(kind);
    const ir::Shape*& author = result.authors[static_cast<std::size_t>(kind)];
    if (event.kind == EventKind::Call && recording_.sites[event.origin].function->origin == ir::Origin::User &&
        type_ != nullptr && (type == type_ || (author == nullptr && leavesMemoryTo(*type_, type))))
      author = type;
    if (event.kind == EventKind::Exit) noteWhatIsStillHeld();
    if (!result.mistake.empty()) return;

    if (claim_ != nullptr && memory().frames().size() == depth_ && !span.overlaps(claim_->line)) finishClaim();
    for (const Claim& claim : trial_.claims) {
      if (claim_ == nullptr && result.mistake.empty() && span.overlaps(claim.line)) beginClaim(claim);
    }

    if (claim_ == nullptr) return;
    // A mistake that made no fault is shown as the member that made it returns.
    if (result.step == 0 || (event.kind == EventKind::Return && span.isUser() && !trial_.isInScript(span)))
      result.step = view_.step();
    if (isScalarWrite(event.kind) && isOfOriginal(allocationOf(event.address))) marksOriginal_ = true;
  }

  // By the variables that `exit` does not end.
  void noteWhatIsStillHeld() {
    for (const replay::Variable& variable : memory().state().variables) {
      for (const AllocationId id : reachOf(memory(), *variable.local->shape, variable.address)) held_.push_back(id);
    }
  }

  [[nodiscard]] const replay::Memory& memory() const { return view_.memory(); }

  [[nodiscard]] Named find(const std::string& expression) const {
    for (Named& object : objectsInScope(memory())) {
      if (object.expression == expression) return std::move(object);
    }
    return {};
  }

  [[nodiscard]] Contents read(Pointer address) const { return contentsOf(memory(), *type_, address, habits_); }

  [[nodiscard]] bool isOfOriginal(AllocationId id) const {
    return id == allocationOf(original_) || std::ranges::count(reach_, id) > 0;
  }

  // Made by the scenario, or the specimen's own.
  [[nodiscard]] bool isOwned(AllocationId id) const {
    const Allocation& block = recording_.allocations[id];
    return block.isHeap() &&
           (block.madeStep + 1 >= result.start || std::ranges::count(specimen_.owned, block.madeStep) > 0);
  }

  void beginClaim(const Claim& claim) {
    original_ = find(claim.original).address;
    if (original_ == 0) return;
    claim_ = &claim;
    result.step = 0;

    before_ = read(original_);
    reach_ = reachOf(memory(), *type_, original_);
  }

  void finishClaim() {
    const Claim& claim = *std::exchange(claim_, nullptr);
    const std::string_view statement(&trial_.source[claim.line.begin], claim.line.end - claim.line.begin - 1);
    const bool isMove = statement.find("std::move") != std::string_view::npos;
    const Pointer address = find(claim.copy).address;
    const Contents copy = read(address);
    Comparison comparison;
    const Datum* shared = address != original_ ? findShared(copy) : nullptr;
    // A copy that raises a count in the original means to share. After a move, only the end shows who owns what.
    if (shared != nullptr && (isMove ? endsInFault() : !marksOriginal_ && isMortal(*shared))) {
      comparison.mistake =
          say("{} points to {}, which `{}` {}", narration::nameOfPlace(view_, shared->address, shared->shape),
              narration::nameOfTarget(view_, shared->bits), claim.original, isMove ? "still owns too" : "owns");
    } else if (shared != nullptr && marksOriginal_) {
      // What the two share has changed for both.
      if (!isMove) comparison = compareContents(view_, read(original_), copy, claim.copy, likeness_);
    } else {
      comparison = compareContents(view_, before_, copy, claim.copy, likeness_);
      if (comparison.mistake.empty() && !isMove && reachOf(memory(), *type_, original_).size() < reach_.size())
        comparison.mistake = say("`{}` has lost some of its own contents", claim.original);
    }
    if (!comparison.mistake.empty()) {
      result.mistake = say("After `{}`, {}.", statement, comparison.mistake);
    } else if (!comparison.doubt.empty() && doubt_.empty()) {
      doubt_ = say(" Note that after `{}`, {}.", statement, comparison.doubt);
    }
  }

  // A raw pointer of the copy's to what the original leads to as well.
  [[nodiscard]] const Datum* findShared(const Contents& copy) const {
    const std::vector<AllocationId> reach = reachOf(memory(), *type_, original_);
    for (const Datum& datum : copy) {
      if (!datum.isPointer() || datum.isSpare || std::ranges::count(reach, allocationOf(datum.address)) > 0) continue;
      const AllocationId id = allocationOf(datum.bits);

      if (id == allocationOf(original_) ? datum.bits - original_ < type_->size
                                        : isOwned(id) && std::ranges::count(reach, id) > 0)
        return &datum;
    }
    return nullptr;
  }

  // Unlike a sentinel that all objects share.
  [[nodiscard]] bool isMortal(const Datum& shared) const {
    return memory().allocationAt(shared.bits).freedStep != kNever || recording_.fault;
  }

  [[nodiscard]] bool endsInFault() const { return trial_.isStoppedBy("double-delete use-after-free"); }

  void findFault() {
    result.mistake =
        recording_.fault->isLimit() ? "A loop or a recursion does not come to an end." : trial_.errorMessage();
    result.step = *trial_.error()->step;
    const auto read = std::ranges::find(before_, recording_.fault->address, &Datum::address);
    result.readsUnfilled = trial_.isStoppedBy("uninitialized-read") && read != before_.end() &&
                           read->home == Datum::Home::Row && !read->isPointer() && (!read->isSpare || read->used == 0);
  }

  // What the program itself has lost, or would have deleted later, is left out.
  void findLeak() {
    for (const analysis::Leak& leak : trial_.run->aftermath().leaks) {
      if (leak.root != leak.object || !isOwned(leak.object) || std::ranges::count(held_, leak.object) > 0) continue;
      result.step = leak.lost.step;
      view_.seek(result.step);
      result.mistake = narration::capitalized(
          say("{} is never freed, and nothing leads to it any more.", narration::nameOfAllocation(view_, leak.object)));
      return;
    }
  }

  const ClassTrial& trial_;
  const Recording& recording_;
  const Specimen& specimen_;
  Likeness& likeness_;
  analysis::StepView view_;
  FieldHabits habits_;
  const ir::Shape* type_ = nullptr;
  std::size_t depth_ = 0;  // of the function that has the script
  std::string doubt_;
  std::vector<AllocationId> held_;

  // The claim whose line is running, and its original as it was before that.
  const Claim* claim_ = nullptr;
  Pointer original_ = 0;
  Contents before_;
  std::vector<AllocationId> reach_;
  bool marksOriginal_ = false;  // a line has written to its original, as to a count
};

}  // namespace

Inspection inspect(const ClassTrial& trial, const Specimen& specimen, Likeness& likeness) {
  return Inspector(trial, specimen, likeness).result;
}

}  // namespace playground::trials
