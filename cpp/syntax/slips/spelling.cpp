#include "syntax/slips/spelling.h"

#include <algorithm>
#include <array>
#include <utility>

namespace playground::syntax {
namespace {

constexpr int kWrongCase = 1;
constexpr int kOneSlip = 2;
constexpr int kWrongLetter = 3;
constexpr int kNoSlip = 9;
constexpr std::size_t kLongestSpelt = 40;

char folded(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
bool isNumeral(char c) { return c >= '0' && c <= '9'; }

// Keys that lie side by side, and letters that sound alike.
bool areEasilyConfused(char first, char second) {
  constexpr Name kRows = "qwertyuiop asdfghjkl zxcvbnm sz ck";
  const std::array pairs{first, second, first};
  return kRows.find(Name(pairs.data(), 2)) != Name::npos || kRows.find(Name(&pairs[1], 2)) != Name::npos;
}

// A word that begins with another letter, or has another number in it, is another word.
int replacementCost(char typed, char meant, bool isFirst) {
  if (typed == meant) return 0;
  if (folded(typed) == folded(meant)) return kWrongCase;
  if (isNumeral(typed) && isNumeral(meant)) return kNoSlip;
  const bool keepsCase = (typed == folded(typed)) == (meant == folded(meant));
  if (keepsCase && areEasilyConfused(folded(typed), folded(meant))) return kOneSlip;
  return isFirst ? kNoSlip : kWrongLetter;
}

int gapCost(char c) { return isNumeral(c) ? kNoSlip : kOneSlip; }

int editCost(Name typed, Name meant) {
  std::array<std::array<int, kLongestSpelt + 1>, 3> rows{};
  for (std::size_t j = 0; j < meant.size(); ++j) rows[0][j + 1] = rows[0][j] + gapCost(meant[j]);
  for (std::size_t i = 0; i < typed.size(); ++i) {
    const auto& previous = rows[i % 3];
    auto& row = rows[(i + 1) % 3];
    row[0] = previous[0] + gapCost(typed[i]);
    for (std::size_t j = 0; j < meant.size(); ++j) {
      row[j + 1] = std::min({row[j] + gapCost(meant[j]), previous[j + 1] + gapCost(typed[i]),
                             previous[j] + replacementCost(typed[i], meant[j], i == 0 && j == 0)});
      if (i > 0 && j > 0 && typed[i] == meant[j - 1] && typed[i - 1] == meant[j])
        row[j + 1] = std::min(row[j + 1], rows[(i + 2) % 3][j - 1] + kOneSlip);
    }
  }
  return rows[typed.size() % 3][meant.size()];
}

}  // namespace

std::optional<int> slipCost(Name typed, Name meant) {
  const std::size_t longer = std::max(typed.size(), meant.size());
  const std::size_t shorter = std::min(typed.size(), meant.size());
  if (typed == meant || longer > kLongestSpelt || longer > shorter + 2) return std::nullopt;
  if (std::ranges::equal(typed, meant, {}, folded, folded)) return kWrongCase;
  if (longer == 2 && shorter == 2 && typed[0] == meant[1] && typed[1] == meant[0]) return kOneSlip;
  // A long word is still itself after more has happened to it.
  const int allowed = longer <= 2 ? 0 : longer <= 4 ? kOneSlip : shorter <= 7 || typed[0] != meant[0] ? 3 : 4;
  const int cost = editCost(typed, meant);
  return cost <= allowed ? std::optional(cost) : std::nullopt;
}

void Closest::offer(Name word, int handicap) {
  const std::optional<int> slip = slipCost(typed_, word);
  if (!slip || word == best_) return;
  const int cost = *slip + handicap;
  if (best_.empty() || cost < cost_) {
    best_ = word;
    rival_ = {};
    cost_ = cost;
  } else if (cost == cost_) {
    // By spelling, since the order of a hash table differs between builds.
    if (word < best_) std::swap(word, best_);
    if (rival_.empty() || word < rival_) rival_ = word;
  }
}

}  // namespace playground::syntax
