#include "trials/fix_trial.h"

#include <algorithm>
#include <map>

#include "source/say.h"
#include "source/sorting.h"

namespace playground::trials {
namespace {

Project edited(Project project, std::vector<Edit> edits) {
  sortBy(edits, [](const Edit& edit) { return edit.span.begin; });
  for (auto edit = edits.rbegin(); edit != edits.rend(); ++edit) {
    const Span span = edit->span;
    project.files[span.file - kUserFile].text.replace(span.begin, span.end - span.begin, edit->text);
  }
  return project;
}

// The first run beside the run of the edited program.
class FixTrial {
 public:
  FixTrial(const Run& first, const Fix& fix)
      : run(edited(first.project(), fix.edits), first.maxSteps()), first_(first), fix_(fix) {}

  [[nodiscard]] bool passes(const Diagnostic& told) const {
    if (!told.step) return told.severity == Severity::Error ? mendsCompileError(told) : mendsWarning(told);
    if (run.status() == Status::CompileError || run.status() == Status::Limit) return false;
    // What is left must have been there before, and must not be the problem itself.
    for (const analysis::Problem& problem : run.problems()) {
      const auto isSame = [&](const analysis::Problem& old) { return isSameProblem(old, problem); };
      const auto old = std::ranges::find_if(first_.problems(), isSame);
      if (old == first_.problems().end() || (old->kind == told.kind && old->at.step == told.step)) return false;
    }
    return !endsAnObjectEarly();
  }

  const Run run;

 private:
  // The line of the edited text on which a place of the first text lies.
  [[nodiscard]] std::uint32_t lineAfterEdits(FileId file, std::uint32_t byte) const {
    std::uint32_t offset = byte;
    for (const auto& [span, text] : fix_.edits) {
      if (span.file == file && span.end <= byte) offset += text.size() - (span.end - span.begin);
    }
    const auto size = static_cast<std::uint32_t>(run.sources().text(file).size());
    return run.sources().position(file, std::min(offset, size)).line;
  }

  [[nodiscard]] bool isSameLine(Span old, Span now) const {
    if (!old.isUser() || !now.isUser()) return old.isUser() == now.isUser();
    return old.file == now.file && lineAfterEdits(old.file, old.begin) == run.sources().line(now);
  }

  // The compiler stops at its first error, so one on a later line was only hidden.
  [[nodiscard]] bool mendsCompileError(const Diagnostic& error) const {
    if (run.failure() == nullptr || run.failure()->step) return true;
    const Span next = run.failure()->span;
    // So was one in another file, unless the change has brought something in twice.
    if (next.file != error.span.file)
      return run.failure()->kind != "redefinition" && run.firstError().message != error.message;
    return run.sources().line(next) > lineAfterEdits(error.span.file, error.span.end);
  }

  [[nodiscard]] bool mendsWarning(const Diagnostic& warning) const {
    const auto stays = [&](const Diagnostic& other) {
      return other.kind == warning.kind && isSameLine(warning.span, other.span);
    };
    return run.status() != Status::CompileError && std::ranges::none_of(run.program().warnings, stays) &&
           (run.failure() == nullptr || first_.failure() != nullptr);
  }

  // A leak is known by where its object was made, since a fix may move the place at which it is lost.
  static Span placeOf(const Run& owner, const analysis::Problem& problem) {
    const auto* group = std::get_if<analysis::LeakGroup>(&problem.subject);
    return group != nullptr ? madeAt(owner, group->first->object) : problem.span;
  }
  static Span madeAt(const Run& owner, AllocationId id) {
    return owner.analysis().site(owner.analysis().allocation(id).madeAt).span;
  }

  [[nodiscard]] bool isSameProblem(const analysis::Problem& old, const analysis::Problem& now) const {
    return old.kind == now.kind && isSameLine(placeOf(first_, old), placeOf(run, now));
  }

  // Whether an object that had leaked now ends on an earlier line than that on which the first run lost it. Objects are
  // matched by their type and number, and moments by the visits of a line.
  [[nodiscard]] bool endsAnObjectEarly() const {
    if (first_.aftermath().leaks.empty()) return false;
    const analysis::Analysis& before = first_.analysis();
    const analysis::Analysis& after = run.analysis();
    const auto nameOf = [](const analysis::Analysis& analysis, const analysis::Entry& entry) {
      const ir::Shape* shape = entry.hasObject() ? analysis.catalog.objectIn(entry.id).shape : nullptr;
      return shape != nullptr && entry.ordinal != 0 ? say("{}#{}", shape->name, entry.ordinal) : "";
    };
    std::map<std::string, replay::StepNumber> losses;
    for (const analysis::Leak& leak : first_.aftermath().leaks)
      losses[nameOf(before, *before.catalog.find(leak.object))] = leak.lost.step;
    losses.erase("");

    for (const analysis::Entry& entry : after.catalog.entries()) {
      const auto loss = entry.ended != kNever ? losses.find(nameOf(after, entry)) : losses.end();
      if (loss == losses.end()) continue;
      analysis::Anchor ended = after.timeline.anchorOf(entry.ended);
      if (ended.line.number == 0) continue;
      ended.operation = 0;
      ended.line.number = lineBeforeEdits(ended.line);
      const std::optional<replay::StepNumber> then = before.timeline.stepAt(ended);
      if (then && before.timeline.anchorOf(*then).visit == ended.visit && *then < loss->second) return true;
    }
    return false;
  }

  [[nodiscard]] std::uint32_t lineBeforeEdits(analysis::SourceLine line) const {
    std::uint32_t number = line.number;
    for (const auto& [span, text] : fix_.edits) {
      if (span.file == line.file && lineAfterEdits(span.file, span.end) <= line.number)
        number -= std::ranges::count(text, '\n') - std::ranges::count(first_.sources().text(span), '\n');
    }
    return number;
  }

  const Run& first_;
  const Fix& fix_;
};

std::string outcomeOf(const Run& trial) {
  if (trial.status() == Status::Waiting)
    return "With this change the program runs with no fault until it waits for input.";
  if (trial.failure() == nullptr) return "With this change the program runs to its end, with no fault and no leak.";
  return say("With this change that problem is gone. The program has another, on {}.",
             trial.sources().lineInWords(trial.failure()->span));
}

}  // namespace

std::optional<TriedFix> tryFix(const Run& run, const Diagnostic& told, const Fix& fix) {
  const FixTrial trial(run, fix);
  if (!trial.passes(told)) return std::nullopt;
  return TriedFix{fix, trial.run.status(), trial.run.recording().output, outcomeOf(trial.run)};
}

std::optional<TriedFix> tryProposals(const Run& run, const Diagnostic& told) {
  for (const Fix& fix : told.proposals) {
    if (std::optional<TriedFix> tried = tryFix(run, told, fix)) return tried;
  }
  return std::nullopt;
}

}  // namespace playground::trials
