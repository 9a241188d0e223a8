// An access outside an array or a block.
#include "blame/bounds.h"
#include "narration/access_stories.h"
#include "narration/cause_stories.h"
#include "narration/container_stories.h"

namespace playground::narration {
namespace {

// The array that was left, and where.
struct Overrun {
  std::string array;
  std::int64_t index = 0;
  std::int64_t length = 0;
  bool isIndexed = true;  // rather than a single object, or a stretch of bytes that begins inside it
};

Overrun overrunOf(const StepView& view, const Fault& fault) {
  const Allocation& block = view.memory().allocationAt(fault.address);
  const ir::Shape* element = block.shape;
  Overrun overrun{nameOfAllocation(view, allocationOf(fault.address)), fault.number, fault.size};
  if (fault.kind == FaultKind::IndexOutOfBounds) {
    for (const Part& part : element == nullptr ? std::vector<Part>{} : pathTo(*element, offsetOf(fault.address))) {
      if (part.shape->target == fault.shape) overrun.array = nameOfPlace(view, fault.address, part.shape);
    }
    return overrun;
  }
  if (element != nullptr && element->kind == ir::ShapeKind::Array && block.count() == 1) element = element->target;
  const std::int64_t size = element != nullptr ? std::max(element->size, 1U) : 1;
  const std::int64_t offset = offsetOf(fault.address);
  overrun.length = block.size / size;
  overrun.index = offset < 0 ? (offset - size + 1) / size : offset / size;
  const bool isSingle = block.size <= size && element == block.shape && block.kind != AllocationKind::NewArray &&
                        block.kind != AllocationKind::Buffer;
  overrun.isIndexed = !isSingle && (overrun.index < 0 || overrun.index >= overrun.length);
  return overrun;
}

bool tellSizeMistake(Story& story, const Fault& fault) {
  const Allocation& block = story.view().memory().allocationAt(fault.address);
  const Moment made{block.madeStep + 1, block.madeAt};
  const Span span = story.view().run.site(block.madeAt).span;
  const std::string bytes = counted(block.size, "byte");
  switch (sizeMistakeOf(story.history(), fault)) {
    case blame::SizeMistake::None:
      return false;
    case blame::SizeMistake::WrongUnit:
      story.note(made, say(block.size < block.shape->size
                               ? "This asked for {}, but {} takes {}."
                               : "`malloc` counts bytes, not elements. This asked for {}, and {} takes {}.",
                           bytes, oneOf(block.shape->name), block.shape->size));
      story.remedy(say("ask for `sizeof({})` bytes for each element.", block.shape->name));
      story.propose(
          {say("Ask for `sizeof({})`", block.shape->name), blame::sizeFor(story.sources(), span, block.shape->name)});
      break;
    case blame::SizeMistake::NoTerminator:
      story.note(made, say("This made room for {}. The text fills that, and its closing zero needs one more.",
                           counted(block.size, "character")));
      story.remedy("make it one longer than the text.");
      if (block.isHeap()) story.propose({"Make room for the closing zero", blame::oneMore(story.sources(), span)});
      break;
    case blame::SizeMistake::TextTooLong:
      story.note(made, say("This made room for {}. The text needs {}, with its closing zero.",
                           counted(block.size, "character"), offsetOf(fault.address) + fault.size));
      story.remedy("make it that long at least, or use a `string`, which grows.");
      break;
    case blame::SizeMistake::OneForMany:
      story.note(made, say("This made a single `{}`. The number in round brackets is its value, not a length.",
                           block.shape->name));
      story.remedy("put the length in square brackets, and free the array with `delete[]`.");
      story.propose({"Make an array", blame::makeArray(story.sources(), span)});
      break;
  }
  return true;
}

// Where the size, the pointer and the index came from.
void tellHistoryOfOverrun(Story& story, const Fault& fault, const Overrun& overrun) {
  const History& history = story.history();
  const AllocationId id = allocationOf(fault.address);
  const ir::Node* index = indexOfFault(history);
  const Trail trail = trailOfAccess(history, history.end(), id);
  const ir::Node* size = sizeExpressionOf(history, id);
  const Position made = history.last(EventKind::Allocate, id).value_or(0);
  const std::vector<Hop> sizes = noteIngredients(story, size, made);
  story.noteCreation(id);
  const std::vector<Hop> indices = noteIngredients(story, index, history.end());
  if (tellIdle(story, {.stale = trail.hops}, history.end())) return;
  for (const Hop& number : sizes) {
    if (tellIdle(story, {.stale = {&number, 1}}, made)) return;
  }
  for (const Hop& number : indices) {
    if (tellIdle(story, {.stale = {&number, 1}}, history.end())) return;
  }

  const Hop pointer = trail.hops.empty() ? Hop{} : trail.hops[0];
  const ir::Node* change = isNamed(history.run, pointer) ? history.originAt(pointer.at).operation : nullptr;
  if (change != nullptr && change->op == ir::Op::Update)
    story.noteAt(pointer.at, say("This moved the pointer {}.", story.nameAt(pointer.place, pointer.at)));
  const std::optional<Position> write = history.last(EventKind::Write, id);
  if (write && blame::readsUnendedText(history, fault))
    story.noteAt(*write, "This was the latest change to it. It holds no closing zero, which is how a text ends.");

  const std::optional<blame::Guard> guard = guardOfIndex(history, index);
  noteGuard(story, guard);
  if (guard && overrun.index == overrun.length && blame::admitsLength(history, *guard, overrun.length)) {
    story.remedy(
        say("the last element is number {}. To stop there, test with `<` rather than `<=`.", overrun.length - 1));
  }
}

}  // namespace

void tellOutOfBounds(const StepView& view, const Fault& fault, Story& story) {
  const AllocationId id = allocationOf(fault.address);
  const Allocation& block = view.run.allocation(id);
  const bool isPastStorage =
      fault.kind == FaultKind::OutOfBounds && block.kind == AllocationKind::Buffer && offsetOf(fault.address) >= 0;
  if (isPastStorage) return tellPastTheEnd(view, fault, story);
  const Overrun overrun = overrunOf(view, fault);
  story.headline(overrun.isIndexed ? say("Index {} is outside {}, which has room for {}.", overrun.index, overrun.array,
                                         counted(overrun.length, "element"))
                                   : say("This tries to {} outside {}, which has {}.",
                                         fault.access == Access::Write ? "write" : "read", overrun.array,
                                         counted(block.size, "byte")));

  if (!tellSizeMistake(story, fault)) tellHistoryOfOverrun(story, fault, overrun);
  story.noteHere(overrun.isIndexed ? say("This asked for element {}.", overrun.index) : "This went outside it.");
}

}  // namespace playground::narration
