#include "trace/timeline.h"

#include <algorithm>

namespace playground::trace {

Span spanOf(const Recording& recording, const Event& event) {
  if (event.site != kNoSite) return recording.sites[event.site].span;
  const ir::Function* function = recording.sites[event.origin].function;
  return function != nullptr && function->span.isUser() ? function->span : Span{};
}

Timeline::Timeline(const Replayer& replayer, const PointerClasses& pointers, const Sources& sources)
    : replayer_(replayer),
      recording_(replayer.memory().recording()),
      pointers_(pointers),
      sources_(sources),
      lines_(recording_.sites.size()) {
  coarsest_.reserve(replayer.lastStep() + 1);
}

std::uint32_t Timeline::lineOf(const Event& event) const {
  std::uint32_t& line = lines_[event.site];
  if (line == 0 || event.site == kNoSite) {
    const Span span = spanOf(recording_, event);
    line = span.isUser() ? sources_.line(span) : 0;
  }
  return line;
}

bool Timeline::isForRuntime(const Event& event) const {
  const bool isGlobal = replayer_.memory().allocationAt(event.address).kind == AllocationKind::Global;
  return calls_[replayer_.memory().frames().size() - 1].isForRuntime || (event.site == kNoSite && !isGlobal);
}

void Timeline::see(const Event& event) {
  if (event.kind == EventKind::Call) enter(event);
  if (event.kind != EventKind::BeginStatement) return;
  Call& call = calls_[replayer_.memory().frames().size() - 1];
  const std::uint32_t begin = recording_.sites[event.site].span.begin;
  // The third part of a `for` lies before its body, and is followed by the condition: that is one way round, not two.
  if (begin <= call.statement && call.visit != nullptr && call.visit->last > call.visit->first) call.hasLooped = true;
  if (begin == call.statement && call.statementStart != 0) call.hasLooped = true;
  call.statement = begin;
  call.statementStart = replayer_.step();
}

StepNumber Timeline::statementStart() const {
  const std::size_t frames = replayer_.memory().frames().size();
  std::size_t frame = calls_[frames - 1].outside;
  while (frame > 0 && calls_[frame].statementStart == 0) frame = calls_[frame - 1].outside;
  return calls_[frame].statementStart;
}

void Timeline::enter(const Event& event) {
  const auto index = static_cast<std::uint32_t>(replayer_.memory().frames().size());
  calls_.resize(index);
  const Call caller = calls_.back();
  const ir::Function& function = *recording_.sites[event.origin].function;
  const PointerClass* type = pointers_.find(function.owner);
  const bool isUsers = function.origin == ir::Origin::User;
  // A helper is part of the pointer. The object's own destructor, or its `__delete`, is the student's program again.
  const bool leavesPointer = belongsToUser(&function) && (function.kind == ir::FunctionKind::Destructor ||
                                                          static_cast<Dispatch>(event.value) == Dispatch::Indirect);
  const bool isInPointer = (type != nullptr && type->isHomeMade) || (caller.isInPointer && !leavesPointer);
  const bool isOutside = isUsers && !isInPointer;
  calls_.push_back({.author = isUsers ? index : caller.author,
                    .outside = isOutside ? index : caller.outside,
                    .enteredAt = caller.author == caller.outside ? event.site : caller.enteredAt,
                    .isInPointer = isInPointer,
                    .isForRuntime = caller.isForRuntime || function.identifier == "__class",
                    .mainBody = function.name == "main" ? function.body->operands[0] : nullptr});
}

const Timeline::Visit* Timeline::visit(Call& call, std::uint32_t line) {
  const StepNumber step = replayer_.step();
  if (call.visit == nullptr || call.line != line || call.hasLooped) {
    call.visit = &visits_[line].emplace_back(Visit{step, step});
    call.line = line;
    call.hasLooped = false;
  }
  call.visit->last = step;
  return call.visit;
}

void Timeline::finishStep() {
  const Event& event = replayer_.facts().event;
  const bool hasLeft = event.kind == EventKind::Return || event.kind == EventKind::Unwind;
  const std::size_t frame = std::min(replayer_.memory().frames().size() - (hasLeft ? 0 : 1), calls_.size() - 1);
  const Call acting = calls_[frame];
  const bool isAtCall = event.kind == EventKind::Call && event.site != kNoSite && event.site != event.origin;
  const Call where = calls_[isAtCall ? frame - 1 : frame];

  // A snippet has no closing brace, so its variables end on its last line, but in a visit of their own.
  const Site& site = recording_.sites[where.outside != where.author ? where.enteredAt : event.site];
  Call& outside = calls_[where.outside];
  const bool isLeaving = site.node == outside.mainBody || (hasLeft && frame == where.outside);
  if (outside.mainBody != nullptr && isLeaving)
    std::tie(outside.hasLooped, outside.mainBody) = std::pair(true, nullptr);

  const Visit* shown = visit(calls_[where.author], lineOf(event));
  if (where.outside != where.author) shown = visit(calls_[where.outside], lineOf({.site = where.enteredAt}));
  Visit* callers = hasLeft && frame > 0 ? calls_[calls_[frame - 1].author].visit : nullptr;
  if (callers != nullptr) callers->last = replayer_.step();

  coarsest_.push_back(isOperation(acting, frame) ? Grain::Operation : Grain::Inside);
  if (where.outside != where.author) entrances_.push_back({replayer_.step(), where.enteredAt});
  usesPtrHeader_ = usesPtrHeader_ || event.headerLine != 0;
  if (acting.isForRuntime) return;
  if (shown != latestVisit_) coarsest_[latestShown_] = Grain::Line;
  latestVisit_ = shown;
  latestShown_ = replayer_.step();
}

// Of a home-made pointer's steps, those that the built-in one has too.
bool Timeline::isOperation(const Call& call, std::size_t frame) {
  if (!call.isInPointer || call.isForRuntime) {
    hasUntoldStore_ = false;
    return !call.isForRuntime;
  }
  const StepFacts& facts = replayer_.facts();
  const Memory& memory = replayer_.memory();
  const EventKind kind = facts.event.kind;
  const bool isStoreToNumber =
      kind == EventKind::Store && recording_.sites[facts.event.origin].scalar != ir::Scalar::Pointer;
  const ir::Shape* stored = memory.allocationAt(facts.event.address).shape;
  const bool isToPlainVariable = kind == EventKind::Store && !memory.allocationAt(facts.event.address).isHeap() &&
                                 stored != nullptr && stored->scalar != ir::Scalar::None;
  hasUntoldStore_ = hasUntoldStore_ || (kind != EventKind::Call && !facts.writes.empty() && !isToPlainVariable);
  const bool isStop = (isStoreToNumber && facts.before && !isToPlainVariable) || kind == EventKind::Free ||
                      kind == EventKind::Throw || kind == EventKind::Count ||
                      memory.state().output != facts.outputBefore ||
                      (kind == EventKind::Return && hasUntoldStore_ && !calls_[frame - 1].isInPointer);
  if (isStop) hasUntoldStore_ = false;
  return isStop;
}

std::optional<Span> Timeline::entranceAt(StepNumber step) const {
  const auto found = std::ranges::lower_bound(entrances_, step, {}, &Moment::step);
  return found != entrances_.end() && found->step == step ? std::optional(recording_.sites[found->site].span)
                                                          : std::nullopt;
}

void Timeline::stopAt(StepNumber step) {
  if (step < coarsest_.size()) coarsest_[step] = std::min(coarsest_[step], Grain::Operation);
}

StepNumber Timeline::neighbour(StepNumber step, int direction, Grain grain) const {
  const StepNumber last = replayer_.lastStep();
  step = std::min(step, last);
  if (step == (direction > 0 ? last : 0)) return step;
  do {
    step += direction > 0 ? 1 : -1;
  } while (step != last && coarsest_[step] > grain);
  return step;
}

std::optional<StepNumber> Timeline::stepAt(const Anchor& anchor) const {
  if (anchor.line == 0) return replayer_.lastStep();
  const auto visits = visits_.find(anchor.line);
  if (visits == visits_.end() || anchor.visit - 1 >= visits->second.size()) return std::nullopt;
  const Visit& visit = visits->second[anchor.visit - 1];
  return visit.first + std::min(anchor.operation - 1, visit.last - visit.first);
}

Anchor Timeline::anchorOf(StepNumber step) const {
  if (step == 0 || step >= replayer_.lastStep()) return {};
  const std::uint32_t line = lineOf(recording_.events.at(recording_.steps[step - 1].event));
  const std::deque<Visit>& visits = visits_.at(line);
  auto visit =
      std::partition_point(visits.begin(), visits.end(), [step](const Visit& each) { return each.first <= step; });
  do {
    --visit;
  } while (visit->last < step);
  return {line, static_cast<std::uint32_t>(visit - visits.begin() + 1),
          step == visit->last ? 0 : step - visit->first + 1};
}

}  // namespace playground::trace
