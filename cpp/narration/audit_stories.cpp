// The mistakes of a student's own counted pointer.
#include <algorithm>
#include <utility>

#include "analysis/audit/trail.h"
#include "narration/cause_stories.h"
#include "source/function_ref.h"

namespace playground::narration {
namespace {

constexpr std::size_t kMostDeedsNoted = 5;
constexpr const char* kReleaseLast =
    "take the new share first, and let go of the old object as the assignment's last act. Copy and swap does that by "
    "itself.";

std::string nounFor(const Operation& operation) {
  switch (operation.kind) {
    case OperationKind::Construction:
      return "constructor";
    case OperationKind::Copy:
      return operation.function != nullptr && operation.function->kind != ir::FunctionKind::CopyConstructor
                 ? "converting constructor"
                 : "copy constructor";
    case OperationKind::Move:
      return "move constructor";
    case OperationKind::CopyAssignment:
      return "assignment";
    case OperationKind::MoveAssignment:
      return "move assignment";
    case OperationKind::Destruction:
      return "destructor";
    case OperationKind::Other:
      break;
  }
  return say("call of `{}`", operation.function->identifier);
}

std::string sharing(std::int64_t holders, std::string_view what, std::string_view still = "") {
  if (holders == 0) return say("no pointer shares {}", what);
  return holders == 1 ? say("1 pointer {}has {}", still, what) : say("{} pointers {}share {}", holders, still, what);
}

std::string nameOfFunction(const ir::Function& function) {
  return isConstructor(function) ? say("the constructor of `{}`", function.owner->name) : code(function.identifier);
}

bool isStore(const Deed& deed) { return deed.kind == DeedKind::StoresAddress || deed.kind == DeedKind::StoresCounter; }

class AuditTeller {
 public:
  AuditTeller(const StepView& view, const Finding& finding, Story& story)
      : view_(view),
        finding_(finding),
        operation_(finding.operation),
        story_(story),
        trail_(trailOf(view.run, finding)),
        noun_(operation_.function != nullptr || operation_.kind != OperationKind::Other ? nounFor(operation_) : ""),
        about_(nameOfAllocation(view, allocationOf(finding.about))),
        object_(nameOfAllocation(view, finding.object)),
        counter_(nameOfCount(allocationOf(finding.counter))) {}

  void tell() {
    switch (finding_.mistake) {
      case Mistake::Miscount:
        return tellMiscount();
      case Mistake::CountedAlready:
        return tellCountedAlready();
      case Mistake::CopiedCount:
        return tellCopiedCount();
      case Mistake::WeakMiscount:
        return tellWeakMiscount();
      case Mistake::SeparateCounts:
        return tellSeparateCounts();
      case Mistake::StaticCount:
        return tellStaticCount();
      case Mistake::MovedCounter:
        return tellMovedCounter();
      case Mistake::Revived:
        return tellRevived();
      case Mistake::KeptOldCounter:
      case Mistake::KeptOldAddress:
        return tellParted();
      case Mistake::NotTaken:
        return tellNotTaken();
      case Mistake::LeftUnset:
        return tellLeftUnset();
      case Mistake::DeletedEarly:
        return tellDeletedEarly();
      case Mistake::NotDeleted:
        return tellNotDeleted();
      case Mistake::OwnedTooSoon:
        return tellOwnedTooSoon();
      case Mistake::OwnedTooLate:
        return tellOwnedTooLate();
      case Mistake::LostToItself:
        return tellLostToItself();
      case Mistake::ReleasedTooSoon:
        return tellReleasedTooSoon();
      case Mistake::DeletedOutOfOrder:
        return tellDeletedOutOfOrder();
    }
  }

 private:
  // ---- Names

  // A pointer that has ended by the end of the step is named as it was before.
  [[nodiscard]] std::string nameOfPointer(Pointer address) const {
    const bool isSource = address == operation_.source && operation_.sourceType != nullptr;
    const ir::Shape* shape = (isSource ? operation_.sourceType : operation_.type)->shape;
    if (address == 0) return "a pointer";
    if (view_.memory().isLive(address)) return nameOfPlace(view_, address, shape);
    return nameOfPlace({view_.run, view_.step() - 1}, address, shape);
  }
  [[nodiscard]] std::string nameOfCount(AllocationId counter) const {
    const bool isInside = operation_.type != nullptr && operation_.type->home == CountHome::InObject;
    return isInside ? say("the count in {}", nameOfAllocation(view_, counter)) : nameOfCounter(view_, counter);
  }
  [[nodiscard]] std::string self() const { return nameOfPointer(operation_.self); }
  [[nodiscard]] std::string member() const {
    return operation_.kind == OperationKind::Other ? code(operation_.function->identifier) : say("the {}", noun_);
  }
  [[nodiscard]] std::string addressField() const {
    const PointerClass& type = *operation_.type;
    return code(type.leadingField().field->name);
  }
  [[nodiscard]] std::string counterField() const { return code(operation_.type->counter.field->name); }
  [[nodiscard]] std::string balance() const {
    return say("{} says {}{}, but {}", counter_, extended(finding_.now.count, operation_.type->count.shape->scalar),
               finding_.now.uncounted != 0 ? ", not counting the first owner" : "",
               sharing(finding_.now.holders, "it"));
  }

  // ---- The trail

  [[nodiscard]] const Deed* firstDeed(DeedKind kind, AllocationId about) const {
    const auto found =
        std::ranges::find_if(trail_, [&](const Deed& deed) { return deed.kind == kind && deed.about == about; });
    return found != trail_.end() ? &*found : nullptr;
  }

  // The pointer took the address of an object that the same operation then deleted.
  [[nodiscard]] bool deletesWhatItTook() const {
    const AllocationId given = allocationOf(operation_.given.target);
    const Deed* taking = firstDeed(DeedKind::StoresAddress, given);
    const Deed* deletion = firstDeed(DeedKind::Deletes, given);
    return taking != nullptr && deletion != nullptr && taking < deletion &&
           taking->pointer.address == operation_.self && given != allocationOf(operation_.before.target);
  }

  [[nodiscard]] bool isOverwritten(const Deed& deed) const {
    return isStore(deed) && std::any_of(&deed + 1, trail_.data() + trail_.size(), [&](const Deed& later) {
             return later.kind == deed.kind && later.pointer.address == deed.pointer.address;
           });
  }

  [[nodiscard]] std::string sentenceFor(const Deed& deed, std::string_view omission) const {
    const std::string doer = deed.helper == nullptr ? member() : nameOfFunction(*deed.function);
    if (deed.kind == DeedKind::Returns) return say("{} returns here{}.", doer, omission);
    const StepView then(view_.run, deed.at.step);
    if (deed.kind == DeedKind::Deletes) return say("{} deletes {} here.", doer, nameOfAllocation(then, deed.about));
    if (!isStore(deed)) {
      const std::string counter = deed.kind == DeedKind::CountsWeak              ? "the weak count"
                                  : deed.about == allocationOf(finding_.counter) ? "the count"
                                  : operation_.type->weakCount ? say("the count in {}", nameOfCount(deed.about))
                                                               : nameOfCount(deed.about);
      if (deed.from == deed.to) return say("{} sets {} to {} here.", doer, counter, deed.to);
      return say("{} takes {} from {} to {} here.", doer, counter, deed.from, deed.to);
    }
    const PointerClass& type = *deed.pointer.type;
    const bool isAddress = deed.kind == DeedKind::StoresAddress;
    const std::string field =
        say("the field `{}` of {}", (isAddress ? type.target : type.counter).field->name, nameOf(then, deed.pointer));
    if (deed.about == 0) return say("{} sets {} to null here.", doer, field);
    const bool isNew = !isAddress && view_.run.allocation(deed.about).madeStep + 1 >= operation_.start.step;
    return say("{} points {} to {} here.", doer, field, isNew ? "a new counter" : nameOfAllocation(view_, deed.about));
  }

  // Notes the deeds that matter. If something was left undone, `omission` says what, where each function returned.
  void noteTrail(FunctionRef<bool(const Deed&)> matters, std::string_view omission = "") {
    if (operation_.isCompilers()) {
      return story_.noteDefinition(operation_.definition(),
                                   say("`{}` has no {} written by hand.", operation_.type->shape->name, noun_));
    }
    std::vector<const ir::Function*> named;
    const auto isNamed = [&](const ir::Function* function) { return std::ranges::count(named, function) > 0; };
    StepNumber latestCall = 0;
    for (const Deed& deed : trail_) {
      const bool isLast = deed.kind == DeedKind::Returns && deed.helper == nullptr;
      if (!isLast && named.size() >= kMostDeedsNoted) continue;
      // A helper that was called in vain may be where the line is missing.
      const bool isSuspect = !isNamed(deed.function) && deed.isIdle != (finding_.mistake == Mistake::NotDeleted);
      if (deed.kind == DeedKind::Returns ? omission.empty() || !(isLast || isSuspect) : !matters(deed)) continue;
      if (deed.helper != nullptr && omission.empty() && std::exchange(latestCall, deed.via.step) != deed.via.step) {
        story_.note(deed.via, say("{} calls {} here.", member(), nameOfFunction(*deed.helper)));
        named.push_back(operation_.function);
      }
      story_.note(deed.at, sentenceFor(deed, omission));
      named.push_back(deed.function);
    }
    if (!isNamed(operation_.function))
      story_.noteDefinition(operation_.definition(), say("`{}` is defined here.", operation_.function->name));
  }

  [[nodiscard]] bool isOnCount(const Deed& deed) const {
    return deed.kind == DeedKind::Counts && deed.about == allocationOf(finding_.counter);
  }
  void noteCounting() {
    noteTrail([this](const Deed& deed) { return isOnCount(deed); });
  }
  // With what it deleted.
  void noteLettingGo(std::string_view omission = "") {
    noteTrail([](const Deed& deed) { return deed.kind == DeedKind::Deletes || deed.change() < 0; }, omission);
  }

  void noteStartAtZero() {
    story_.note(finding_.origin, "The count started at 0 here, with one owner: so it counts only the other owners.");
  }

  // ---- The count

  // Whether it did to one of its two counts what was due to the other.
  bool tellCountsConfused() {
    const AllocationId old = allocationOf(operation_.before.counter);
    const AllocationId taken = allocationOf(operation_.after.counter);
    const auto changes = [this](AllocationId counter, std::int32_t change) {
      return std::ranges::any_of(trail_, [&](const Deed& deed) {
        return deed.kind == DeedKind::Counts && deed.about == counter && deed.change() == change;
      });
    };
    if (old == 0 || taken == 0 || old == taken) return false;
    if (changes(old, 1) && changes(old, -1) && !changes(taken, 1)) {
      story_.headline(
          say("{}: this {} raises the old object's count, where it should raise the new one's.", balance(), noun_));
      story_.remedy(say("set {} first, and raise the count after that.", counterField()));
    } else if (changes(taken, -1) && !changes(old, -1) && firstDeed(DeedKind::Deletes, old) == nullptr) {
      story_.headline(
          say("{}: this {} lowers the new object's count, where it should lower the old one's.", balance(), noun_));
      remedyLetGoLast(counterField());
    } else {
      return false;
    }
    noteTrail([this](const Deed& deed) {
      return deed.kind == DeedKind::Counts || (deed.kind == DeedKind::StoresCounter && deed.about != 0) ||
             (operation_.type->home == CountHome::InObject && deed.kind == DeedKind::StoresAddress);
    });
    return true;
  }

  // No sooner: the old object may hold the new one, as in `p = p->next`.
  void remedyLetGoLast(const std::string& field) {
    story_.remedy(
        say("have {} save what it held before it overwrites {}. As its last act, it should lower that old count, "
            "and delete the old object if this was its last owner.",
            member(), field));
  }

  void tellMiscount() {
    if (tellCountsConfused()) return;
    noteStartAtZero();
    const bool hasCounted = firstDeed(DeedKind::Counts, allocationOf(finding_.counter)) != nullptr;
    story_.headline(say("{}: {}.", balance(), operation_.isCompilers() ? compilersMiscount() : membersMiscount()));
    const std::string omission = finding_.about != 0 ? say(", and its source's {} is still set", counterField())
                                 : hasCounted        ? ""
                                                     : ", without having changed that count";
    const bool isMisplaced = !hasCounted && finding_.now.excess() < 0;
    noteTrail(
        [&](const Deed& deed) {
          if (deed.kind == DeedKind::Counts) return isOnCount(deed) || (isMisplaced && deed.change() > 0);
          return !hasCounted && deed.kind == DeedKind::StoresCounter && deed.pointer.address == operation_.self &&
                 !isOverwritten(deed);
        },
        omission);
  }

  // These two give the cause, and set the remedy.
  std::string compilersMiscount() {
    story_.remedy(operation_.kind == OperationKind::Destruction
                      ? "write a destructor that lowers the count, and deletes the object when that reaches 0."
                  : operation_.isMove()
                      ? say("write the {} yourself, and have it leave its source with no counter.", noun_)
                  : operation_.isAssignment()
                      ? "write an `operator=` that raises the new object's count, and then lets go of the old object."
                      : "write a copy constructor that copies the fields and raises the count.");
    const bool isPassedOver = operation_.kind == OperationKind::Copy && operation_.type->shape->hasConstructorTemplate;
    return say("{}the compiler wrote this {}, and it does not count",
               isPassedOver ? "a constructor template is never a copy constructor, so " : "", noun_);
  }

  std::string membersMiscount() {
    const Balance now = finding_.now;
    if (!finding_.before && operation_.type->home == CountHome::Apart) {
      if (now.holders == 1) story_.remedy("start the count at 1, for the one owner that there is.");
      return say("this {} starts the count at {}", noun_, now.count);
    }
    const Balance before = finding_.before.value_or(Balance{});
    const std::int64_t raised = now.count - before.count;
    const std::int64_t joined = now.holders - before.holders;
    const bool isThere = operation_.kind != OperationKind::Destruction;
    const bool hasIt = isThere && operation_.after.counter == finding_.counter;
    const bool hadIt = operation_.before.counter == finding_.counter;
    if (finding_.about != 0 && raised <= 0 && hasIt) {
      const std::string source = nameOfPointer(finding_.about);
      story_.remedy(say("have {} set its source's {} to `nullptr`, since the source's share has been handed over.",
                        member(), counterField()));
      return say("this {} hands a share over to {}, but its source{} keeps it too", noun_, self(),
                 source != self() ? say(", {},", source) : "");
    }
    // Such a member may have been meant to exchange the two, and then no count is to change.
    const bool maySwap = operation_.kind == OperationKind::Other && operation_.source != 0;
    if (raised == 0 && joined > 0) {
      if (hasIt && !hadIt && !maySwap)
        story_.remedy(say("have {} raise the count, after it has set {}.", member(), counterField()));
      return say("this {} adds an owner without raising the count", noun_);
    }
    if (raised == 0 && (!hadIt || hasIt))
      return say("in this {}, a pointer gives up the counter, but no other takes it and the count stays", noun_);
    if (raised == 0) {
      if (!isThere) {
        story_.remedy("have the destructor lower the count, and delete the object if this was its last owner.");
      } else if (!maySwap) {
        remedyLetGoLast(counterField());
      }
      return say("in this {}, {} lets go of {} without lowering the count", noun_, self(),
                 isThere ? "its old object" : "the object");
    }
    if (joined == 0) {
      if (raised > 0) return say("this {} raises the count without adding an owner", noun_);
      return hasIt ? say("this {} lowers the count, but {} keeps the counter", noun_, self())
                   : say("this {} lowers the count, though no owner has gone", noun_);
    }
    if (raised == -joined) {
      story_.remedy(joined > 0 ? "raise the count there instead of lowering it: there is one more owner."
                               : "lower the count there instead of raising it: there is one owner fewer.");
    }
    return say("this {} {} the count by {} while it {} {}", noun_, raised > 0 ? "raises" : "lowers", std::abs(raised),
               joined > 0 ? "adds" : "removes", counted(std::abs(joined), "owner"));
  }

  void tellWeakMiscount() {
    const Balance change = finding_.now;
    const bool isLastOwner = operation_.type->ownership == Ownership::Shared;
    const std::string deed = isLastOwner           ? "lets go of the last share"
                             : change.holders == 0 ? "neither adds nor removes a weak pointer"
                                                   : say("{} {}", change.holders > 0 ? "adds" : "removes",
                                                         counted(std::abs(change.holders), "weak pointer"));
    story_.headline(say("this {} {}, but {}.", noun_, deed,
                        change.count == 0 ? say("leaves the weak count in {} as it was", about_)
                                          : say("{} the weak count in {} by {}", change.count > 0 ? "raises" : "lowers",
                                                about_, std::abs(change.count))));
    story_.note(finding_.origin, "The weak count started at 1 here, with no weak pointer.");
    noteTrail(
        [&](const Deed& one) {
          return one.kind == DeedKind::CountsWeak || (isLastOwner && one.kind == DeedKind::Deletes);
        },
        change.count == 0 ? ", without having changed the weak count" : "");
    if (isLastOwner) {
      story_.remedy(
          "if that 1 stands for all the owners, have the last of them take it off, and delete the block if that leaves "
          "0. If not, start the weak count at 0.");
    } else if (operation_.isCompilers()) {
      story_.remedy(say("write the {} yourself, and have it change the weak count.", noun_));
    } else if (change.holders != 0) {
      story_.remedy(say(change.holders > 0
                            ? "have {} raise the weak count."
                            : "have {} lower the weak count, and delete the block when nothing is left to use it.",
                        member()));
    }
  }

  void tellCountedAlready() {
    const std::int64_t brought = finding_.before->count;
    const bool adds = finding_.now.count > brought;
    story_.headline(say("{}: the object came with a count of {}{}.", balance(), brought,
                        adds ? say(", and this {} adds to that", noun_) : ""));
    story_.note(finding_.origin, say("Its count was set to {} here, before it had an owner.", brought));
    noteCounting();
    if (brought != 1 || finding_.now.count != 2) return;
    story_.remedy(finding_.adoptsElsewhere
                      ? say("have {} take over a new object's count of 1 without raising it, as another member of "
                            "`{}` does.",
                            member(), operation_.type->shape->name)
                      : "start the object's count at 0, since its first owner raises it.");
  }

  void tellCopiedCount() {
    const Part& count = operation_.type->count;
    const std::string field = count.field != nullptr ? code(count.field->name) : "the count";
    if (operation_.kind == OperationKind::Other && operation_.function == nullptr) {
      story_.headline(
          say("{}: this assigns another object to {}, and copies that one's count too.", balance(), object_));
      return story_.remedy(say("give the class that holds {} an `operator=` that leaves it as it is.", field));
    }
    story_.headline(say("{}: {} was made as a copy of another object, and copied that one's count of {} too.",
                        balance(), object_, finding_.before->count));
    story_.note(finding_.origin, "The count was copied here.");
    noteCounting();
    story_.remedy(say(
        "give the class that holds {} a copy constructor that starts it as for a new object, instead of copying it.",
        field));
  }

  void tellSeparateCounts() {
    story_.headline(say(
        "the count in {} says {}, but {}: each pointer has a count of its own, and this {} does not reach them all.",
        nameOfPointer(finding_.about), finding_.now.count, sharing(finding_.now.holders, object_), noun_));
    noteCounting();
    story_.remedy("keep one count on the heap, and let every copy point to it.");
  }

  void tellStaticCount() {
    const std::string count = nameOfAllocation(view_, allocationOf(finding_.counter));
    story_.headline(
        say("this {} counts {} in {}, which already counts {}: a static count is one for the whole class, so "
            "it cannot tell when one object has lost its last owner.",
            noun_, about_, count, object_));
    story_.noteDefinition(view_.run.site(view_.memory().allocationAt(finding_.counter).origin).global->span,
                          say("{} is declared here.", count));
    noteCounting();
    story_.remedy("give each object a count of its own on the heap, and let every copy point to that.");
  }

  void tellMovedCounter() {
    const Span span = view_.run.site(finding_.origin.site).span;
    const std::string_view text = view_.run.sources.text(span);
    story_.headline(say("this {} moves the pointer to {}, and leaves the count itself as it was.", noun_, counter_));
    story_.note(finding_.origin, say("`{}` changes the pointer here, not the number that it points to.", text));
    if (text.size() <= 2) return;
    const std::string_view last = text.substr(text.size() - 2);
    const bool isPostfix = last == "++" || last == "--";
    const std::string_view sign = isPostfix ? last : text.substr(0, 2);
    if (sign != "++" && sign != "--") return;
    const std::string cure = say("{}*{}", sign, text.substr(isPostfix ? 0 : 2, text.size() - 2));
    const bool isStarred = span.begin > 0 && view_.run.sources.text(span.file)[span.begin - 1] == '*';
    story_.remedy(say("write `{}`.{}", cure,
                      isStarred && isPostfix ? say(" In `*{}`, the `{}` is done to the pointer.", text, sign) : ""));
    story_.propose({say("Write `{}`", cure), {{{span.file, span.begin - (isStarred ? 1 : 0), span.end}, cure}}});
  }

  void tellRevived() {
    story_.headline(say("{} had reached 0, and this {} raises it again: when the copy ends, the deletion starts over.",
                        counter_, noun_));
    noteCounting();
    story_.remedy("do not copy a pointer that is deleting its object. Pass the raw address instead.");
  }

  // ---- The address and the counter

  void tellParted() {
    if (deletesWhatItTook()) return tellDeletedWhatItTook();
    const std::string pointer = nameOfPointer(finding_.about);
    const bool keptCounter = finding_.mistake == Mistake::KeptOldCounter;
    const Entry* entry = view_.run.catalog.find(allocationOf(finding_.counter));
    const bool isSecond = entry != nullptr && entry->object != 0 && entry->object == finding_.object;
    const std::string counter = finding_.counter == 0 ? "no counter" : isSecond ? "a counter of its own" : counter_;
    story_.headline(keptCounter
                        ? say("this {} points {} to {}, but leaves it with {}.", noun_, pointer, object_, counter)
                    : finding_.object != 0
                        ? say("this {} leaves {} with {}, but still pointing to {}.", noun_, pointer, counter, object_)
                        : say("this {} gives {} {}, but leaves its address null.", noun_, pointer, counter));
    const std::string kept = keptCounter ? counterField() : addressField();
    const DeedKind missing = keptCounter ? DeedKind::StoresCounter : DeedKind::StoresAddress;
    const auto isOnPointer = [&](const Deed& deed) { return isStore(deed) && deed.pointer.address == finding_.about; };
    const bool isStored = std::ranges::any_of(
        trail_, [&](const Deed& deed) { return isOnPointer(deed) && deed.kind == missing && deed.about != 0; });
    if (isStored) return noteTrail(isOnPointer);
    noteTrail([&](const Deed& deed) { return isOnPointer(deed) && deed.kind != missing && !isOverwritten(deed); },
              say(", and the field {} has not followed", kept));
    story_.remedy(say("where {} sets {}, set {} too: an address and its counter belong together.", member(),
                      keptCounter ? addressField() : counterField(), kept));
  }

  void tellDeletedWhatItTook() {
    const AllocationId given = allocationOf(operation_.given.target);
    story_.headline(
        say("this {} stores the address of {} before it lets go of the old object, and so deletes {} instead.", noun_,
            nameOfAllocation(view_, given), nameOfAllocation(view_, given)));
    noteTrail([&](const Deed& deed) { return deed.about == given && deed.kind != DeedKind::Counts; });
    remedyLetGoLast(addressField());
  }

  void tellNotTaken() {
    if (deletesWhatItTook()) return tellDeletedWhatItTook();
    const AllocationId kept = allocationOf(operation_.after.target);
    story_.headline(say("this {} is given {}, but leaves {} {}.", noun_, finding_.about != 0 ? about_ : "null", self(),
                        kept != 0 ? say("pointing to {}", nameOfAllocation(view_, kept)) : "null"));
    const bool isStored =
        firstDeed(DeedKind::StoresAddress, allocationOf(finding_.about)) != nullptr && finding_.about != 0;
    noteTrail([&](const Deed& deed) { return isStored && deed.kind == DeedKind::StoresAddress; },
              isStored ? "" : ", without having stored that address");
  }

  void tellLeftUnset() {
    const bool isAddress = finding_.about == operation_.self + operation_.type->target.offset;
    const std::string field = isAddress ? addressField() : counterField();
    story_.headline(say("this {} leaves the {} of {} without a value.", noun_, field, self()));
    noteTrail([](const Deed&) { return false; }, say(", without having set {}", field));
    story_.remedy(say("have {} set {}.", member(), field));
  }

  // ---- Deleting

  void remedyStartAtZero() {
    story_.remedy(
        "make the start and the test agree. Either start the count at 1, and delete when lowering it gives 0; or keep "
        "the start at 0, and delete when an owner that leaves finds it 0 already.");
  }

  void tellDeletedEarly() {
    if (deletesWhatItTook()) return tellDeletedWhatItTook();
    story_.headline(
        say("this {} deletes {}, although {}.", noun_, about_, sharing(finding_.now.holders, "it", "still ")));
    noteStartAtZero();
    noteLettingGo();
    if (finding_.origin.step != 0) return remedyStartAtZero();
    const Deed* lowering = firstDeed(DeedKind::Counts, allocationOf(finding_.counter));
    if (lowering != nullptr && lowering->to > 0 && lowering->to < lowering->from)
      story_.remedy(say("delete only when the count has reached 0. Here it was {}.", lowering->to));
  }

  void tellNotDeleted() {
    if (deletesWhatItTook()) return tellDeletedWhatItTook();
    const bool isObjectLeft = allocationOf(finding_.about) == finding_.object;
    const bool isAllLeft = isObjectLeft && finding_.victims.back() != 0;
    const bool isOfOthers = finding_.origin.step != 0;
    story_.headline(say(isOfOthers || operation_.type->ownership == Ownership::Weak
                            ? "this {} lets go of the last share, but does not delete {}."
                            : "this {} takes the count to 0, but does not delete {}.",
                        noun_, about_));
    const bool hasCounted = firstDeed(DeedKind::Counts, allocationOf(finding_.counter)) != nullptr;
    if (isAllLeft && isOfOthers) {
      noteStartAtZero();
    } else if (isAllLeft && operation_.type->home == CountHome::Apart) {
      // The start may be what is wrong.
      const Allocation& counter = view_.memory().allocationAt(finding_.counter);
      story_.note({counter.madeStep + 1, counter.madeAt}, "The count started at 1 here, with one owner.");
    }
    noteLettingGo(say(", and {} has not been deleted", about_));
    if (isAllLeft && (!hasCounted || (finding_.startsDiffer && !isOfOthers))) return;
    if (isAllLeft && isOfOthers) return remedyStartAtZero();
    const bool isStoredFirst = std::ranges::any_of(trail_, [this](const Deed& deed) {
      return deed.kind == DeedKind::StoresAddress && deed.pointer.address == operation_.self &&
             firstDeed(DeedKind::Counts, allocationOf(finding_.counter)) > &deed;
    });
    // The `delete` may be there, and have met another address.
    if (isObjectLeft && isStoredFirst && operation_.type->home == CountHome::Apart) return;
    story_.remedy(isObjectLeft ? isOfOthers ? "have the last owner delete the object, as well as the counter."
                                            : "delete the object when lowering the count gives 0."
                  : operation_.type->weakCount
                      ? "delete the control block when both of its counts are 0."
                      : "where the last owner deletes the object, delete the counter as well.");
  }

  void tellOwnedTooSoon() {
    story_.headline(
        say("this makes {} the first owner of {}, which is still being constructed. When that owner goes, the count is "
            "back at 0, and the object is deleted before its constructor has finished.",
            self(), about_));
    noteCounting();
    story_.remedy(
        "make no owner from `this` in the constructor. Do that work afterwards, once a lasting owner has the "
        "object.");
  }

  void tellOwnedTooLate() {
    story_.headline(say("this {} makes a new owner of {}, which was deleted when its count reached 0.", noun_, about_));
    noteCounting();
    story_.remedy(say("have {} make an owner only while the count is above 0.", member()));
  }

  void tellLostToItself() {
    const Deed* first = firstDeed(DeedKind::Counts, allocationOf(finding_.counter));
    const bool sharesFirst = first != nullptr && first->change() > 0;
    story_.headline(say("{} is assigned to itself and loses {}{}.", self(), about_,
                        sharesFirst ? "" : ": this assignment lets go of the object before it shares it again"));
    if (sharesFirst) noteStartAtZero();
    noteTrail([](const Deed& deed) { return !isStore(deed) || deed.about == 0; });
    if (!sharesFirst) return story_.remedy(kReleaseLast);
    if (finding_.origin.step != 0) remedyStartAtZero();
  }

  void tellReleasedTooSoon() {
    const AllocationId deleted = allocationOf(finding_.about);
    const bool holdsSide = allocationOf(operation_.source) == deleted || allocationOf(operation_.self) == deleted;
    if (holdsSide) {
      story_.headline(say("this {} lets go of the old object before {} lies in {}, which is deleted.", noun_,
                          allocationOf(operation_.source) == deleted
                              ? "it reads its right side, and that"
                              : "it has finished, and the pointer that it changes",
                          about_));
    } else {
      story_.headline(say("this {} deletes {}, and then uses it again.", noun_, about_));
      return noteLettingGo();
    }
    noteLettingGo();
    if (operation_.isAssignment()) story_.remedy(kReleaseLast);
  }

  void tellDeletedOutOfOrder() {
    const Sources& sources = view_.run.sources;
    const Span first = view_.run.site(operation_.start.site).node->span;
    const Span second = finding_.secondDeletion;
    story_.headline(say("this deletes {}, but the next `delete` still needs a pointer that lies in it.", about_));
    story_.remedy(say("swap the two lines, so that {} is deleted after what it points to.", about_));
    story_.propose({"Swap the two deletions",
                    {{first, std::string(sources.text(second))}, {second, std::string(sources.text(first))}}});
  }

  const StepView& view_;
  const Finding& finding_;
  const Operation& operation_;
  Story& story_;
  const std::vector<Deed> trail_;
  const std::string noun_;
  const std::string about_;
  const std::string object_;
  const std::string counter_;
};

}  // namespace

void tell(const StepView& view, const Finding& finding, Story& story) {
  AuditTeller(view, finding, story).tell();
  const Operation& operation = finding.operation;
  if (!finding.isOfPointer() || operation.isCompilers()) return;
  // The member may have meant to set the field, and set a variable of that name.
  const Hop fields[] = {{.place = operation.self + operation.type->target.offset},
                        {.place = operation.self + operation.type->counter.offset}};
  for (const Hop& field : fields) {
    if (tellIdle(story, {.stale = {&field, 1}}, story.history().endOfStep(finding.step))) return;
  }
}

}  // namespace playground::narration
