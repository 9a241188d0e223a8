#include "trials/bench.h"

#include <algorithm>

#include "narration/wording.h"
#include "syntax/lexer.h"

namespace playground::trials {
namespace {

using narration::say;

// Those that a scenario declares at file scope, besides its props.
constexpr std::string_view kScenarioNames = "Item Item_VT makeItem valueOf firstOwner";

constexpr std::string_view kItemMembers = R"(
  static inline int alive[3] = {};  // how many there are of each value
  static bool areAllGone() { return alive[0] + alive[1] + alive[2] == 0; }
  int value;
  Item(const Item& other) : Item(other.value) {}
  virtual ~Item() { --alive[value]; }
)";

constexpr std::string_view kTable = R"(struct Item;
struct Item_VT {
  void (*__delete)(Item*);
};

)";

constexpr std::string_view kTableMembers = R"(
  static void __delete(Item* item) { delete item; }
  static inline Item_VT __vtable = {&Item::__delete};
  Item_VT* __vptr = &__vtable;
)";

// For a pointer that traces what it does with `cout << *p`.
constexpr std::string_view kPrinting =
    "  template <class Out> friend Out& operator<<(Out& out, const Item& item) { return out << item.value; }\n";

bool isMoving(Use use) {
  return use == Use::Move || use == Use::ConvertingMove || use == Use::MoveAssignment ||
         use == Use::ConvertingMoveAssignment;
}

bool isConverting(Use use) {
  return use == Use::ConvertingCopy || use == Use::ConvertingMove || use == Use::ConvertingAssignment ||
         use == Use::ConvertingMoveAssignment;
}

bool has(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

// Also without the comments after the last declaration.
std::string withoutMain(const WrittenProgram& program) {
  const WrittenFunction* main = program.main();
  const std::string_view whole = program.textOf(program.unit->unit);
  if (main == nullptr || main->declaration->span.file != program.unit->unit) return std::string(whole) + "\n";
  const std::string_view rest = whole.substr(main->declaration->span.end);
  std::string text(whole.substr(0, main->declaration->span.begin));
  if (!syntax::lex(rest, kUserFile).empty()) text.append(rest).append("\n\n");
  return has(program.allText(), "NDEBUG") ? text + "#undef NDEBUG\n" : text;
}

}  // namespace

bool Trial::isLacking() const {
  if (source.empty()) return true;
  if (compiles() || error()->kind == "undefined") return false;
  return stopsInScript() || error()->kind == "static-assert";
}

bool Trial::isStoppedBy(std::string_view kinds) const {
  if (error() == nullptr || !syntax::isAmong(error()->kind, kinds)) return false;
  return error()->kind != "assertion-failed" || !stopsInScript();
}

Vocabulary freeNames(std::string_view text, std::string_view names) {
  const syntax::Tokens tokens = syntax::lex(text, kUserFile);
  Vocabulary words;
  for (const Name wanted : split(names, " ")) {
    std::string name(wanted);
    for (int number = 2; std::ranges::count(tokens, name, &syntax::Token::text) > 0; ++number)
      name = say("{}{}", wanted, number);
    words[std::string(wanted)] = name;
  }
  return words;
}

Bench::Bench(const WrittenProgram& program) : text(withoutMain(program)), unit_(program.unit) {
  std::string visible = text;
  for (const FileId file : program.unit->includes.files()) {
    if (file != program.unit->unit) visible.append("\n").append(program.textOf(file));
  }
  printsObjects_ = has(visible, "operator<<") || has(visible, "cout") || has(visible, "cerr");
  std::string names(kScenarioNames);
  for (const Prop& prop : props()) names.append(" ").append(prop.name);
  words = freeNames(visible, names);
}

Vocabulary Bench::wordsFor(Use use, const Member* member) const {
  Vocabulary all = words;
  all["FROM"] = words.at(isConverting(use) ? "Special" : "Item");
  all["GIVE"] = isMoving(use) ? "std::move($1)" : "$1";
  all["BASE"] = style.base;
  all["ARGUMENTS"] = style.baseArguments;
  if (member != nullptr) {
    all["NAME"] = member->name;
    all["CALL"] = member->call;
  }
  return all;
}

std::string Bench::spell(std::string_view shorthand, const Member* member) const {
  return spelledOut(shorthand, wordsFor(Use::Unknown, member)).value_or("");
}

// Leaves NONE as the first way, for the props.
std::vector<std::string> Bench::blocksOf(const Script& script, Vocabulary& vocabulary) const {
  std::vector<std::string> blocks;
  const auto add = [&](const std::string& shorthand) {
    const std::optional<std::string> block = spelledOut(shorthand, vocabulary);
    if (block && std::ranges::find(blocks, *block) == blocks.end()) blocks.push_back(*block);
  };
  for (const std::string_view part : script.passages) {
    for (const std::string_view passage : split(part, "\n\n")) {
      const std::string shorthand = withAssertions(passage, !isMoving(script.use), words.contains("EMPTY"));
      if (nullForms.empty()) add(shorthand);
      for (const std::string& form : nullForms) {
        vocabulary["NONE"] = form;
        add(shorthand);
      }
    }
  }
  if (!nullForms.empty()) vocabulary["NONE"] = nullForms[0];
  return blocks;
}

std::string Bench::itemClass() const {
  const std::string base = has(style.base, "$") ? "BASE(Item)" : "BASE";
  std::string item =
      say("{}struct Item{} {{}", style.hasTable ? kTable : "", style.base.empty() ? "" : " : " + base, kItemMembers);
  item += say("  explicit Item(int value = 0) : {}value(value) { ++alive[value]; }\n",
              style.baseArguments.empty() ? "" : base + "(ARGUMENTS), ");
  if (printsObjects_) item += kPrinting;
  return item.append(style.hasTable ? kTableMembers : "") + "};\n";
}

Trial Bench::attempt(const Script& script, const Member* member) const {
  Vocabulary vocabulary = wordsFor(script.use, member);
  std::vector<std::string> blocks = blocksOf(script, vocabulary);
  const FileId file = unit_->unit;
  Project project{unit_->project->project().files, std::string(unit_->project->name(file))};
  Trial trial;
  while (!blocks.empty()) {
    std::string body;
    for (const std::string& block : blocks) body += block;
    std::string head = say("// ---- Check my pointer: {}\n// {}\n#include <cassert>\n{}\n{}", script.name,
                           script.description, has(body, "std::move") ? "#include <utility>\n" : "", itemClass());
    head += prelude;
    const std::vector<syntax::Token> tokens = syntax::lex(body, kUserFile);
    for (const Prop& prop : props()) {
      if (std::ranges::count(tokens, words.find(prop.name)->second, &syntax::Token::text) > 0) head += prop.text;
    }
    const std::optional<std::string> above = spelledOut(head + "\nint main() {\n", vocabulary);
    if (!above) break;
    trial = {.source = text + *above + body + "}\n",
             .script = {file, static_cast<std::uint32_t>(text.size()), UINT32_MAX}};
    project.files[file - kUserFile].text = trial.source;
    trial.run = std::make_shared<Run>(project);
    if (!trial.isLacking() || !trial.stopsInScript() || trial.error()->span.begin < text.size() + above->size()) break;

    std::size_t end = text.size() + above->size();
    auto culprit = blocks.begin();
    while ((end += culprit->size()) <= trial.error()->span.begin && culprit + 1 != blocks.end()) ++culprit;
    blocks.erase(culprit);
  }
  return trial;
}

Trial Bench::attempt(std::string_view passage) const {
  return attempt(Script{.name = {}, .description = {}, .use = Use::Unknown, .passages = {passage}});
}

}  // namespace playground::trials
