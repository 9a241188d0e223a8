#include "narration/leak_stories.h"

#include "blame/inverse_links.h"
#include "blame/loss.h"
#include "narration/cause_stories.h"

namespace playground::narration {
namespace {

using blame::LostHold;
using blame::Parting;

class LossTeller {
 public:
  LossTeller(const LeakGroup& group, Story& story)
      : story_(story),
        history_(story.history()),
        run_(history_.run),
        first_(*group.first),
        hasFollowers_(!group.held.empty()),
        loss_(lossOf(history_, group)) {}

  [[nodiscard]] bool isPointedTo() const { return loss_.isPointedTo; }

  void tell() {
    story_.noteCreation(first_.object);
    const Position lost = history_.endOfStep(first_.lost.step);
    if (tellIdle(story_, {.lost = first_.object}, history_.endOfOperation(lost - 1) + 1)) return;
    if (!loss_.last) return story_.note(first_.lost, "Its address was not kept.");
    if (run_.aftermath.hasOpenCalls)
      story_.advise("The program ended by `exit`, which does not destroy local variables.");

    const LostHold& last = *loss_.last;
    if (loss_.cut) noteParting(*loss_.cut);
    if (loss_.link && loss_.link->place != last.place) noteParting(*loss_.link);
    if (!loss_.link || loss_.link->place == last.place || loss_.link->parting != Parting::HolderEnded) noteHold(last);
    noteParting(last);
    if (story_.isExplained() || tellSkippedOwner(last) || tellReturned()) return;
    for (const std::optional<LostHold>& link : {loss_.cut, loss_.link}) {
      if (link && !link->isBypass && tellBrokenInverse(story_, link->object, link->endedAt)) return;
    }
    const bool isCounted =
        run_.catalog.find(first_.object)->counter != 0 || run_.catalog.find(first_.object)->hasCounter();
    const bool isDoneElsewhere = tellHandling(last);
    if (!isCounted && !loss_.cut && !isDoneElsewhere) advise(last);
    const LostHold& link = loss_.link ? *loss_.link : last;
    if (link.parting == Parting::Overwritten) noteWayToLink(link);
    if (link.parting != Parting::ScopeEnd && link.destructor == nullptr)
      noteGuard(story_, guardOf(history_, link.endedAt));
    const blame::Call* destructor = link.destructor != nullptr ? link.destructor : history_.authorOf(link.endedAt).call;
    if (destructor->isUsers() && destructor->is(ir::FunctionKind::Destructor) && !story_.hasRemedy())
      noteLastTest(story_, *destructor, link.destructor != nullptr ? kNever : link.endedAt);
  }

 private:
  std::string nameOf(const LostHold& hold) { return story_.nameAt(hold.place, hold.set.at); }
  std::string objectOf(const LostHold& hold) {
    return hold.object == first_.object ? "it" : nameOfAllocation(story_.view(), hold.object);
  }
  std::string holderOf(const LostHold& hold) { return nameOfPlace(story_.view(), hold.holder, hold.holderType); }

  [[nodiscard]] const char* wayToFree() const {
    const AllocationKind kind = run_.allocation(first_.object).kind;
    return kind == AllocationKind::NewArray ? "`delete[]`" : kind == AllocationKind::Malloc ? "`free`" : "`delete`";
  }
  [[nodiscard]] bool isNode() const {
    const ir::Shape* shape = run_.catalog.objectIn(first_.object).shape;
    return shape != nullptr && !blame::linksOf(run_, *shape).empty();
  }

  void noteHold(const LostHold& hold) {
    const Trail trail = trailOfPlace(history_, hold.place, ir::Scalar::Pointer, hold.set.at + 1);
    noteCopies(story_, trail, trail.hops[0], objectOf(hold));
  }

  void noteParting(const LostHold& hold) {
    const std::string name = nameOf(hold);
    const bool isLast = hold.place == loss_.last->place && hold.endedAt == loss_.last->endedAt;
    const bool isLinkedWithin = hold.object != first_.object || loss_.isPointedTo;
    const std::string which = say(!isLast          ? "{}, which pointed to {},"
                                  : isLinkedWithin ? "{}, the last pointer to {} that was in reach,"
                                                   : "{}, the last pointer to {},",
                                  name, objectOf(hold));
    if (hold.parting == Parting::Overwritten) {
      story_.note(hold.ended, say("{} was set to {} here.", which, nameOfTarget(story_.view(), hold.replacement)));
      if (isLast) noteCalls(story_, hold.endedAt);
    } else if (hold.parting == Parting::Removed) {
      story_.note(hold.ended,
                  say("{} was removed here. A container does not delete what its pointers lead to.", which));
    } else if (hold.parting == Parting::NeverFinished) {
      story_.note(hold.ended, say("{} ended here, as a part of an object whose constructor never finished.", which));
    } else if (hold.parting == Parting::ScopeEnd || hold.holderType == nullptr) {
      story_.noteEnd(hold.ended, which + " ended");
    } else {
      story_.noteEnd(hold.ended, which + " ended", ", with " + holderOf(hold));
    }
    if (hold.destructor != nullptr) {
      story_.noteAside(momentOfEntry(history_, *hold.destructor),
                       say(hold.freedOthers ? "`{}` ran, and freed others of its type, but not this one."
                                            : "`{}` ran, but did not free it.",
                           hold.destructor->function->identifier));
    } else if (isLast && hold.parting == Parting::HolderEnded) {
      noteCalls(story_, hold.endedAt);
    }
  }

  // Returns whether the program has a place of its own for freeing it, or may have, so that advice could mislead.
  bool tellHandling(const LostHold& last) {
    const blame::Call& loser = *history_.authorOf(last.endedAt).call;
    if (!loss_.handling) {
      if (loser.isUsers() && !loser.function->isMain && last.destructor == nullptr && !last.isVariable)
        story_.note(momentOfEntry(history_, loser), say("{} did not free it first.", nameOfCall(story_, loser)));
      return false;
    }
    const auto [call, at, skippedDelete] = *loss_.handling;
    if (skippedDelete != nullptr) {
      story_.noteSkipped(skippedDelete->span, std::min(call->end, last.endedAt),
                         "This line would have freed it, but did not run for it.");
      noteLastTest(story_, *call, last.endedAt);
      return true;
    }
    if (call == last.destructor || (call == &loser && last.isVariable)) return false;
    const bool isAtLoss =
        call == &loser && statementAt(history_, {call, at + 1}) == statementAt(history_, {call, last.endedAt});
    story_.note(
        isAtLoss ? momentOfEntry(history_, *call) : history_.momentOf(at),
        say("{} had a pointer to it{}, and did not free it.", nameOfCall(story_, *call), isAtLoss ? "" : " here"));
    const bool isHelper = last.destructor != nullptr && last.destructor->wasOpenAt(at);
    return isHelper || (call != &loser && last.parting == Parting::Overwritten && !last.isBypass);
  }

  // For a node that was cut off, the pointer through which that was done may itself have been left behind.
  void noteWayToLink(const LostHold& link) {
    const Trail way = trailOfAccess(history_, link.endedAt, allocationOf(link.place));
    if (link.isBypass || !isNode() || way.hops.empty() || !isNamed(run_, way.hops[0]) ||
        way.hops[0].kind != HopKind::Stored)
      return;
    const Hop& hop = way.hops[0];
    story_.noteAt(hop.at, say("{} came to point to {} here.", story_.nameAt(hop.place, hop.at),
                              nameOfAllocation(story_.view(), allocationOf(link.place))));
  }

  // It was the caller's to free.
  bool tellReturned() {
    if (loss_.returner == nullptr) return false;
    const blame::Call& call = *loss_.returner;
    const std::string name = nameOfCall(story_, call);
    story_.note({history_.momentOf(call.end).step, call.site},
                say("{} returned it to this line, which did not keep its address.", name));
    story_.remedy(
        call.function->result->kind == ir::ShapeKind::Reference
            ? say("have {} return the object by value, and make it without `new`.", name)
            : say("keep what {} returns: link it in, or use {} on it when it is no longer needed.", name, wayToFree()));
    return true;
  }

  // An exception or an early exit came between `new` and what would have freed it.
  bool tellSkippedOwner(const LostHold& last) {
    const bool isUnfinished = last.parting == Parting::NeverFinished;
    if (!isUnfinished && loss_.skippedDelete == nullptr) return false;
    if (loss_.thrown) {
      story_.noteAt(*loss_.thrown, isUnfinished ? say("An exception was thrown here, while the constructor of `{}` was "
                                                      "running. The destructor runs only for a finished object.",
                                                      last.holderType->name)
                                                : "An exception was thrown here.");
    }
    if (!isUnfinished)
      story_.noteDefinition(loss_.skippedDelete->span, "This line would have freed it, but was not reached.");
    const AllocationKind kind = run_.allocation(first_.object).kind;
    const char* owner = kind == AllocationKind::Malloc ? ""
                        : kind == AllocationKind::NewArray
                            ? "use a `vector`, which frees its elements on every way out; or "
                            : "hold it in a `unique_ptr`, which frees it on every way out; or ";
    story_.remedy(say(loss_.thrown ? "{}catch the exception, use {} on it, and throw again."
                                   : "{}use {} on it before this way out too.",
                      owner, wayToFree()));
    return true;
  }

  void advise(const LostHold& last) {
    const std::string name = nameOf(last);
    const bool wasCutOff =
        loss_.link && isNode() && !loss_.link->isBypass && loss_.link->parting == Parting::Overwritten;
    if (wasCutOff || last.object != first_.object || run_.pointers.around(last.place)) return;
    if (last.parting == Parting::HolderEnded && last.holderType != nullptr) return adviseOnHolder(last);
    if (last.destructor != nullptr) return;
    if (loss_.link && loss_.link->parting == Parting::HolderEnded && last.isVariable) return;
    if (last.parting == Parting::Overwritten && last.isBypass) {
      story_.remedy(
          say("if it is meant to go, keep its address, and use {} on it once it is unlinked. If it is meant to stay, "
              "something must go on pointing to it.",
              wayToFree()));
    } else {
      const char* when = last.parting == Parting::Overwritten ? "is changed"
                         : last.parting == Parting::Removed   ? "is removed"
                                                              : "ends";
      story_.remedy(say("use {} on it{} before {} {}, or store its address elsewhere if it is still needed.",
                        wayToFree(), hasFollowers_ ? ", and free what it leads to," : "", name, when));
    }
  }

  void adviseOnHolder(const LostHold& last) {
    const std::string& type = last.holderType->name;
    if (last.destructor != nullptr) {
      if (!last.freedOthers && !isNode())
        story_.remedy(say("if {} owns it, have `{}` use {} on it.", oneOf(type), last.destructor->function->identifier,
                          wayToFree()));
    } else if (const ir::Function* written = last.holderType->destructor;
               written != nullptr && written->origin == ir::Origin::User) {
      story_.remedy(
          say("see that `{}` runs before {} is freed. Here it did not.", written->identifier, holderOf(last)));
    } else if (run_.allocation(allocationOf(last.holder)).isHeap()) {
      // It may be the way back along a list, which owns nothing.
      if (isNode() && loss_.isPointedTo) return;
      story_.remedy(
          say("freeing {} does not free what it points to. First free what {} leads to, or link that from elsewhere if "
              "it should stay.",
              holderOf(last), nameOf(last)));
    } else {
      story_.noteDefinition(last.holderType->span, say("`{}` has no destructor written by hand.", type));
      story_.remedy(say("use {} on it before {} ends. If {} owns what it points to, that is a job for its destructor.",
                        wayToFree(), holderOf(last), oneOf(type)));
    }
  }

  Story& story_;
  const History& history_;
  const Analysis& run_;
  const Leak& first_;
  bool hasFollowers_;
  blame::Loss loss_;
};

}  // namespace

void tellLoss(const LeakGroup& group, std::string_view names, std::string_view rest, Story& story) {
  LossTeller teller(group, story);
  const bool isOne = group.objects.size() == 1;
  story.headline(say(teller.isPointedTo() ? "{} {} never freed, and no variable leads to {} any more.{}"
                                          : "{} {} never freed, and nothing points to {} any more.{}",
                     names, isOne ? "is" : "are", isOne ? "it" : "them", rest));
  teller.tell();
}

}  // namespace playground::narration
