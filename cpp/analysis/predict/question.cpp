#include "analysis/predict/question.h"

#include <algorithm>

namespace playground::analysis {
namespace {

class Examiner {
 public:
  Examiner(const LineEffects& line, const StepView& before, const StepView& after)
      : line_(line), before_(before), after_(after), run_(after.run) {}

  std::optional<Question> ask() {
    findObjects();
    askCounts();
    // Beside a count, where the pointer leads would be the same question again.
    if (question_.counts.empty()) askLinks();
    const auto isOfOwner = [](const LinkQuestion& link) { return link.write->pointer.isOwner(); };
    question_.asksDeletions =
        question_.deletions > 0 || !question_.counts.empty() || std::ranges::any_of(question_.links, isOfOwner);
    if (!question_.asksDeletions && question_.links.empty()) return std::nullopt;
    if (question_.asksDeletions && objects_.size() <= kMostObjects) question_.objects = std::move(objects_);
    return std::move(question_);
  }

 private:
  static constexpr std::size_t kMostCounts = 2;
  static constexpr std::size_t kMostLinks = 2;
  static constexpr std::size_t kMostObjects = 20;

  // Null for anything but an object of the student's on the heap.
  [[nodiscard]] const Entry* objectAt(AllocationId id) const {
    const Entry* entry = run_.catalog.find(id);
    return entry != nullptr && entry->hasObject() && !entry->isRuntime && run_.allocation(id).isHeap() ? entry
                                                                                                       : nullptr;
  }

  void findObjects() {
    const auto consider = [this](AllocationId id) {
      const Entry* object = objectAt(id);
      if (object == nullptr || object->ended <= before_.step()) return;
      objects_.push_back(id);
      if (object->ended <= after_.step()) ++question_.deletions;
    };
    for (const Block& block : before_.memory().state().blocks) consider(block.id);
    for (const AllocationId id : line_.made) consider(id);
    std::sort(objects_.begin(), objects_.end());
  }

  [[nodiscard]] bool isUnheld(const Entry& object) const {
    const Block* block = before_.memory().find(object.id);
    return block == nullptr || block->incoming == 0;
  }

  // That `new Node` has one owner, and that its pointer leads to it, needs no asking. The line may have paused since,
  // in a constructor.
  [[nodiscard]] bool isMadeByLine(const Entry& object) const {
    if (object.first > before_.step()) return true;
    const Timeline& timeline = run_.timeline;
    const SourceLine line = timeline.lineOf(line_.span);
    if (timeline.lineOf(run_.site(run_.allocation(object.id).madeAt).span) != line) return false;
    if (isUnheld(object)) return true;
    const Anchor next = timeline.anchorOf(before_.step() + 1);
    return line_.end != LineEnd::Program && next.line == line &&
           timeline.stepAt({line, next.visit, 1}).value_or(kNever) <= object.first;
  }

  void askCounts() {
    for (const CountChange* change : line_.counts) {
      const Entry& counter = *run_.catalog.find(change->counter);
      const Entry* object = objectAt(counter.object);
      if (object == nullptr || object->ended <= before_.step() || isMadeByLine(*object)) continue;
      // A constructor that starts the count in its object changes nothing.
      if (!change->by && isUnheld(*object)) continue;
      // A broken pointer can leave a count that nothing on show would confirm.
      if (change->count < 0 || (change->count > 0 && !after_.memory().isLive(makePointer(counter.id)))) continue;
      CountQuestion count{change};
      if (run_.catalog.secondCounterOf(object->id) != nullptr) {
        count.isSharedBefore = counter.first <= before_.step();
        for (const Holder& holder :
             run_.ledger.holdersAt(counter.id, (count.isSharedBefore ? before_ : after_).step())) {
          if (holder.isOwner() && count.sharedBy.address == 0) count.sharedBy = holder;
        }
        if (count.sharedBy.address == 0) continue;
      }
      question_.counts.push_back(count);
      if (question_.counts.size() == kMostCounts) return;
    }
  }

  // Whether the student can see it, and has a name for it.
  [[nodiscard]] bool isOnShow(const Holder& pointer) const {
    const AllocationId id = allocationOf(pointer.address);
    if (!after_.memory().isLive(pointer.address)) return false;
    if (pointer.smart == nullptr && pointer.shape->kind != ir::ShapeKind::Pointer) return false;
    if (const Entry* entry = run_.catalog.find(id)) {
      const bool isElement = entry->kind == EntryKind::Storage && entry->first <= before_.step();
      return isElement || (objectAt(id) != nullptr && entry->ended > after_.step() && !isMadeByLine(*entry));
    }
    const Site& origin = run_.site(run_.allocation(id).origin);
    if (run_.allocation(id).kind == AllocationKind::Global) return origin.global->span.isUser();
    return std::ranges::any_of(after_.memory().state().variables, [&](const Variable& variable) {
      return allocationOf(variable.address) == id && isNamed(*variable.local);
    });
  }

  static bool isNamed(const ir::Local& local) {
    return local.span.isUser() && !local.name.empty() && local.kind != ir::LocalKind::Hidden &&
           local.kind != ir::LocalKind::Temporary;
  }

  // Each object that is there before the line, and each variable of the type that it points to.
  [[nodiscard]] std::vector<AllocationId> targetsOf(const Holder& pointer) const {
    std::vector<AllocationId> targets = objects_;
    std::erase_if(targets, [this](AllocationId id) { return run_.catalog.find(id)->first > before_.step(); });
    if (pointer.smart != nullptr) return targets;
    const std::vector<Variable>& variables = before_.memory().state().variables;
    for (const Variable& variable : variables) {
      const auto isNamesake = [&](const Variable& other) {
        return other.local->name == variable.local->name && other.address != variable.address;
      };
      const bool fits = !variable.isAlias && variable.local->shape == pointer.shape->target;
      if (fits && isNamed(*variable.local) && std::ranges::none_of(variables, isNamesake))
        targets.push_back(allocationOf(variable.address));
    }
    return targets;
  }

  [[nodiscard]] std::optional<Pointer> valueOf(const Holder& pointer) const {
    if (pointer.smart == nullptr) return after_.memory().read(pointer.address, ir::Scalar::Pointer);
    const PointerValue value = readPointer(after_.memory(), *pointer.smart, pointer.address);
    return value.isSet ? std::optional(value.target) : std::nullopt;
  }

  [[nodiscard]] std::optional<LinkQuestion> linkQuestion(const PointerWrite& write) const {
    const std::optional<Pointer> value = isOnShow(write.pointer) ? valueOf(write.pointer) : std::nullopt;
    if (!value || (*value == 0 && write.isLiteral)) return std::nullopt;
    LinkQuestion link{&write, targetsOf(write.pointer), allocationOf(*value)};
    std::vector<AllocationId>& choices = link.choices;
    const auto position = static_cast<std::size_t>(std::ranges::find(choices, link.answer) - choices.begin());
    if (*value != 0) {
      const Entry* object = objectAt(link.answer);
      const std::uint32_t start = object != nullptr ? run_.catalog.objectIn(link.answer).offset : 0;
      if (position == choices.size() || *value != makePointer(link.answer) + start) return std::nullopt;
      if (object != nullptr && (isMadeByLine(*object) || object->ended <= after_.step())) return std::nullopt;
    }
    if (choices.empty()) return std::nullopt;
    if (choices.size() > kMostObjects) {
      // A run of neighbours, in which the answer is as likely to have one place as another.
      const std::size_t chance = AddressHash()(before_.step());
      const std::size_t last = *value != 0 ? position + chance % kMostObjects : chance % choices.size();
      choices.resize(std::clamp(last + 1, kMostObjects, choices.size()));
      choices.erase(choices.begin(), choices.end() - kMostObjects);
    }
    choices.push_back(0);
    return link;
  }

  void askLinks() {
    bool isTelling = false;
    for (const PointerWrite& write : line_.writes) {
      std::optional<LinkQuestion> link = linkQuestion(write);
      if (!link) continue;
      // A smart pointer that becomes null was told to, unless another has taken its object.
      isTelling = isTelling || link->answer != 0 || write.pointer.smart == nullptr;
      question_.links.push_back(std::move(*link));
      if (question_.links.size() == kMostLinks) break;
    }
    if (!isTelling) question_.links.clear();
  }

  const LineEffects& line_;
  const StepView& before_;
  const StepView& after_;
  const Analysis& run_;
  std::vector<AllocationId> objects_;  // alive at some time during the line, in the order of their making
  Question question_;
};

}  // namespace

std::optional<Question> questionAbout(const LineEffects& line, const StepView& before, const StepView& after) {
  return Examiner(line, before, after).ask();
}

std::vector<StepNumber> stepsBehind(const Question& question, const StepView& before, const StepView& after) {
  const Analysis& run = after.run;
  std::vector<StepNumber> steps;
  for (StepNumber step = before.step() + 1; step <= after.step() && step <= run.recording.steps.size(); ++step) {
    const CountChange* change = run.ledger.countChangeAt(step);
    const auto isAsked = [&](const CountQuestion& count) { return count.change->counter == change->counter; };
    const Entry* subject = run.catalog.find(allocationOf(subjectOf(run.recording, step).address));
    const bool deletes = subject != nullptr && subject->hasObject() && !subject->isRuntime && subject->ended == step;
    if (deletes || (change != nullptr && std::ranges::any_of(question.counts, isAsked))) steps.push_back(step);
  }
  return steps;
}

}  // namespace playground::analysis
