#include "trials/classes/class_bench.h"

#include "source/say.h"

namespace playground::trials {

ClassBench::ClassBench(const WrittenProgram& program, const Specimen& specimen)
    : program_(program),
      specimen_(specimen),
      words_(freeNames(specimen.object.variable, "empty copy copyOfCopy other same relay result moved")) {
  const Named& object = specimen.object;
  const auto ends = [&](std::string_view passage, const std::string& arguments = {}) {
    const Status status = attempt(classScripts()[0], passage, arguments).run->status();
    return status == Status::Ok || status == Status::Leak;
  };
  words_["OBJECT"] = object.expression;
  words_["TYPE"] = object.type->name;
  // What else the function has made may be in no state to end, and that is not the fault of the class.
  const bool isLocal = object.declared.overlaps(specimen.host->declaration->span);
  const bool isOwnedByHand = object.ending.starts_with("delete") && object.expression != object.variable;
  ending_ = say("{}\nreturn 0;", isOwnedByHand ? object.ending : "");
  if (specimen.host != program.main() || !ends(""))
    ending_ = say("{}\nstd::exit(0);", isLocal || isOwnedByHand ? object.ending : "");
  if (!attempt(classScripts()[0], "TYPE* same = &OBJECT;").compiles()) {
    words_["TYPE"] = object.type->identifier;
    alias_ = say("using {} = std::remove_reference_t<decltype({})>;", object.type->identifier, object.expression);
  }
  argumentForms.emplace_back("{}");
  for (const bool areVaried : {true, false}) {
    const std::string arguments = ownArguments(areVaried);

    if (!arguments.empty() && arguments != argumentForms.back() && ends(kMakeOther, arguments))
      argumentForms.push_back(arguments);
  }
}

// What follows the variable's name in its declaration. Varied, it makes an object of another size.
std::string ClassBench::ownArguments(bool areVaried) const {
  const Named& object = specimen_.object;
  const syntax::WrittenText& text = *program_.unit;
  std::string arguments;
  bool isStarted = object.expression == object.variable;
  for (int index = 1, depth = 0;; ++index) {
    const syntax::Token& token = text.first(object.declared, index);
    depth += token.isAny("( {") ? 1 : token.isAny(") }") ? -1 : 0;
    if (token.isEnd() || depth < 0 || token.is(";") || (depth == 0 && isStarted && token.is(","))) return arguments;
    isStarted |= depth > 0;
    if (!isStarted) continue;
    const bool isArgument = text.before(token.span).isAny("( ,") && text.after(token.span).isAny(") ,");
    const bool isSize = isArgument && (token.kind == syntax::TokenKind::Number || token.isIdentifier());
    if (token.followsSpace) arguments += ' ';
    arguments += !areVaried                                ? token.text
                 : token.kind == syntax::TokenKind::String ? "\"x\""
                 : isSize                                  ? "1"
                                                           : token.text;
  }
}

ClassTrial ClassBench::attempt(const ClassScript& script, std::string_view passage,
                               const std::string& arguments) const {
  const FileId file = program_.unit->unit;
  const std::string_view text = program_.textOf(file);
  // Headers go just above `main` where they can, so that the class keeps its line numbers.
  const bool isInMain = specimen_.host == program_.main();
  const std::uint32_t top = isInMain ? specimen_.host->declaration->span.begin : program_.unit->startOf(file).begin;
  ClassTrial trial;
  std::string& source = trial.source;
  source = text.substr(0, top);
  if (ending_.ends_with("exit(0);")) source += "\n#include <cstdlib>\n";
  if (!alias_.empty() || passage.find("std::") != std::string_view::npos) source += "\n#include <utility>\n";
  source += text.substr(top, specimen_.place - top);
  const auto here = [&] { return static_cast<std::uint32_t>(source.size()); };
  trial.script = {file, here()};
  // Indented as the line that it goes before.
  const std::string_view lead = text.substr(text.rfind('\n', specimen_.place) + 1);
  const std::string newLine = say("\n{}", lead.substr(0, lead.find_first_not_of(" \t")));
  const std::string inner = newLine + "  ";
  source += say("// ---- Check my class: {}{}// {}{}{", script.name, newLine, script.description, newLine);

  const auto spell = [&](std::string_view shorthand) { return *spelledOut(shorthand, words_); };
  if (!alias_.empty()) source += inner + alias_;
  for (const std::string_view line : split(passage, "\n")) {
    const std::vector<std::string_view> halves = split(line, "  // ");
    source += inner;
    const std::uint32_t begin = here();
    source += line == kMakeOther ? spell("TYPE other") + arguments + ";" : spell(halves[0]);
    if (halves.size() == 2) {
      const std::vector<std::string_view> names = split(halves[1], " ");
      trial.claims.push_back({{file, begin, here()}, spell(names[0]), spell(names[1])});
    }
  }
  source += newLine + "}";
  for (const std::string_view line : split(ending_, "\n")) source += say("{}{}", newLine, line);
  source += say("{}// ---- The rest is not run.{}", newLine, newLine);
  trial.script.end = here();
  source += text.substr(specimen_.place);

  Project project = program_.project();
  project.main = program_.unit->project->name(file);
  project.isInputOpen = false;
  project.files[file - kUserFile].text = source;
  trial.run = std::make_shared<Run>(std::move(project));
  return trial;
}

}  // namespace playground::trials
