// A read of what was never set.
#include "blame/bounds.h"
#include "blame/misuse.h"
#include "blame/unset.h"
#include "narration/access_stories.h"
#include "narration/cause_stories.h"
#include "narration/stream_sentences.h"

namespace playground::narration {

namespace {

// How the program came to look there, for when that may be the mistake.
void noteWayThere(Story& story, AllocationId id) {
  const History& history = story.history();
  const Trail trail = trailOfAccess(history, history.end(), id);
  const auto link = std::ranges::find_if(trail.hops, [&](const Hop& hop) {
    return isNamed(history.run, hop) && !blame::isPlainVariable(history.run, hop.place);
  });
  const ir::Node* index = blame::indexOfFault(history);
  if (link != trail.hops.end() && index == nullptr) noteCopies(story, trail, *link, nameOfAllocation(story.view(), id));
  noteIngredients(story, index, history.end());
  noteGuard(story, guardOfIndex(history, index));
  if (index == nullptr) tellBrokenInverse(story, id, history.end());
}

void tellUnsetField(Story& story, Pointer address, const ir::Field& field) {
  const History& history = story.history();
  const blame::Call* constructor = blame::constructorOf(history, address);
  const bool isRaw =
      constructor == nullptr && history.run.allocation(allocationOf(address)).kind == AllocationKind::Malloc;
  if (isRaw) story.advise("`malloc` only gives memory. It runs no constructor, and sets no field.");
  if (!field.span.isUser()) return story.remedy(isRaw ? "make the object with `new`, and free it with `delete`." : "");
  if (constructor == nullptr || !constructor->isUsers()) {
    if (!isRaw)
      story.noteDefinition(field.span, say("`{}` has no first value, and no constructor gave it one.", field.name));
    if (blame::isOddOneOut(history, address)) return noteWayThere(story, allocationOf(address));
    if (isRaw) return story.remedy(say("set `{}` after the `malloc`, before it is read.", field.name));
    return story.remedy(say("set `{}` before it is read, or give it a first value in its declaration.", field.name));
  }
  const bool isRunning = constructor->end == kNever;
  story.note(
      momentOfEntry(history, *constructor),
      say(isRunning ? "This constructor had not yet set `{}`." : "This constructor did not set `{}`.", field.name));
  story.noteDefinition(field.span, "Nor does its declaration give it a value.");
  const auto isThatBase = [&](const ir::Field& part) { return part.isVirtual && part.shape == constructor->owner(); };
  if (const ir::Shape* whole = constructor->caller->function != nullptr ? constructor->caller->owner() : nullptr;
      whole != nullptr && std::ranges::any_of(whole->fields, isThatBase)) {
    story.advise(
        say("`{}` is a virtual base, so the constructor of `{}` builds it. Its initialisers in the classes between are "
            "skipped.",
            constructor->owner()->name, whole->name));
  }
  if (const blame::Call* helper = blame::helperOf(history, *constructor))
    story.noteAside(momentOfEntry(history, *helper), say("Nor did {}, which it called.", nameOfCall(story, *helper)));
  if (!isRunning && blame::isOddOneOut(history, address)) noteWayThere(story, allocationOf(address));
  if (story.hasRemedy()) return;
  const ir::Node* statement = statementAt(history, history.authorOf(history.end()));
  const bool isInList =
      statement != nullptr && !statement->operands.empty() && statement->operands[0]->op == ir::Op::Initialize;
  story.remedy(say(!isRunning ? "give `{}` a value in that constructor, or in its declaration."
                   : isInList ? "set `{}` before it is used. Members are initialised in the order of their "
                                "declarations, whatever the order of the list."
                              : "set `{}` before the constructor uses it.",
                   field.name));
}

void tellUnsetVariable(Story& story, Pointer address, std::string_view name) {
  if (tellOutParameter(story, address)) return;
  const History& history = story.history();
  const AllocationId id = allocationOf(address);
  const Position made = history.endOfStep(history.run.allocation(id).madeStep);
  if (const blame::Call* borrower = blame::lastBorrower(history, id, made)) {
    story.note(momentOfEntry(history, *borrower),
               say("{} was given its address, and did not set it.", nameOfCall(story, *borrower)));
    noteLastTest(story, *borrower);
  }
  story.remedy(say("give {} a value on every way to this line.", name));
}

// The initialiser of one global has used another, whose turn has not come.
bool tellEarlyGlobal(const StepView& view, Pointer address, Story& story) {
  const Allocation& home = view.run.allocation(allocationOf(address));
  const Site& first = view.run.site(home.origin);
  if (home.kind != AllocationKind::Global || !first.global->hasConstructor ||
      first.operation->op == ir::Op::DeclareStatic)
    return false;
  const History& history = story.history();
  const std::optional<Position> write = history.lastWrite(address, history.end());
  if (write && history.at(*write).kind != EventKind::Allocate) return false;
  story.headline(say("`{}` is used before its constructor has run.", first.global->name));
  story.noteDefinition(first.global->span, "It is constructed here, but only later.");
  story.advise(
      "Globals are constructed before `main`: from the top of each file down, and the files in no fixed order.");
  story.remedy(
      say("make `{}` a `static` variable inside a function that returns a reference to it. It is then constructed at "
          "its first use.",
          first.global->name));
  return true;
}

}  // namespace

void tellUninitializedRead(const StepView& view, const Fault& fault, Story& story) {
  const History& history = story.history();
  const AllocationId id = allocationOf(fault.address);
  const std::string name = nameOfPlace(view, fault.address);
  if (tellEarlyGlobal(view, fault.address, story)) return;
  story.headline(say("{} is read before it has been given a value.", name));
  if (tellSelfInitialization(story, fault.address)) return;
  story.noteCreation(id);
  story.noteHere(say("Then this tried to read {}.", name));
  if (tellFailedRead(story, fault.address)) return;
  const Hop unset{.place = fault.address};
  const std::optional<Position> made = history.last(EventKind::Allocate, id);
  if ((made && tellSelfAssignment(story, *made)) || tellIdle(story, {.stale = {&unset, 1}}, history.end())) return;

  const Allocation& home = view.run.allocation(id);
  if (home.shape == nullptr) return;
  const Part part = pathTo(*home.shape, offsetOf(fault.address)).back();
  if (const std::optional<Position> copied = history.lastWrite(fault.address, history.end())) {
    story.noteAt(*copied, "This copied it from something that had no value either.");
    if (blame::indexOfFault(history) != nullptr) noteWayThere(story, id);
  } else if (part.field != nullptr) {
    tellUnsetField(story, fault.address, *part.field);
  } else if (isArray(home) || part.shape != home.shape) {
    if (const std::optional<Position> write = history.last(EventKind::Write, id)) {
      story.noteAt(*write,
                   say("The latest change to {} was here. Nothing had set {}.", nameOfAllocation(view, id), name));
    }
    noteWayThere(story, id);
    tellEarlierLoss(story, part.shape->target);
  } else {
    tellUnsetVariable(story, fault.address, name);
  }
}

}  // namespace playground::narration
