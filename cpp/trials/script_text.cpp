#include "trials/script_text.h"

#include <algorithm>
#include <cctype>

#include "narration/wording.h"

namespace playground::trials {
namespace {

using narration::say;

constexpr std::size_t kShortestPlaceholder = 3;

bool isWordLetter(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

bool isPlaceholder(std::string_view word) {
  return word.size() >= kShortestPlaceholder && std::ranges::all_of(word, [](char c) { return c >= 'A' && c <= 'Z'; });
}

// Takes "(first, others)" off the start of the text.
std::pair<std::string_view, std::string_view> takeArguments(std::string_view& text) {
  std::size_t comma = 0;
  std::size_t close = 0;
  for (int depth = 1; depth > 0;) {
    const char c = text.at(++close);
    depth += c == '(' ? 1 : c == ')' ? -1 : 0;
    if (c == ',' && depth == 1 && comma == 0) comma = close;
  }
  const std::string_view inside = text.substr(1, close - 1);
  text.remove_prefix(close + 1);
  if (comma == 0) return {inside, {}};
  return {inside.substr(0, comma - 1), inside.substr(comma + 1)};
}

std::string filledIn(std::string_view pattern, std::string_view first, std::string_view others) {
  std::string text;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    const std::string_view next = pattern.substr(at, 2);
    if (next != "$1" && next != "$2") {
      text += pattern[at];
      continue;
    }
    const std::string_view argument = next == "$1" ? first : others;
    const bool needsParentheses = argument.starts_with('*') && pattern.substr(at + 2).starts_with('.');
    text += needsParentheses ? say("({})", argument) : std::string(argument);
    ++at;
  }
  return text;
}

class Assertions {
 public:
  Assertions(std::string moment, std::string_view indent, bool canTellNull)
      : moment_(std::move(moment)), indent_(indent), canTellNull_(canTellNull) {}

  void add(std::string_view fact) {
    const std::string_view value = fact.substr(fact.size() - 1);
    const std::string_view pointer = fact.substr(0, fact.size() - 2);
    if (fact.starts_with('-')) {
      require(say("Item::alive[{}] == 0", value), say("`Item({})` should be gone, but it has not been deleted", value));
    } else if (value == "0") {
      if (canTellNull_) require(say("EMPTY({})", pointer), say("`{}` should be null, but it is not", pointer));
    } else if (const auto [owner, isFirst] = owners_.emplace(value, pointer); isFirst) {
      require(say("Item::alive[{}] > 0", value),
              say("`Item({})` should still be alive, but it has been deleted", value));
      require(say("{}->value == {}", pointer, value), say("`{}` does not lead to `Item({})`", pointer, value));
    } else {
      require(say("&{}->value == &{}->value", pointer, owner->second),
              say("`{}` and `{}` do not share one object", pointer, owner->second));
    }
  }

  std::string text;

 private:
  void require(const std::string& condition, const std::string& complaint) {
    text += say("    {}assert({});  // After {}, {}.\n", indent_, condition, moment_, complaint);
  }

  std::string moment_;
  std::string_view indent_;
  bool canTellNull_;
  std::map<std::string_view, std::string_view> owners_;  // the first that was named, by its object's value
};

}  // namespace

std::optional<std::string> spelledOut(std::string_view text, const Vocabulary& words) {
  std::string result;
  while (!text.empty()) {
    const std::size_t length = std::ranges::find_if_not(text, isWordLetter) - text.begin();
    const std::string_view word = text.substr(0, std::max<std::size_t>(length, 1));
    text.remove_prefix(word.size());
    const auto meaning = words.find(word);
    if (meaning == words.end()) {
      if (isPlaceholder(word)) return std::nullopt;
      result += word;
    } else if (meaning->second.find('$') == std::string::npos) {
      result += meaning->second;
    } else {
      const auto arguments = takeArguments(text);
      const std::optional<std::string> first = spelledOut(arguments.first, words);
      const std::optional<std::string> others = spelledOut(arguments.second, words);
      if (!first || !others) return std::nullopt;
      result += filledIn(meaning->second, *first, *others);
    }
  }
  return result;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separator) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    const std::size_t length = std::min(text.find(separator), text.size());
    if (length > 0) pieces.push_back(text.substr(0, length));
    text.remove_prefix(std::min(length + separator.size(), text.size()));
  }
  return pieces;
}

std::string withAssertions(std::string_view passage, bool copies, bool canTellNull) {
  std::string text = "  {\n";
  for (const std::string_view line : split(passage, "\n")) {
    const std::vector<std::string_view> halves = split(line, "  // ");
    const bool hasFacts = halves.size() == 2 && !line.starts_with("assert");
    text += say("    {}\n", hasFacts ? halves[0] : line);
    if (!hasFacts) continue;

    const std::string_view indent = line.substr(0, line.find_first_not_of(' '));
    const std::string_view statement = halves[0].substr(indent.size(), halves[0].size() - indent.size() - 1);
    const std::vector<std::string_view> comment = split(halves[1], ": ");
    Assertions assertions(comment.size() == 2 ? std::string(comment[0]) : say("`{}`", statement), indent, canTellNull);
    for (const std::string_view fact : split(comment.back(), " ")) {
      if (fact == "|" && !copies) break;
      if (fact != "|") assertions.add(fact);
    }
    text += assertions.text;
  }
  return text + "  }\n  assert(Item::areAllGone());  // An object was not deleted when its last owner ended.\n";
}

}  // namespace playground::trials
