#include "audit/check_pointer.h"

#include <algorithm>
#include <map>
#include <set>

#include "audit/scenarios.h"
#include "audit/written_classes.h"
#include "syntax/lexer.h"
#include "syntax/parse.h"
#include "trace/wording.h"

namespace playground::audit {
namespace {

using trace::say;

// Each guess at the pointer or at what it asks of its objects costs a compilation.
constexpr std::size_t kMostGuesses = 6;

const Diagnostic* firstError(const std::vector<Diagnostic>& diagnostics) {
  const auto found = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
  return found == diagnostics.end() ? nullptr : &*found;
}

// The program without its `main`, and without the comments after its last declaration.
std::string withoutMain(std::string_view program, const ast::Declarations& declarations) {
  for (const ast::Declaration* declaration : declarations) {
    const auto* function = std::get_if<ast::Function>(&declaration->form);
    if (function == nullptr || function->body == nullptr || function->name.parts[0].identifier != "main") continue;
    const std::string_view rest = program.substr(declaration->span.end);
    std::string text(program.substr(0, declaration->span.begin));
    if (!syntax::lex(rest, kUserFile).empty()) text.append(rest).append("\n\n");
    return text.find("NDEBUG") == std::string::npos ? text : text + "#undef NDEBUG\n";
  }
  return std::string(program);
}

struct Trial {
  std::string source;
  std::vector<Diagnostic> diagnostics;

  [[nodiscard]] bool compiles() const {
    const Diagnostic* error = firstError(diagnostics);
    return error == nullptr || error->step.has_value();
  }
};

// The student's text, with one of its classes as the pointer.
class Bench {
 public:
  Bench(std::string text, const Runner& run) : text_(std::move(text)), run_(run) {
    std::set<Name> taken;
    for (const syntax::Token& token : syntax::lex(text_, kUserFile)) taken.insert(token.text);
    syntax::forEachWord(kScenarioNames, [&](Name wanted) {
      std::string name(wanted);
      for (int number = 2; taken.contains(name); ++number) name = say("{}{}", wanted, std::to_string(number));
      names_[wanted] = name;
    });
  }

  void use(const std::string& pointer, const ItemStyle& style) {
    names_["Ptr"] = pointer;
    names_["Base"] = style.base;
    style_ = style;
    if (style.base.ends_with('<')) names_["Base"] += names_["Item"] + ">";
    if (!style.base.empty()) style_.base = "Base";
  }

  [[nodiscard]] Trial attempt(const Script& script, std::string_view body) const {
    std::string source = text_ + renamed(writeScenario(script, body, style_));
    std::vector<Diagnostic> diagnostics = run_(source);
    return {std::move(source), std::move(diagnostics)};
  }

  [[nodiscard]] Scenario judge(const Script& script) const {
    Trial trial = attempt(script, script.body);
    if (isLacking(trial) && !script.bodyWithoutCopies.empty()) trial = attempt(script, script.bodyWithoutCopies);
    Scenario scenario{
        std::string(script.name), std::string(script.description), ScenarioResult::Passed, {}, trial.source};
    const Diagnostic* error = firstError(trial.diagnostics);
    if (error == nullptr) return scenario;
    scenario.result = ScenarioResult::Failed;
    if (isLacking(trial)) {
      scenario.result = ScenarioResult::NotApplicable;
      scenario.message = error->kind == "unsupported" ? error->message : say("It needs {}.", script.needs);
    } else if (!trial.compiles()) {
      scenario.message = "It does not compile. " + error->message;
    } else {
      const Diagnostic* first = error;
      for (const Diagnostic& warning : trial.diagnostics) {
        if (isAboutCounting(warning) && warning.step <= first->step) first = &warning;
      }
      scenario.message = first == error ? explain(*error, trial.source) : first->message;
      scenario.step = first->step;
    }
    return scenario;
  }

 private:
  static bool isAboutCounting(const Diagnostic& diagnostic) {
    return diagnostic.step && syntax::isAmong(diagnostic.kind, "wrong-count early-release missing-delete two-counters");
  }

  // An error within the student's own members is a mistake. One in the scenario means that a member is not there.
  [[nodiscard]] bool isLacking(const Trial& trial) const {
    const Diagnostic* error = firstError(trial.diagnostics);
    return !trial.compiles() && (error->span.begin >= text_.size() || error->kind == "unsupported");
  }

  [[nodiscard]] std::string explain(const Diagnostic& error, std::string_view source) const {
    if (error.kind != "assertion-failed" || error.span.begin < text_.size()) return error.message;
    const std::size_t comment = source.find("// ", error.span.begin) + 3;
    return std::string(source.substr(comment, source.find('\n', comment) - comment));
  }

  [[nodiscard]] std::string renamed(std::string_view scenario) const {
    std::string text;
    std::size_t copied = 0;
    for (const syntax::Token& token : syntax::lex(scenario, kUserFile)) {
      const auto found = names_.find(token.text);
      if (found == names_.end()) continue;
      text.append(scenario.substr(copied, token.span.begin - copied)).append(found->second);
      copied = token.span.end;
    }
    return text.append(scenario.substr(copied));
  }

  std::string text_;
  const Runner& run_;
  std::map<Name, std::string> names_;
  ItemStyle style_;
};

std::vector<ItemStyle> itemStyles(const std::vector<WrittenClass>& classes) {
  std::vector<ItemStyle> styles{{}, {.hasTable = true}};
  for (const WrittenClass& written : classes) {
    if (written.declaresFunction("operator->") || styles.size() > kMostGuesses) continue;
    styles.push_back({.base = written.takesOneType() ? written.path + "<" : written.path});
  }
  return styles;
}

struct Choice {
  const WrittenClass* pointer = nullptr;
  ItemStyle style{};
};

// The first class that can be copied, or else the first that works at all.
Choice choosePointer(Bench& bench, const std::vector<const WrittenClass*>& candidates,
                     const std::vector<ItemStyle>& styles) {
  const auto compiles = [&](const Script& script) { return bench.attempt(script, script.body).compiles(); };
  Choice choice;
  for (const WrittenClass* candidate : candidates) {
    for (const ItemStyle& style : styles) {
      bench.use(candidate->path, style);
      if (!compiles(scripts()[0])) continue;
      if (candidates.size() == 1 || compiles(scripts()[1])) return {candidate, style};
      if (choice.pointer == nullptr) choice = {candidate, style};
      break;
    }
  }
  return choice;
}

Diagnostic noPointer(std::string message) {
  return {.kind = "no-pointer",
          .span = {kUserFile},
          .message = std::move(message),
          .advice =
              "Write a class template such as `template <typename T> class Ptr`, with a public constructor from `T*` "
              "and an `operator->`."};
}

PointerCheck checkProgram(std::string_view source, const std::string& program, const Runner& run) {
  Arena arena;
  const ast::TranslationUnit unit = parse(program, arena);
  const std::vector<WrittenClass> classes = writtenClasses(unit.declarations);
  std::vector<const WrittenClass*> candidates;
  for (const WrittenClass& written : classes) {
    const bool mayHaveArrow = written.declaresFunction("operator->") || !written.definition().bases.empty();
    if (written.takesOneType() && mayHaveArrow && candidates.size() < kMostGuesses) candidates.push_back(&written);
  }
  if (candidates.empty())
    return {.problem = noPointer("There is no class template with an `operator->` here to check.")};

  Bench bench(withoutMain(program, unit.declarations), run);
  const Choice choice = choosePointer(bench, candidates, itemStyles(classes));
  if (choice.pointer == nullptr) {
    const Trial own{{}, run(std::string(source))};
    if (!own.compiles()) return {.problem = *firstError(own.diagnostics)};
    bench.use(candidates[0]->path, {});
    const Trial simplest = bench.attempt(scripts()[0], scripts()[0].body);
    return {.problem = noPointer(
                say("`{}` cannot be checked, because making one from a `T*` and using its `->` does not compile. {}",
                    candidates[0]->path, firstError(simplest.diagnostics)->message))};
  }
  bench.use(choice.pointer->path, choice.style);
  PointerCheck check{choice.pointer->path};
  for (const Script& script : scripts()) check.scenarios.push_back(bench.judge(script));
  return check;
}

}  // namespace

PointerCheck checkPointer(std::string_view source, const Runner& run) {
  try {
    return checkProgram(source, standaloneProgram(source), run);
  } catch (const CompileError& error) {
    return {.problem = error.diagnostic};
  }
}

}  // namespace playground::audit
