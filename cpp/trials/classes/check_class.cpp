#include "trials/classes/check_class.h"

#include <algorithm>

#include "narration/wording.h"
#include "trials/classes/inspection.h"

namespace playground::trials {
namespace {

using ir::FunctionKind;

// Each costs some thirty runs.
constexpr std::size_t kMostClasses = 6;
// With more blocks than this, a right copy may meet the playground's limits.
constexpr std::size_t kSmallObject = 100;

struct Outcome {
  Scenario scenario;
  FunctionKind member = FunctionKind::Ordinary;
  unsigned used = 0;
  bool isUnfinished = false;  // so that the class is not fully checked

  [[nodiscard]] bool hasFailed() const { return scenario.result == ScenarioResult::Failed; }
};

FunctionKind copyingFor(FunctionKind kind) {
  return kind == FunctionKind::MoveAssignment   ? FunctionKind::CopyAssignment
         : kind == FunctionKind::CopyAssignment ? kind
                                                : FunctionKind::CopyConstructor;
}

class ClassExaminer {
 public:
  ClassExaminer(const WrittenProgram& program, const Specimen& specimen)
      : specimen_(specimen), bench_(program, specimen) {
    for (const ClassScript& script : classScripts()) {
      Outcome& outcome = outcomes.emplace_back();
      const FunctionKind needed =
          script.member == FunctionKind::Ordinary ? FunctionKind::CopyConstructor : script.member;
      outcome = {{script.name, script.description, ScenarioResult::NotApplicable,
                  say("It needs a {} that is public and not deleted.", specialMember(needed).name)},
                 script.member};
      examine(script, script.passages, outcome);
      if (outcome.scenario.source.empty()) examine(script, script.lastResort, outcome);
      // Only a cast that cannot be spelled keeps the first from compiling, and then nothing has been checked.
      outcomes[0].isUnfinished |= outcomes[0].scenario.source.empty();
      likeness_.isKnown |= ir::isConstructor(script.member) && outcome.scenario.result == ScenarioResult::Passed;
    }
    excuseBystanders();
  }

  std::vector<Outcome> outcomes;

 private:
  // Stops at the first passage that fails. If none does, the first is the one to show.
  void examine(const ClassScript& script, std::string_view passages, Outcome& outcome) {
    for (const std::string_view passage : split(passages, "\n\n")) {
      const bool makesOther = passage.find(kMakeOther) != std::string_view::npos;
      for (const std::string& arguments : bench_.argumentForms) {
        if (outcome.hasFailed() || outcome.isUnfinished) return;
        judge(script, bench_.attempt(script, passage, arguments), makesOther, outcome);
        if (!makesOther) break;
      }
    }
  }

  void judge(const ClassScript& script, const ClassTrial& trial, bool makesOther, Outcome& outcome) {
    Scenario& scenario = outcome.scenario;
    const auto conclude = [&](ScenarioResult result, std::string message) {
      scenario.result = result;
      scenario.message = std::move(message);
      scenario.source = trial.source;
      outcome.isUnfinished = result == ScenarioResult::NotApplicable;
    };
    // A class may refuse an object of another size, and its elements may be such as cannot be copied.
    if (trial.isLacking() || trial.isStoppedBy("deleted-function")) return;
    if (makesOther && trial.isStoppedBy("assertion-failed uncaught-exception")) return;
    if (trial.isStoppedBy("unsupported") ||
        (trial.isStoppedBy("limit stack-overflow") && specimen_.owned.size() > kSmallObject))
      return conclude(ScenarioResult::NotApplicable, trial.errorMessage());
    if (!trial.compiles()) return conclude(ScenarioResult::Failed, "It does not compile. " + trial.errorMessage());

    const Inspection seen = inspect(trial, specimen_, likeness_);
    if (seen.start == kNever) return conclude(ScenarioResult::NotApplicable, "The program ends before it gets there.");
    if (seen.mistake.empty()) {
      if (scenario.source.empty()) conclude(ScenarioResult::Passed, "");
    } else if (seen.readsUnfilled) {
      // Only the program's own object is the student's to fill in.
      if (!makesOther || trial.claims[0].original == specimen_.object.expression)
        conclude(ScenarioResult::NotApplicable,
                 seen.mistake + " Give every element a value in `main`, so that the object can be copied.");
    } else {
      conclude(ScenarioResult::Failed, say("{} {}", seen.mistake, adviceFor(script, trial, seen)));
      scenario.step = seen.step;
      outcome.used = seen.used;
    }
  }

  [[nodiscard]] std::string adviceFor(const ClassScript& script, const Trial& trial, const Inspection& seen) const {
    if (trial.isStoppedBy("missing-return") && seen.step == trial.error()->step &&
        trial.run->recording().fault->function->identifier == "operator=")
      return "End it with `return *this;`.";
    FunctionKind member = script.member;
    if (member == FunctionKind::Ordinary || (member != FunctionKind::Destructor && (seen.used & bitOf(member)) == 0))
      member = copyingFor(member);
    const char* name = specialMember(member).name;
    const char* duty =
        seen.isCounted ? "keep the count equal to the number of owners, and free what they share only when that is 0."
                       : specialMember(member).duty;
    const ir::Shape* author = seen.authors[static_cast<std::size_t>(member)];
    if (author == nullptr)
      return say("`{}` has no {} of its own. Write one{}. It must {}", specimen_.object.type->name, name,
                 ir::isCopyOrMove(member) ? ", or forbid it with `= delete`" : "", duty);
    return say("The {} of `{}` must {}", name, author->name, script.duty != nullptr ? script.duty : duty);
  }

  // A scenario that fails while it uses another member that does, and that does not use its own, tells nothing new.
  void excuseBystanders() {
    for (Outcome& outcome : outcomes) {
      for (const Outcome& other : outcomes) {
        const bool isDestructor = other.member == FunctionKind::Destructor;
        const bool usesOther = isDestructor || (outcome.used & bitOf(other.member)) != 0;
        const bool isUsedBack =
            outcome.member != FunctionKind::Ordinary && (other.used & bitOf(outcome.member)) != 0 && &outcome < &other;
        if (!outcome.hasFailed() || !other.hasFailed() || other.member == FunctionKind::Ordinary || !usesOther ||
            outcome.member == FunctionKind::Destructor ||
            (other.member == outcome.member ? &other >= &outcome : isUsedBack))
          continue;
        outcome.scenario.result = ScenarioResult::NotApplicable;
        outcome.scenario.message =
            say("It needs a {} that works. Mend “{}” first.", specialMember(other.member).name, other.scenario.name);
        outcome.scenario.step.reset();
      }
    }
  }

  const Specimen& specimen_;
  ClassBench bench_;
  Likeness likeness_;
};

// What a wrong copy has damaged may fail in any scenario, so an object from before all copies is asked first.
std::vector<Outcome> examineClass(const WrittenProgram& program, const Specimen& first, const Specimen& best) {
  std::vector<Outcome> outcomes = ClassExaminer(program, first).outcomes;
  if (&first == &best || std::ranges::any_of(outcomes, &Outcome::hasFailed)) return outcomes;
  return ClassExaminer(program, best).outcomes;
}

Span placeOfClass(const Run& own, const WrittenProgram& program, const ir::Shape& type) {
  const auto written = std::ranges::find(program.classes, type.identifier, &WrittenClass::name);
  return written != program.classes.end() ? placeIn(own.project(), program, *written) : Span{program.unit->unit};
}

Diagnostic tellNoSpecimen(const Run& own) {
  const ir::Shape* type = ownerByHand(own.program());
  if (own.failure() != nullptr && own.status() != Status::Leak && type != nullptr) return own.firstError();
  return {.kind = "no-pointer",
          .span = type != nullptr ? type->span : Span{kUserFile},
          .message = type != nullptr
                         ? say("`main` builds no `{}` that owns memory, so there is nothing to check.", type->name)
                         : "There is no counted pointer here, and `main` builds no object that owns memory.",
          .advice =
              "In `main`, make a variable of your class that is not `const`, and put a few elements into it. The "
              "check then copies, assigns and moves that."};
}

}  // namespace

Check checkClasses(const Run& own, const WrittenProgram& program) {
  const Run whole(program.project());
  std::vector<Specimen> specimens = findSpecimens(whole, program);
  if (specimens.empty()) return {.problem = tellNoSpecimen(own)};
  const bool arePlain = std::ranges::all_of(specimens, &Specimen::isPlain);

  // The first and the last of each class. Instances of one template count as one.
  std::vector<std::pair<const Specimen*, const Specimen*>> chosen;
  Check check;
  for (const Specimen& specimen : specimens) {
    const ir::Shape& type = *specimen.object.type;
    const auto same =
        std::ranges::find(chosen, type.span, [](const auto& pair) { return pair.first->object.type->span; });
    if (same != chosen.end()) {
      if (same->first->object.type == &type) same->second = &specimen;
    } else if (arePlain || !specimen.isPlain) {
      check.pointer += say(chosen.empty() ? "{}" : ", {}", type.name);
      chosen.emplace_back(&specimen, &specimen);
    }
  }
  for (std::size_t index = 0; index < chosen.size(); ++index) {
    const ir::Shape& type = *chosen[index].first->object.type;
    const Span place = placeOfClass(own, program, type);
    if (index == kMostClasses) {
      check.withholdPass(place, say("At most {} classes are checked at a time.", kMostClasses));
      break;
    }
    for (Outcome& outcome : examineClass(program, *chosen[index].first, *chosen[index].second)) {
      Scenario& scenario = check.scenarios.emplace_back(std::move(outcome.scenario));
      if (chosen.size() > 1) scenario.name = say("{}: {}", type.name, scenario.name);
      if (outcome.isUnfinished)
        check.withholdPass(place, say("The playground cannot finish the scenario “{}”.", scenario.name));
    }
  }
  return check;
}

}  // namespace playground::trials
