#include "trials/check_pointer.h"

#include <algorithm>

#include "narration/wording.h"
#include "syntax/parse.h"
#include "syntax/token.h"
#include "trials/fitting.h"

namespace playground::trials {
namespace {

using narration::say;

bool isAboutCounting(const Diagnostic& diagnostic) {
  return diagnostic.step &&
         syntax::isAmong(diagnostic.kind, "wrong-count wrong-pointer early-release missing-delete two-counters");
}

bool failsAssertion(const Trial& trial) { return trial.error()->kind == "assertion-failed" && trial.stopsInScript(); }

std::string explain(const Trial& trial) {
  if (!failsAssertion(trial)) return trial.errorMessage();
  const std::size_t comment = trial.source.find("// ", trial.error()->span.begin) + 3;
  return trial.source.substr(comment, trial.source.find('\n', comment) - comment);
}

// An assertion fails some time after the mistake. So this is the end of the last of the student's functions that the
// script called before it, other than from an assertion.
std::optional<std::uint32_t> stepBeforeAssertion(const Trial& trial) {
  const Recording& recording = trial.run->recording();
  for (auto step = static_cast<std::uint32_t>(recording.steps.size()); step > 0; --step) {
    const Event event = replay::subjectOf(recording, step);
    const Span span = recording.sites[event.site].span;
    if (!span.isUser() || trial.isInScript(span) || event.kind != EventKind::Return) continue;
    const replay::View view(trial.run->analysis().replay, step);
    const Span call = recording.sites[view.facts().left.calledAt].span;
    if (!trial.isInScript(call)) continue;
    const std::size_t line = trial.source.find_first_not_of(' ', trial.source.rfind('\n', call.begin) + 1);
    if (!std::string_view(trial.source).substr(line).starts_with("assert(")) return step;
  }
  return std::nullopt;
}

void tellFailure(const Trial& trial, Scenario& scenario) {
  scenario.result = ScenarioResult::Failed;
  if (!trial.compiles()) {
    scenario.message = "It does not compile. " + trial.errorMessage();
    return;
  }
  const std::vector<Diagnostic>& diagnostics = trial.run->diagnostics();
  const auto cause = std::ranges::find_if(diagnostics, isAboutCounting);
  scenario.message = cause != diagnostics.end() ? cause->message : explain(trial);
  scenario.step = cause != diagnostics.end() ? cause->step : trial.error()->step;
  if (cause == diagnostics.end() && failsAssertion(trial))
    scenario.step = stepBeforeAssertion(trial).value_or(*scenario.step);
}

class Examiner {
 public:
  Examiner(const Fit& fit, Span place) : check{fit.pointer->path}, fit_(fit), place_(place) {
    for (const Script& script : scripts()) {
      const std::vector<const Member*> members = fit.interface.all(script.use, script.isOfWeak);
      if (!script.needs.empty()) {
        examine(script, members.empty() ? nullptr : members[0]);
      } else if (script.use != Use::Adoption || fit.adopts) {
        for (const Member* member : members) examine(script, member);
      }
    }
    listUncalled();
    if (fit.hasUnclaimedCount) {
      withholdPass(
          "Its objects start with a count of 1, and its constructor adds to that, so one made from `new` is never "
          "deleted.",
          "Start the count at 0; or, if whoever calls `new` is to give up the first count, do that in `main`.");
    }
  }

  Check check;

 private:
  void examine(const Script& script, const Member* member) {
    const Trial trial = fit_.bench.attempt(script, member);
    Scenario scenario{.name = fit_.bench.spell(script.name, member),
                      .description = fit_.bench.spell(script.description, member),
                      .source = trial.source};
    const bool isRefused = trial.error() != nullptr && syntax::isAmong(trial.error()->kind, "unsupported limit");
    if (isRefused) {
      scenario.result = ScenarioResult::NotApplicable;
      scenario.message = trial.errorMessage();
      withholdPass(say("The playground cannot finish the scenario “{}”.", scenario.name));
    } else if (trial.isLacking()) {
      if (!tellLack(script, member, trial, scenario)) return;
    } else if (trial.isStoppedBy(script.tolerated)) {
      return;
    } else if (!trial.passes()) {
      tellFailure(trial, scenario);
    }
    check.scenarios.push_back(std::move(scenario));
  }

  // Says whether the scenario is worth listing.
  bool tellLack(const Script& script, const Member* member, const Trial& trial, Scenario& scenario) {
    scenario.result = ScenarioResult::NotApplicable;
    const bool isWritten = script.use != Use::Construction && member != nullptr && !member->signature.empty();
    if (isWritten && trial.error() != nullptr) {
      scenario.message = say("It does not compile with `{}`. {}", member->signature, trial.errorMessage());
      withholdPass(say("The scenario “{}” does not compile with it.", scenario.name));
      return true;
    }
    if (script.needs.empty()) {
      if (isWritten) addUncalled(*member);
      return false;
    }
    scenario.message = say("It needs {}.", script.needs);
    if (&script == &scripts()[1] || &script == &scripts()[2]) {
      withholdPass(say("It cannot be {}, as a counted pointer must.", script.use == Use::Copy ? "copied" : "assigned"),
                   say("To share its object, it needs {} that is public and not deleted.", script.needs));
    }
    return true;
  }

  void addUncalled(const Member& member) {
    const std::string signature = narration::code(member.signature);
    if (std::ranges::find(uncalled_, signature) == uncalled_.end()) uncalled_.push_back(signature);
  }

  void listUncalled() {
    const std::vector<Member>& members = fit_.interface.members;
    const auto hasScript = [&](const Member& one) {
      return one.use != Use::Unknown && (one.use != Use::Adoption || fit_.adopts);
    };
    for (const Member& member : members) {
      // A default argument can give one function two uses.
      const auto coversIt = [&](const Member& other) {
        return other.signature == member.signature && hasScript(other);
      };
      if (std::ranges::none_of(members, coversIt)) addUncalled(member);
    }
    if (uncalled_.empty()) return;
    check.scenarios.push_back({"other members", "Members that the scenarios do not know how to use.",
                               ScenarioResult::NotApplicable,
                               say("There is no scenario for {}.", narration::listed(uncalled_))});
  }

  void withholdPass(const std::string& reason, std::string advice = {}) {
    check.withholdPass(place_, reason, std::move(advice));
  }

  const Fit& fit_;
  Span place_;  // of the class's name
  std::vector<std::string> uncalled_;
};

}  // namespace

Check checkPointer(const Run& own, const WrittenProgram& program) {
  const Fit fit = fitPointer(program, own.failure() == nullptr);
  Check check = Examiner(fit, placeIn(own.project(), program, *fit.pointer)).check;
  // The student's own `main` may use a member that no scenario does. What is wrong in `main` itself is not the class's.
  const Span main = program.main() == nullptr ? Span{} : program.main()->declaration->span;
  if (!own.compiles() && !check.problem) {
    const Run whole(program.project());
    if (!whole.compiles() && !whole.failure()->span.beginsIn(main)) check.problem = own.firstError();
  }
  return check;
}

}  // namespace playground::trials
