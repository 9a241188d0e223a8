#include "narration/limit_stories.h"

#include "narration/stream_sentences.h"
#include "source/limits.h"

namespace playground::narration {
namespace {

void tellCallLimit(const StepView& view, const Fault& fault, Story& story) {
  const std::vector<Frame>& frames = view.memory().frames();
  const Frame* latest = &frames.back();
  while (latest->depth > 0 && !belongsToUser(latest->function)) --latest;
  const ir::Function& repeated =
      belongsToUser(fault.function) || latest->depth == 0 ? *fault.function : *latest->function;
  story.headline(say("The playground stopped at its own limit of {}, in `{}`. The program may be right.",
                     nameOfLimit(fault), repeated.name));
  story.advise(
      "A real stack holds several times as many calls. A recursion that never ends, or goes much deeper, overflows "
      "that too.");
  const bool isCascade = repeated.kind == ir::FunctionKind::Destructor && !view.run.pointers.find(repeated.owner);
  if (isCascade || currentAction(view)) {
    story.remedy(
        "each deletion waits for the one that it causes, so a long list is a deep recursion. Let "
        "go of the nodes one at a time, in a loop.");
  } else {
    story.remedy(
        "check that the recursion reaches a case that stops it. If it does, try a smaller input here, or "
        "turn it into a loop.");
  }
}

std::string sizeInWords(std::uint64_t bytes) {
  const std::uint64_t tenths = bytes * 10 / kMebibyte;
  return bytes < kMebibyte ? counted(static_cast<std::int64_t>(bytes), "byte")
                           : say("{}.{} MiB", tenths / 10, tenths % 10);
}

}  // namespace

std::string nameOfLimit(const Fault& limit) {
  constexpr std::int64_t kMegabyte = 1'000'000;
  switch (limit.kind) {
    case FaultKind::StackOverflow:
      return counted(limit.number, "nested call");
    case FaultKind::StepLimit:
      return counted(limit.number, "step");
    case FaultKind::WorkLimit:
      return counted(limit.number, "operation") + " inside the library";
    case FaultKind::RecordingLimit:
      return say("{} MB of recorded history", limit.number / kMegabyte);
    default:
      return say("{} MiB of {}", limit.number / kMebibyte, limit.kind == FaultKind::MemoryLimit ? "memory" : "output");
  }
}

void tellLimit(const StepView& view, const Fault& fault, Story& story) {
  if (tellEndlessFailedReads(story)) return;
  if (fault.kind == FaultKind::StackOverflow) return tellCallLimit(view, fault, story);
  story.headline(say("The playground stopped at its own limit of {}. The program may be right.", nameOfLimit(fault)));
  if (fault.kind == FaultKind::WorkLimit || fault.kind == FaultKind::RecordingLimit) {
    story.advise(
        "Every change to memory is recorded, so that the run can be played backwards. One step can make many, as when "
        "a container moves all its elements.");
  }
  story.advise("The steps so far can still be viewed.");
  story.remedy(
      "try smaller sizes and counts here. If the program is not meant to do this much, look for a loop "
      "that never ends, or a size that is wrong.");
}

void tellRefusal(const Fault& fault, Story& story) {
  story.headline(say("The playground does not support {}.", fault.text));
  story.advise("The program ran as far as this line, and was stopped there. It may well be right.");
}

void tellFullStack(const StepView& view, const Fault& fault, Story& story) {
  const ir::Local* local = view.run.site(fault.origin).local;
  const std::string name =
      local != nullptr && local->span.isUser() && !local->name.empty() ? code(local->name) : oneOf(fault.shape->name);
  const std::uint32_t depth = view.memory().frames().back().depth;
  const std::string others =
      fault.shape->size > kRealStackBytes
          ? ""
          : say(", and the variables of {} already take {}", counted(depth, "call"), sizeInWords(fault.number));
  // Past that, a shape's size is no longer exact.
  const std::string size =
      fault.shape->size > kKibibyte * kMebibyte ? "more than 1 GiB" : sizeInWords(fault.shape->size);
  story.headline(say("The stack overflows: {} needs {}{}.", name, size, others));
  story.advise(
      say("Local variables live on the stack, which usually has {} MiB in all, and 1 MiB on Windows. Compiled "
          "normally, this program would most likely crash.",
          kRealStackBytes / kMebibyte));
  story.remedy(
      say("put large data on the heap, in a `vector` or with `make_unique`.{}",
          depth > 2 && !others.empty() ? " In a recursion, also check that it reaches a case that stops it." : ""));
}

}  // namespace playground::narration
