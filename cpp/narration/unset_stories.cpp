// A read of what was never set.
#include "blame/bounds.h"
#include "narration/access_stories.h"
#include "narration/cause_stories.h"

namespace playground::narration {

void tellUninitializedRead(const StepView& view, const Fault& fault, Story& story) {
  const History& history = story.history();
  const AllocationId id = allocationOf(fault.address);
  const std::string name = nameOfPlace(view, fault.address);
  story.headline(say("{} is read before it has been given a value.", name));
  if (tellSelfInitialization(story, fault.address)) return;
  story.noteCreation(id);
  story.noteHere("Then this tried to read it.");
  const Hop unset{.place = fault.address};
  const std::optional<Position> made = history.last(EventKind::Allocate, id);
  if ((made && tellSelfAssignment(story, *made)) || tellIdle(story, {.stale = {&unset, 1}}, history.end())) return;

  const Allocation& home = view.run.allocation(id);
  if (home.shape == nullptr) return;
  const Part part = pathTo(*home.shape, offsetOf(fault.address)).back();
  if (const std::optional<Position> copied = history.lastWrite(fault.address, history.end())) {
    story.noteAt(*copied, "This copied it from something that had no value either.");
  } else if (part.field != nullptr) {
    const blame::Call* constructor = blame::constructorOf(history, fault.address);
    const Name field = part.field->name;
    if (constructor == nullptr || !constructor->isUsers()) {
      story.noteDefinition(part.field->span, say("`{}` has no first value, and no constructor gave it one.", field));
      return story.remedy(say("set `{}` before it is read, or give it a first value in its declaration.", field));
    }
    const bool isRunning = constructor->end == kNever;
    story.note(momentOfEntry(history, *constructor),
               say(isRunning ? "This constructor had not yet set `{}`." : "This constructor did not set `{}`.", field));
    story.noteDefinition(part.field->span, "Nor does its declaration give it a value.");
    const ir::Node* statement = statementAt(history, history.authorOf(history.end()));
    const bool isInList =
        statement != nullptr && !statement->operands.empty() && statement->operands[0]->op == ir::Op::Initialize;
    story.remedy(say(!isRunning ? "give `{}` a value in that constructor, or in its declaration."
                     : isInList ? "set `{}` before it is used. Members are initialised in the order of their "
                                  "declarations, whatever the order of the list."
                                : "set `{}` before the constructor uses it.",
                     field));
  } else if (isArray(home) || part.shape != home.shape) {
    if (const std::optional<Position> write = history.last(EventKind::Write, id)) {
      story.noteAt(*write,
                   say("The latest change to {} was here. Nothing had set {}.", nameOfAllocation(view, id), name));
    }
    noteIngredients(story, blame::indexOfFault(history), history.end());
    noteGuard(story, guardOf(history, history.end()));
  } else {
    story.remedy(say("give {} a value before this line.", name));
  }
}

}  // namespace playground::narration
