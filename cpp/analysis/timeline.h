// timeline.h: the steps of a run, grouped by line and by operation, and addressed in a way that survives edits.
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <vector>

#include "analysis/pointer_classes.h"
#include "source/sources.h"

namespace playground::analysis {

// Inside stops at every step. Operation goes over the members of a home-made pointer as over the library's. Over goes
// by line, but into no call. Out stops only in a caller: as the call returns or, backwards, as it is made.
enum class Grain : std::uint8_t { Out, Over, Line, Operation, Inside };

// Number 0 is outside all of the user's text.
struct SourceLine {
  FileId file = kNoFile;
  std::uint32_t number = 0;

  auto operator<=>(const SourceLine&) const = default;  // NOLINT(modernize-use-nullptr): the 0 is the compiler's
};

// An operation within one visit of a line, each counted from 1. Line 0 is the end; operation 0 is the visit's last.
struct Anchor {
  SourceLine line{};
  std::uint32_t visit = 1;
  std::uint32_t operation = 0;
};

// Where in the user's text a step about this event is shown.
Span spanOf(const Recording& recording, const Event& event);

class Timeline {
 public:
  Timeline(const Recording& recording, const PointerClasses& pointers, const Sources& sources);

  // ---- Filling it in, over one replay
  void see(const View& view, const Event& event) {
    if (event.kind == EventKind::Call) enter(view, event);
    if (event.kind == EventKind::BeginStatement) beginStatement(view, event);
  }
  void finishStep(const View& view);
  // Whether what this event makes belongs to the Java runtime's class objects.
  [[nodiscard]] bool isForRuntime(const View& view, const Event& event) const;
  // The step in which the innermost statement of the user's began.
  [[nodiscard]] StepNumber statementStart(const View& view) const;
  // For a step that has something to tell, wherever it lies.
  void stopAt(StepNumber step);

  [[nodiscard]] StepNumber neighbour(StepNumber step, int direction, Grain grain) const;
  [[nodiscard]] std::optional<StepNumber> stepAt(const Anchor& anchor) const;
  // The end of the line's nearest visit in that direction.
  [[nodiscard]] std::optional<StepNumber> nextVisit(StepNumber step, int direction, SourceLine line) const;
  [[nodiscard]] Anchor anchorOf(StepNumber step) const;
  // For a step inside a home-made pointer, the text that called into it.
  [[nodiscard]] std::optional<Span> entranceAt(StepNumber step) const;
  [[nodiscard]] SourceLine lineOf(Span span) const;
  // Whether `main` has returned by then, or a snippet's variables have begun to end. No line of `main` is to blame.
  [[nodiscard]] bool followsLastLine(StepNumber step) const { return step >= afterLastLine_; }
  // Whether a snippet's variables end there. Its span is in the last statement, which has nothing to do with it.
  [[nodiscard]] bool isEndOfSnippet(SiteId site) const {
    return snippetBody_ != nullptr && recording_.sites[site].node == snippetBody_;
  }
  [[nodiscard]] bool usesPtrHeader() const { return usesPtrHeader_; }

 private:
  // One call's stay on one line, with all that it calls from there.
  struct Visit {
    StepNumber first;
    StepNumber last;
  };
  using Visits = std::deque<Visit>;

  struct Stop {
    std::uint16_t level = 0;       // the `level` of the call that it is in; a call and a return are in the caller
    Grain coarsest = Grain::Line;  // at which it is a stop, whichever step one comes from
    bool endsLineOfLevel = false;  // rather than pausing it for a call
  };

  // What is kept about a frame while it is on the stack.
  struct Call {
    std::uint32_t author = 0;    // the innermost frame that is in the user's text
    std::uint32_t outside = 0;   // likewise, but not within a home-made pointer
    SiteId enteredAt = kNoSite;  // where `outside` called into that pointer
    std::uint16_t level = 0;     // how many calls of the user's lie between `main` and `outside`
    bool isInPointer = false;
    bool isForRuntime = false;
    const ir::Node* mainBody = nullptr;  // until its variables begin to end

    const Visits* line = nullptr;
    Visit* visit = nullptr;
    std::uint32_t statement = 0;  // where the latest began, so that going round a loop on one line is noticed
    StepNumber statementStart = 0;
    bool startsNewVisit = false;

    [[nodiscard]] bool showsAtEntrance() const { return outside != author; }
  };

  void enter(const View& view, const Event& event);
  void beginStatement(const View& view, const Event& event);
  const Visit* visit(Call& call, const Event& event, StepNumber step);
  bool stopsByOperation(const View& view, std::size_t frame);
  [[nodiscard]] const Visits* visitsOf(SourceLine line) const;
  [[nodiscard]] SourceLine lineOf(const Event& event) const { return lineOf(spanOf(recording_, event)); }

  const Recording& recording_;
  const PointerClasses& pointers_;
  const Sources& sources_;
  StepNumber lastStep_;
  std::vector<Stop> stops_{Stop{}};        // by step
  std::vector<std::uint8_t> isStatement_;  // by site: whether a statement began there
  std::map<SourceLine, Visits> visits_;
  std::vector<Moment> entrances_;
  const ir::Node* snippetBody_ = nullptr;
  StepNumber afterLastLine_ = kNever;
  bool usesPtrHeader_ = false;

  // While it is being filled.
  std::vector<Visits*> visitsBySite_;
  std::vector<Call> calls_{Call{}};
  const Visit* latestVisit_ = nullptr;
  StepNumber latestShown_ = 0;
  bool hasUnshownWrite_ = false;  // within a home-made pointer, since the last stop
};

}  // namespace playground::analysis
