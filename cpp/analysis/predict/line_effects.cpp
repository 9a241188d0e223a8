#include "analysis/predict/line_effects.h"

#include <algorithm>

namespace playground::analysis {
namespace {

// Only of a call that the user wrote is the return a step. Any other may be on the stack when its line has ended.
bool isWrittenCall(const Frame& frame) {
  return frame.function != nullptr && frame.function->origin == ir::Origin::User;
}

std::ptrdiff_t writtenCallsIn(const View& view) { return std::ranges::count_if(view.memory().frames(), isWrittenCall); }

// Whether the text itself gives the value that this operation stores.
bool storesLiteral(const ir::Node* operation) {
  while (operation != nullptr && operation->op != ir::Op::Constant) {
    const bool passesOn = operation->op == ir::Op::Store || operation->op == ir::Op::Declare ||
                          operation->op == ir::Op::Convert || operation->op == ir::Op::BaseCast;
    operation = passesOn && !operation->operands.empty() ? operation->operands[0] : nullptr;
  }
  return operation != nullptr;
}

class LinePlayer {
 public:
  explicit LinePlayer(StepView& view)
      : view_(view),
        run_(view.run),
        from_(view.step()),
        depth_(writtenCallsIn(view)),
        earlierCalls_(view.memory().state().calls) {}

  std::optional<LineEffects> play() {
    if (from_ == run_.lastStep()) return std::nullopt;
    effects_.span = spanAt(from_ + 1);
    if (depth_ <= 1 && run_.timeline.followsLastLine(from_ + 1)) effects_.end = LineEnd::Program;
    do {
      const StepNumber stop = run_.timeline.neighbour(view_.step(), 1, Grain::Line);
      if (stop - from_ > kMostSteps) return std::nullopt;
      while (view_.step() < stop) playStep();
    } while (view_.step() < run_.lastStep() && goesOn());

    if (effects_.end != LineEnd::Program && !view_.isAtFault()) noteCall();
    return std::move(effects_);
  }

 private:
  static constexpr StepNumber kMostSteps = 2000;
  static constexpr std::size_t kMostWrites = 32;

  [[nodiscard]] Span spanAt(StepNumber step) const {
    const Recording& recording = run_.recording;
    if (const std::optional<Span> entrance = run_.timeline.entranceAt(step)) return *entrance;
    if (step > recording.steps.size()) return run_.site(recording.fault->site).span;
    return spanOf(recording, subjectOf(recording, step));
  }

  [[nodiscard]] bool isNew(const Frame& frame) const { return frame.id > earlierCalls_; }

  [[nodiscard]] bool isInDestructorOrPointer() const {
    bool isWithin = false;
    for (const Frame& frame : view_.memory().frames()) {
      if (!isNew(frame)) continue;
      isWithin = isWithin || frame.is(ir::FunctionKind::Destructor) || run_.pointers.find(frame.owner()) != nullptr;
      if (isWithin && isWrittenCall(frame)) return true;
    }
    return false;
  }

  // A default for a member or an argument is written elsewhere, but belongs to the statement that needs it.
  [[nodiscard]] bool continuesExpression(StepNumber step) const {
    const Recording& recording = run_.recording;
    if (!statement_.isUser() || step > recording.steps.size()) return false;
    // In a constructor that the compiler wrote, each default is a statement.
    const std::vector<Frame>& frames = view_.memory().frames();
    auto suppliedCalls = std::find_if(frames.rbegin(), frames.rend() - 1, isWrittenCall) - frames.rbegin();
    for (EventPosition position = recording.steps[step - 2].end; position < recording.steps[step - 1].end;) {
      const EventKind kind = recording.events.read(position).kind;
      if (kind == EventKind::BeginStatement) return suppliedCalls > 0;
      suppliedCalls += kind == EventKind::Call ? 1 : leavesFrame(kind) ? -1 : 0;
    }
    const ir::Node* node = run_.site(subjectOf(recording, step).site).node;
    return node != nullptr && !ir::isStatement(node->op);
  }

  bool goesOn() {
    if (effects_.end == LineEnd::Program || isInDestructorOrPointer()) return true;
    const StepNumber step = view_.step() + 1;
    const Span next = spanAt(step);
    const std::ptrdiff_t depth = writtenCallsIn(view_);
    if (depth < depth_ || (depth <= 1 && run_.timeline.followsLastLine(step))) return false;
    // So a loop that is written on one line is asked about as a whole.
    if (run_.timeline.lineOf(next) == run_.timeline.lineOf(effects_.span)) return true;
    if (depth > depth_) return false;
    if (!next.overlaps(statement_)) return continuesExpression(step);
    effects_.end = LineEnd::Statement;
    if (statement_.begin < effects_.span.begin) effects_.span = statement_;
    return true;
  }

  void noteCall() {
    for (const Frame& frame : view_.memory().frames()) {
      if (!isNew(frame) || !isWrittenCall(frame) || frame.function->isMain) continue;
      effects_.end = LineEnd::Call;
      effects_.entered = frame.function;
    }
  }

  void playStep() {
    view_.advance([this](const Event& event) { see(event); });
    const CountChange* change = run_.ledger.countChangeAt(view_.step());
    if (change == nullptr) return;
    for (const CountChange*& earlier : effects_.counts) {
      if (earlier->counter != change->counter) continue;
      earlier = change;
      return;
    }
    effects_.counts.push_back(change);
  }

  void see(const Event& event) {
    const Site& origin = run_.site(event.origin);
    const ir::Node* written = run_.site(event.site).node;
    if (event.kind == EventKind::BeginStatement) {
      const bool isOwn = isWrittenCall(view_.memory().frames().back()) && writtenCallsIn(view_) == depth_;
      if (isOwn) statement_ = run_.site(event.site).span;
    } else if (event.kind == EventKind::Allocate && run_.catalog.find(allocationOf(event.address)) != nullptr) {
      effects_.made.push_back(allocationOf(event.address));
    } else if (event.kind == EventKind::Call && origin.function->isMain && depth_ == 0) {
      depth_ = 1;  // a snippet's `main` starts on the line of its first statement
    } else if (event.kind == EventKind::Call && isAssignment(*origin.function)) {
      const bool isWritten = written != nullptr && written->op == ir::Op::Call && written->function == origin.function;
      if (run_.pointers.find(origin.function->owner) != nullptr)
        noteWrite(event.address, isWritten ? written->operands[0]->span : Span{}, false);
    } else if (event.kind == EventKind::Store && origin.scalar == ir::Scalar::Pointer) {
      const bool isWritten = written != nullptr && written == origin.operation && written->op == ir::Op::Store;
      noteWrite(event.address, isWritten ? written->operands[1]->span : Span{},
                origin.span.isUser() && storesLiteral(origin.operation));
    }
  }

  void noteWrite(Pointer address, Span writtenAs, bool isLiteral) {
    const auto constructsIt = [&](const Frame& frame) {
      return frame.function != nullptr && isConstructor(*frame.function) && frame.isCalledOnPartAt(address) &&
             run_.pointers.find(frame.owner()) == nullptr;
    };
    if (effects_.writes.size() == kMostWrites) return;
    const std::optional<Holder> pointer = run_.ledger.holderAt(address);
    if (!pointer || (!writtenAs.isUser() && std::ranges::any_of(view_.memory().frames(), constructsIt))) return;
    for (const PointerWrite& earlier : effects_.writes) {
      if (earlier.pointer.address == pointer->address) return;
    }
    effects_.writes.push_back({*pointer, writtenAs, isLiteral});
  }

  StepView& view_;
  const Analysis& run_;
  StepNumber from_;
  std::ptrdiff_t depth_;
  std::uint32_t earlierCalls_;
  Span statement_{};  // the latest that the line's own call has begun
  LineEffects effects_;
};

}  // namespace

std::optional<LineEffects> playLine(StepView& view) { return LinePlayer(view).play(); }

}  // namespace playground::analysis
