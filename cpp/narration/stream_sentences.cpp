#include "narration/stream_sentences.h"

#include <algorithm>
#include <span>

namespace playground::narration {
namespace {

using Transfers = std::span<const Transfer>;

std::string nameOfSource(const Recording& recording, const Transfer& transfer) {
  if (transfer.source >= kFirstNamedSource) return code(recording.fileNames[transfer.source - kFirstNamedSource]);
  return transfer.source == kInputSource ? "the input" : "a string";
}

// " into `n`", unless the program has no name for that place.
std::string intoTarget(const StepView& view, const Transfer& read) {
  const Allocation& home = view.memory().allocationAt(read.target);
  if (read.target == 0 || isLibraryLocal(view.run.recording, read.target)) return "";
  const ir::Shape* array = nullptr;
  if (read.kind == TransferKind::Characters) {
    if (home.shape == nullptr || home.shape->size == 1)
      return " into " + nameOfAllocation(view, allocationOf(read.target));
    for (const Part& part : pathTo(*home.shape, offsetOf(read.target))) {
      if (part.shape->kind == ir::ShapeKind::Array && part.shape->target->size == 1) array = part.shape;
    }
  }
  return " into " + nameOfPlace(view, read.target, array);
}

std::string whyItFails(const Recording& recording, const Transfer& read) {
  switch (read.kind) {
    case TransferKind::Ended:
      return say("{} has ended", read.source == kStringSource ? "the string" : nameOfSource(recording, read));
    case TransferKind::NoNumber:
      return say("`{}` is not a number of that type", quoted(recording.textOf(read)));
    case TransferKind::NoRoom:
      return "the line is too long";
    case TransferKind::EmptyLine:
      return "nothing is left of the line";
    case TransferKind::NotOpen:
      return "the file is not open for reading";
    default:
      return "the stream has failed before, and has not been cleared";
  }
}

// They are all of one source, and are all reads or all writes.
std::string tellGroup(const StepView& view, Transfers group) {
  constexpr std::size_t kMostTold = 8;
  const Recording& recording = view.run.recording;
  const Transfer& first = group[0];
  const std::string source = nameOfSource(recording, first);
  if (first.kind == TransferKind::Opened) return say("The program opens {}.", source);
  if (first.kind == TransferKind::Peeked) return say("The program looks ahead in {}, and reads nothing.", source);
  if (first.isFailure()) return say("The read{} fails, as {}.", intoTarget(view, first), whyItFails(recording, first));
  std::string unnamed;
  std::vector<std::string> named;
  for (const Transfer& transfer : group) {
    const std::string_view text = recording.textOf(transfer);
    const std::string target = named.size() < kMostTold ? intoTarget(view, transfer) : "";
    if (transfer.target == 0) {
      unnamed += text;
    } else {
      named.push_back((transfer.kind == TransferKind::Number ? std::string(text) : code(quoted(text))) + target);
    }
  }
  if (first.kind == TransferKind::Written) return say("The program writes `{}` to {}.", quoted(unnamed), source);
  return say("From {}, the program reads {}.", source, named.empty() ? code(quoted(unnamed)) : listed(named));
}

bool isOfSameGroup(const Transfer& first, const Transfer& next) {
  return first.source == next.source && (first.kind == next.kind || (first.isRead() && next.isRead()));
}

void noteFailure(Story& story, const Transfer& read) {
  story.noteAt(read.event, say("This read failed, as {}.", whyItFails(story.view().run.recording, read)));
}

// The first of the reads that have all failed, as far as `last`.
const Transfer& firstFailure(Transfers all, const Transfer& last) {
  const Transfer* first = &last;
  for (const Transfer* earlier = first; earlier != all.data();) {
    --earlier;
    if (earlier->source != last.source) continue;
    if (earlier->isRead()) break;
    if (earlier->isFailure()) first = earlier;
  }
  return *first;
}

std::string remedyFor(const Transfer& failure) {
  if (failure.kind == TransferKind::NoNumber)
    return "test each read, as in `if (!(cin >> n))`. To go on after one has failed, `clear()` the stream and "
           "`ignore` the rest of the line; after `scanf`, read that line away.";
  return say("{}test each read, as in `while (cin >> n)`, and stop when one fails.",
             failure.source == kInputSource ? "give the program all the input that it asks for, or " : "");
}

}  // namespace

std::string tellTransfers(const StepView& view, StepNumber since) {
  constexpr int kMostSentences = 3;
  const Recording& recording = view.run.recording;
  const auto firstAfter = [&](StepNumber step) {
    return std::ranges::lower_bound(recording.transfers, step == 0 ? 0 : recordedStep(recording, step).end, {},
                                    &Transfer::event);
  };
  std::string text;
  const auto end = firstAfter(view.step());
  auto first = firstAfter(since);
  for (int told = 0; first != end && told < kMostSentences; ++told) {
    const auto next = std::find_if_not(first, end, [&](const Transfer& one) { return isOfSameGroup(*first, one); });
    text += say(told == 0 ? "{}" : " {}", tellGroup(view, {first, next}));
    first = next;
  }
  return text;
}

bool tellEndlessFailedReads(Story& story) {
  constexpr std::ptrdiff_t kFewestTurns = 20;
  const Recording& recording = story.view().run.recording;
  const Transfer* last = nullptr;
  for (const Transfer& transfer : recording.transfers) {
    if (transfer.isRead() || transfer.isFailure()) last = &transfer;
  }
  if (last == nullptr || !last->isFailure()) return false;
  const Transfer& first = firstFailure(recording.transfers, *last);
  const bool lastsToTheEnd = recording.events.end() - last->event < (last->event - first.event) / 4;
  if (last - &first < kFewestTurns || !lastsToTheEnd) return false;
  story.headline(say("The program goes on trying to read after {}, so the playground stopped it.",
                     first.kind == TransferKind::Ended ? whyItFails(recording, first) : "a read has failed"));
  noteFailure(story, first);
  story.advise("A read that fails does not wait and does not stop the program, so a loop that asks again never ends.");
  story.remedy(remedyFor(first));
  return true;
}

bool tellFailedRead(Story& story, Pointer unset) {
  const Transfers all = story.view().run.recording.transfers;
  for (std::size_t i = all.size(); i-- > 0;) {
    if (all[i].target != unset || !all[i].isFailure()) continue;
    const Transfer& first = firstFailure(all, all[i]);
    if (first.kind != all[i].kind) noteFailure(story, first);
    noteFailure(story, all[i]);
    story.remedy(remedyFor(first));
    return true;
  }
  return false;
}

}  // namespace playground::narration
