#include "analysis/timeline.h"

#include <algorithm>

#include "analysis/catalog.h"
#include "program/lecture_names.h"

namespace playground::analysis {

Span spanOf(const Recording& recording, const Event& event) {
  if (event.site != kNoSite) return recording.sites[event.site].span;
  const ir::Function* function = recording.sites[event.origin].function;
  return function != nullptr && function->span.isUser() ? function->span : Span{};
}

Timeline::Timeline(const Recording& recording, const PointerClasses& pointers, const Sources& sources)
    : recording_(recording),
      pointers_(pointers),
      sources_(sources),
      lastStep_(lastStepOf(recording)),
      isStatement_(recording.sites.size()),
      visitsBySite_(recording.sites.size()) {
  stops_.reserve(lastStep_ + 1);
}

SourceLine Timeline::lineOf(Span span) const {
  return span.isUser() ? SourceLine{span.file, sources_.line(span)} : SourceLine{};
}

// ---- Filling it in

bool Timeline::isForRuntime(const View& view, const Event& event) const {
  if (calls_[view.memory().frames().size() - 1].isForRuntime) return true;
  return event.site == kNoSite && view.memory().allocationAt(event.address).kind != AllocationKind::Global;
}

void Timeline::beginStatement(const View& view, const Event& event) {
  Call& call = calls_[view.memory().frames().size() - 1];
  const std::uint32_t begin = recording_.sites[event.site].span.begin;
  const bool repeats = begin == call.statement && call.statementStart != 0;
  // The third part of a `for` lies before its body, and is followed by the condition: that is one way round, not two.
  const bool goesBack = begin <= call.statement && call.visit != nullptr && call.visit->last > call.visit->first;
  if (repeats || goesBack) call.startsNewVisit = true;
  isStatement_[event.site] = 1;
  call.statement = begin;
  call.statementStart = view.step();
}

StepNumber Timeline::statementStart(const View& view) const {
  std::size_t frame = calls_[view.memory().frames().size() - 1].outside;
  while (frame > 0 && calls_[frame].statementStart == 0) frame = calls_[frame - 1].outside;
  return calls_[frame].statementStart;
}

void Timeline::enter(const View& view, const Event& event) {
  const auto index = static_cast<std::uint32_t>(view.memory().frames().size());
  calls_.resize(index);
  const Call& caller = calls_.back();
  const ir::Function& function = *recording_.sites[event.origin].function;
  const PointerClass* type = pointers_.find(function.owner);
  // A helper is part of the pointer. The object's own destructor, or its `__delete`, is the student's program again.
  const bool endsObject =
      function.kind == ir::FunctionKind::Destructor || static_cast<Dispatch>(event.value) == Dispatch::Indirect;
  const bool isHelper = caller.isInPointer && !(endsObject && belongsToUser(&function));
  const bool isInPointer = isHelper || (type != nullptr && type->isHomeMade);
  const bool isUsers = function.origin == ir::Origin::User;
  const bool isOutside = isUsers && !isInPointer;
  // The course's runtime builds its vtables before `main`, in hundreds of steps that the built-in one does not take.
  const bool buildsRuntime =
      isConstructor(function) && sources_.isOwnJavaRuntime(function.span.file) && isVtable(function.owner);
  calls_.push_back({.author = isUsers ? index : caller.author,
                    .outside = isOutside ? index : caller.outside,
                    .enteredAt = caller.showsAtEntrance() ? caller.enteredAt : event.site,
                    .level = static_cast<std::uint16_t>(caller.level + (isOutside && !function.isMain ? 1 : 0)),
                    .isInPointer = isInPointer,
                    .isForRuntime = caller.isForRuntime || buildsRuntime || function.identifier == lecture::kClass,
                    .mainBody = function.isMain ? function.body->operands[0] : nullptr});
  if (function.isSnippet) snippetBody_ = calls_.back().mainBody;
}

[[gnu::always_inline]] const Timeline::Visit* Timeline::visit(Call& call, const Event& event, StepNumber step) {
  Visits*& line = visitsBySite_[event.site];
  if (line == nullptr || event.site == kNoSite) line = &visits_[lineOf(event)];
  if (call.line != line || call.startsNewVisit) {
    call.visit = &line->emplace_back(Visit{step, step});
    call.line = line;
    call.startsNewVisit = false;
  }
  call.visit->last = step;
  return call.visit;
}

void Timeline::finishStep(const View& view) {
  const StepNumber step = view.step();
  const Event& event = view.facts().event;
  const bool hasLeft = leavesFrame(event.kind);
  const std::size_t frame = std::min(view.memory().frames().size() - (hasLeft ? 0 : 1), calls_.size() - 1);
  // A call is shown where it was made, unless it has no such place.
  const bool isAtCall = event.kind == EventKind::Call && event.site != kNoSite && event.site != event.origin;
  const Call& where = calls_[isAtCall ? frame - 1 : frame];
  Call& outside = calls_[where.outside];

  // A snippet has no closing brace, so its variables end on its last line, but in a visit of their own.
  if (outside.mainBody != nullptr) {
    const Site& site = recording_.sites[where.showsAtEntrance() ? where.enteredAt : event.site];
    if (site.node == outside.mainBody || (hasLeft && frame == where.outside)) {
      outside.startsNewVisit = true;
      outside.mainBody = nullptr;
      if (snippetBody_ != nullptr) afterLastLine_ = step;
    }
  }
  if (hasLeft && view.facts().left.function->isMain) afterLastLine_ = std::min(afterLastLine_, step + 1);

  const Visit* const outsidesVisit = outside.visit;
  const Visit* shown = visit(calls_[where.author], event, step);
  if (where.showsAtEntrance()) {
    shown = visit(outside, {.site = where.enteredAt}, step);
    entrances_.push_back({step, where.enteredAt});
  }
  if (outsidesVisit != nullptr && outsidesVisit != outside.visit) stops_[outsidesVisit->last].endsLineOfLevel = true;
  Visit* callers = hasLeft && frame > 0 ? calls_[calls_[frame - 1].author].visit : nullptr;
  if (callers != nullptr) callers->last = step;

  const bool isBetweenCalls = (hasLeft || event.kind == EventKind::Call) && frame > 0;
  stops_.push_back({calls_[isBetweenCalls ? frame - 1 : frame].level,
                    stopsByOperation(view, frame) ? Grain::Operation : Grain::Inside,
                    hasLeft && view.facts().left.function->isMain});
  if (event.headerLine != 0) usesPtrHeader_ = true;
  if (calls_[frame].isForRuntime) return;
  // Only now is it known that the step before was the last of its line.
  if (shown != latestVisit_) stops_[latestShown_].coarsest = Grain::Line;
  latestVisit_ = shown;
  latestShown_ = step;
}

bool Timeline::stopsByOperation(const View& view, std::size_t frame) {
  const Call& call = calls_[frame];
  if (!call.isInPointer || call.isForRuntime) {
    hasUnshownWrite_ = false;
    return !call.isForRuntime;
  }
  const StepFacts& facts = view.facts();
  const EventKind kind = facts.event.kind;
  const Allocation& written = view.memory().allocationAt(facts.event.address);
  const bool setsOwnVariable = kind == EventKind::Store && !written.isHeap() && written.shape != nullptr &&
                               written.shape->scalar != ir::Scalar::None;
  const bool changesNumber =
      kind == EventKind::Store && facts.before && recording_.sites[facts.event.origin].scalar != ir::Scalar::Pointer;

  // Stepping over a student's pointer should look like stepping over the built-in Ptr, so we stop only for the effects
  // that Ptr shows too.
  const bool changesCount = kind == EventKind::Count || (changesNumber && !setsOwnVariable);
  const bool prints = view.memory().state().output != facts.outputBefore;
  const bool isVisible = changesCount || kind == EventKind::Free || kind == EventKind::Throw || prints;

  // A move or a swap changes no count. Remember its writes and stop once on the way out, or the picture would change
  // with no sentence to explain it.
  if (kind != EventKind::Call && !facts.writes.empty() && !setsOwnVariable) hasUnshownWrite_ = true;
  const bool leavesPointer = kind == EventKind::Return && !calls_[frame - 1].isInPointer;

  const bool stops = isVisible || (leavesPointer && hasUnshownWrite_);
  if (stops) hasUnshownWrite_ = false;
  return stops;
}

// ---- Reading it

std::optional<Span> Timeline::entranceAt(StepNumber step) const {
  const auto found = std::ranges::lower_bound(entrances_, step, {}, &Moment::step);
  return found != entrances_.end() && found->step == step ? std::optional(recording_.sites[found->site].span)
                                                          : std::nullopt;
}

void Timeline::stopAt(StepNumber step) {
  if (step < stops_.size()) stops_[step].coarsest = std::min(stops_[step].coarsest, Grain::Operation);
}

StepNumber Timeline::neighbour(StepNumber step, int direction, Grain grain) const {
  step = std::min(step, lastStep_);
  if (step == (direction > 0 ? lastStep_ : 0)) return step;
  const std::uint16_t level = stops_[step].level;
  const auto isStop = [&](const Stop& stop) {
    if (grain >= Grain::Line) return stop.coarsest <= grain;
    return stop.level < level || (grain == Grain::Over && stop.level == level && stop.endsLineOfLevel);
  };
  do {
    step += direction > 0 ? 1 : -1;
  } while (step != 0 && step != lastStep_ && !isStop(stops_[step]));
  return step;
}

// A statement may have no step on some of its lines. Such a line stands for the nearest that has, a later one first.
const Timeline::Visits* Timeline::visitsOf(SourceLine line) const {
  const auto later = visits_.lower_bound(line);
  if (later != visits_.end() && later->first == line) return &later->second;
  for (SiteId site = 0; site < isStatement_.size(); ++site) {
    const Span span = recording_.sites[site].span;
    if (isStatement_[site] == 0 || span.file != line.file) continue;
    const SourceLine first = lineOf(span);
    const SourceLine last{span.file, sources_.position(span.file, span.end).line};
    // The lines of a lambda's body are not those of the statement around it.
    const std::string_view text = sources_.text(span);
    const bool holdsStatements = text.find(';') < text.size() - 1;
    if (line < first || line > (holdsStatements ? first : last)) continue;
    if (later != visits_.end() && later->first <= last) return &later->second;
    if (later != visits_.begin() && std::prev(later)->first >= first) return &std::prev(later)->second;
  }
  return nullptr;
}

std::optional<StepNumber> Timeline::nextVisit(StepNumber step, int direction, SourceLine line) const {
  const Visits* visits = visitsOf(line);
  if (visits == nullptr) return std::nullopt;
  const auto isBeyond = [direction](StepNumber one, StepNumber other) {
    return direction > 0 ? one > other : one < other;
  };
  // In a recursion, visits do not end in the order in which they begin.
  std::optional<StepNumber> nearest;
  for (const Visit& visit : *visits) {
    if (isBeyond(visit.last, step) && (!nearest || isBeyond(*nearest, visit.last))) nearest = visit.last;
  }
  return nearest;
}

std::optional<StepNumber> Timeline::stepAt(const Anchor& anchor) const {
  if (anchor.line.number == 0) return lastStep_;
  const Visits* visits = visitsOf(anchor.line);
  if (visits == nullptr || anchor.visit - 1 >= visits->size()) return std::nullopt;
  const Visit& visit = (*visits)[anchor.visit - 1];
  return visit.first + std::min(anchor.operation - 1, visit.last - visit.first);
}

Anchor Timeline::anchorOf(StepNumber step) const {
  if (step == 0 || step >= lastStep_) return {};
  const SourceLine line = lineOf(subjectOf(recording_, step));
  const Visits& visits = visits_.at(line);
  auto visit =
      std::partition_point(visits.begin(), visits.end(), [step](const Visit& each) { return each.first <= step; });
  do {
    --visit;
  } while (visit->last < step);
  return {line, static_cast<std::uint32_t>(visit - visits.begin() + 1),
          step == visit->last ? 0 : step - visit->first + 1};
}

}  // namespace playground::analysis
