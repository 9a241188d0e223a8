#include "analysis/highlights.h"

#include <algorithm>

#include "analysis/standing.h"
#include "source/sorting.h"

namespace playground::analysis {
namespace {

constexpr std::size_t kMostShifts = 3;
constexpr StepNumber kMostStepsRanked = 200;

enum class Rank : std::uint8_t { OfNull, Minor, Major };

class HighlightFinder {
 public:
  HighlightFinder(const StepView& start, const StepView& end) : run_(end.run), start_(start), end_(end) {}

  Highlights find() {
    followEntries();
    rankSteps();
    return std::move(found_);
  }

 private:
  [[nodiscard]] bool isWithin(StepNumber step) const { return start_.step() < step && step <= end_.step(); }

  void followEntries() {
    std::vector<OwnershipShift> unchanged;
    // By counter, and then by step.
    std::vector<const CountChange*> changes = run_.ledger.countChangesBetween(start_.step(), end_.step());
    sortBy(changes, &CountChange::counter);
    auto change = changes.begin();
    for (const Entry& entry : run_.catalog.entries()) {
      if (entry.first > end_.step()) break;
      const auto first = change;
      while (change != changes.end() && (*change)->counter == entry.id) ++change;
      if (entry.isRuntime) continue;
      if (entry.hasObject() && isWithin(entry.ended) && run_.allocation(entry.id).isHeap()) {
        found_.deleted.push_back(&entry);
        if (entry.ended > found_.deleted[0]->ended) std::swap(found_.deleted[0], found_.deleted.back());
      } else if (first != change) {
        followCount(entry, *change[-1], change - first == 1, unchanged);
      } else if (entry.hasObject() && entry.counter == 0 && isWithin(entry.first) && unchanged.size() < kMostShifts) {
        unchanged.push_back({entry.id});
      }
    }
    for (OwnershipShift& shift : unchanged) {
      if (found_.shifts.size() == kMostShifts) break;
      shift.newOwners = newOwnersOf(shift.object);
      // A vector that grows moves all of its pointers, and none of them is new to the student.
      std::erase_if(shift.newOwners, [&](const Holder& owner) {
        return shift.from && end_.memory().allocationAt(owner.address).kind == AllocationKind::Buffer;
      });
      if (!shift.newOwners.empty()) found_.shifts.push_back(shift);
    }
  }

  void followCount(const Entry& counter, const CountChange& last, bool isOnly, std::vector<OwnershipShift>& unchanged) {
    const Entry* object = run_.catalog.find(counter.object);
    if (!end_.memory().isLive(makePointer(counter.object)) || (object != nullptr && object->ended <= end_.step()))
      return;
    OwnershipShift shift{
        .object = counter.object,
        .from = readCount(start_.memory(), makePointer(counter.id) + counter.countedAt, *run_.catalog.countIn(counter)),
        .to = last.count};
    if (shift.from == shift.to) {
      if (!found_.steady) found_.steady = shift;
      if (unchanged.size() < kMostShifts) unchanged.push_back(shift);
      return;
    }
    if (found_.shifts.size() == kMostShifts) {
      ++found_.moreCounts;
      return;
    }
    shift.newOwners = newOwnersOf(counter.object);
    // The step names the pointer at work, which may have handed its share on. A student's first count names none.
    const bool namesOwner = shift.newOwners.size() == 1 && shift.newOwners[0].address == last.by.address &&
                            (shift.from || !last.by.type->isHomeMade);
    const bool namesLeaver = shift.newOwners.empty() && (!shift.from || *shift.from > last.count);
    if (isOnly && (namesOwner || namesLeaver)) shift.onlyStep = last.step;
    found_.shifts.push_back(shift);
  }

  [[nodiscard]] std::vector<Holder> newOwnersOf(AllocationId object) const {
    std::vector<Holder> owners = run_.ledger.holdersAt(object, end_.step(), start_.step() + 1);
    std::erase_if(owners, [&](const Holder& holder) {
      return !holder.isOwner() || objectOf(end_, holder) != object || isInDestructor(end_, holder);
    });
    return owners;
  }

  void rankSteps() {
    bool isOfTemporary = true;
    for (StepNumber step = end_.step(); isWithin(step) && end_.step() - step < kMostStepsRanked; --step) {
      const Rank rank = rankOf(step);
      if (rank == Rank::Major) {
        found_.major = step;
        return;
      }
      if (rank == Rank::Minor && found_.minor == 0) found_.minor = step;
      const CountChange* change = rank == Rank::OfNull && isOfTemporary ? run_.ledger.countChangeAt(step) : nullptr;
      if (change == nullptr || !change->by) continue;
      const ir::Local* local = run_.site(run_.allocation(allocationOf(change->by.address)).origin).local;
      isOfTemporary = local != nullptr && local->name.empty();
      if (found_.ofNull == 0 || !isOfTemporary) found_.ofNull = step;
    }
  }

  [[nodiscard]] Rank rankOf(StepNumber step) const {
    const Event event = subjectOf(run_.recording, step);
    const ir::Function* function = run_.site(event.origin).function;
    const Entry* entry = run_.catalog.find(allocationOf(event.address));
    if (entry != nullptr && entry->kind == EntryKind::Counter && entry->object == 0) return Rank::OfNull;
    if (run_.timeline.entranceAt(step) || run_.ledger.countChangeAt(step) != nullptr) return Rank::Minor;
    bool isMajor = true;
    if (event.kind == EventKind::Call || event.kind == EventKind::Return) {
      // Of the library's calls, only a container's does more than hand pointers on.
      const bool isUsers = function->origin == ir::Origin::User && run_.pointers.find(function->owner) == nullptr;
      const ir::Shape* owner = function->owner;
      isMajor = isUsers || (owner != nullptr && isContainer(*owner) && !isConstructor(*function) &&
                            function->kind != ir::FunctionKind::Destructor);
    } else if (isWrite(event.kind)) {
      // Filling in a new object is a part of making it.
      isMajor = event.kind != EventKind::Count && end_.memory().isLive(event.address) &&
                (entry == nullptr || !isWithin(entry->first));
    } else if (event.kind == EventKind::Allocate || event.kind == EventKind::Free || event.kind == EventKind::Destroy) {
      isMajor = false;
    }
    return isMajor ? Rank::Major : Rank::Minor;
  }

  const Analysis& run_;
  const StepView& start_;
  const StepView& end_;
  Highlights found_;
};

}  // namespace

Highlights highlightsOf(const StepView& start, const StepView& end) { return HighlightFinder(start, end).find(); }

}  // namespace playground::analysis
