#include "trials/classes/comparison.h"

#include "narration/names.h"
#include "narration/values.h"
#include "narration/wording.h"
#include "syntax/token.h"

namespace playground::trials {
namespace {

using Home = Datum::Home;
// What one field holds, over all the nodes or elements.
using Column = std::vector<const Datum*>;

constexpr std::uint64_t kMostSentinels = 2;

Column columnOf(const Contents& contents, const Datum& like) {
  Column column;
  for (const Datum& datum : contents) {
    if (datum.field == like.field && datum.shape == like.shape && datum.home != Home::Object) column.push_back(&datum);
  }
  return column;
}

// The same field of the object itself.
const Datum* twinIn(const Contents& contents, const Datum& like) {
  const auto found = std::ranges::find_if(
      contents, [&](const Datum& datum) { return datum.home == Home::Object && datum.root == like.root; });
  return found == contents.end() ? nullptr : &*found;
}

bool isBlank(const Datum& datum) { return syntax::isAmong(datum.text, "? 0 false null \"\""); }

// Without a cache or a list of spare nodes: what hangs from a pointer, not the first, that the `other` has not set.
Contents withoutExtras(Contents contents, const Contents& other) {
  const auto first = std::ranges::find_if(other, &Datum::isPointer);
  std::erase_if(contents, [&](const Datum& datum) {
    const Datum* root = twinIn(other, datum);
    return datum.home != Home::Object && root != nullptr && root->isPointer() && root->extent == 0 && root != &*first &&
           root->shape->target != root->holder;
  });
  return contents;
}

// As "copy of a" is of "a", in a class that traces what happens to it.
bool isRelabelled(const Datum& was, const Datum& is) {
  return was.text.starts_with('"') && was.text.size() > 2 &&
         is.text.find(was.text.substr(1, was.text.size() - 2)) != std::string::npos;
}

class Comparer {
 public:
  Comparer(const analysis::StepView& view, const Contents& original, const Contents& copy, const std::string& name,
           Likeness& likeness)
      : view_(view), original_(original), copy_(copy), name_(name), likeness_(likeness) {
    for (const Datum& datum : original) {
      if (datum.home == Home::Object && datum.isPointer()) comparePointer(datum);
    }
    Fields done;
    for (const bool arePointers : {false, true}) {
      for (const Datum& datum : original) {
        if (datum.home == Home::Object || datum.isPointer() != arePointers) continue;
        // Which buckets are empty depends on their number.
        if (arePointers && datum.isInTable) continue;
        if (!done.has(datum.field)) compareColumn(datum);
        done.add(datum.field);
      }
    }
    for (const Datum& datum : copy) {
      if (datum.home == Home::Node && !datum.isPointer() && !done.has(datum.field)) compareColumn(datum);
      done.add(datum.field);
    }
    for (const Datum& datum : original) {
      if (datum.home == Home::Object && !datum.isPointer()) compareValue(datum);
    }
  }

  Comparison result;

 private:
  void object(const std::string& mistake) {
    if (result.mistake.empty()) result.mistake = mistake;
  }

  [[nodiscard]] std::string placeOf(const Datum& datum) const {
    return narration::nameOfPlace(view_, datum.address, datum.shape);
  }

  [[nodiscard]] std::string misfit(const Datum& was, const Datum& is) const {
    if (is.text == narration::kUnsetText) return say("{} has no value", placeOf(is));
    return say("{} is {}, but it should be {}", placeOf(is), is.text, was.text);
  }

  // Whether the field can be held to the original's value. If no constructor has shown that yet, this one does.
  bool mustAgree(const Datum& datum) {
    if (!likeness_.isKnown) likeness_.differing.push_back(datum.field->span);
    return std::ranges::count(likeness_.differing, datum.field->span) == 0;
  }

  // A cursor may start afresh, but a pointer to the last node is taken for a tail.
  void comparePointer(const Datum& was) {
    const Datum* is = twinIn(copy_, was);
    if (is == nullptr || was.extent == 0) return;
    isResized_ |= is->extent != was.extent;
    const auto isAlias = [&](const Datum& other) {
      return other.home == Home::Object && &other != &was && other.isPointer() && other.bits == was.bits;
    };
    if (is->text == narration::kUnsetText) return object(misfit(was, *is));
    if (is->bits != 0 && !view_.memory().isLive(is->bits))
      return object(
          say("{} points to {}, which has been deleted", placeOf(*is), narration::nameOfTarget(view_, is->bits)));

    if (!was.leadsToEnd || is->leadsToEnd || !isChain(*was.shape->target) || std::ranges::any_of(original_, isAlias) ||
        original_.size() != copy_.size())
      return;
    object(say("{} {}, but in the original it points to the node at the end", placeOf(*is),
               is->bits == 0 ? "is null" : "points to " + narration::nameOfTarget(view_, is->bits)));
  }

  // A list's node has one link, or two of which most are set. A tree's has two that mostly are not, or more.
  [[nodiscard]] bool isChain(const ir::Shape& node) const {
    std::size_t kinds = 0;
    std::size_t nodes = 0;
    std::size_t links = 0;
    for (const ir::Field& field : node.fields) {
      if (field.shape == nullptr || field.shape->target != &node) continue;
      const Column column = columnOf(original_, {.field = &field, .shape = field.shape});
      ++kinds;
      nodes = column.size();
      links += std::ranges::count_if(column, [](const Datum* link) { return link->bits != 0; });
    }
    return kinds == 1 || (kinds == 2 && links >= nodes);
  }

  void compareColumn(const Datum& like) {
    const Column were = columnOf(original_, like);
    Column are = columnOf(copy_, like);

    const bool isOfNodes = like.home == Home::Node && !like.isSpare;
    const bool isInOrder = std::ranges::equal(were, are, {}, &Datum::text, &Datum::text);
    if (isOfNodes) {
      nodeCounts_.push_back(were.size());
      if (were.size() != are.size() && std::ranges::none_of(were, &Datum::isSpare) && like.used == 0)
        object(say("`{}` leads to {}, but it should have {}", name_,
                   narration::counted(std::ssize(are), like.isInTable ? "element" : "node"), were.size()));
    }
    const Datum* lost = nullptr;
    std::uint32_t matches = 0;
    for (const Datum* was : were) {
      const auto partner = std::ranges::find(are, was->text, &Datum::text);
      if (partner != are.end()) {
        are.erase(partner);
        matches += isBlank(*was) ? 0 : 1;
      } else if (lost == nullptr && !was->isSpare && !isBlank(*was)) {
        lost = was;
      }
    }
    if (lost == nullptr) {
      isRearranged_ |= !isInOrder && !like.isPointer() && isOfNodes;
      if (isOfNodes && !isInOrder && !like.isInTable && !like.isPointer() && isChain(*like.holder))
        object(say("`{}` has the right values, but in another order than the original", name_));
      return;
    }
    // What a table has marked as removed need not be copied, and heights or colours go with a tree's shape.
    const bool isMark = like.shape->scalar == ir::Scalar::Bool || like.shape->kind == ir::ShapeKind::Enum;
    if (lost->used != 0 && (matches >= lost->used || isMark)) return;
    if (isOfNodes && isRearranged_ && (like.isPointer() || !isChain(*like.holder))) return;
    // After its key, a table's entry may note its bucket.
    if (isOfNodes && like.isInTable && isResized_ && nodeCounts_.size() > 1) return;
    if (!are.empty() && isRelabelled(*lost, *are[0])) return;
    const auto isNewer = [&](const Datum* is) {
      return std::ranges::all_of(were, [&](const Datum* was) { return was->bits < is->bits; });
    };
    const bool isSerial = like.field->shape == like.shape && !are.empty() && std::ranges::all_of(are, isNewer);
    if ((isSerial || likeness_.isKnown) && !mustAgree(like)) return;
    if (like.isPointer() && !are.empty())
      return object(say("{} is not linked as it is in the original", placeOf(*are.back())));
    object(say("`{}` lacks the {} that the original has in `{}`", name_, lost->text, like.field->name));
  }

  [[nodiscard]] bool countsNodes(const Datum& datum) const {
    return datum.home == Home::Object && datum.isChanging && datum.bits > 1 &&
           std::ranges::any_of(nodeCounts_, [&](std::uint64_t count) { return count - datum.bits <= kMostSentinels; });
  }

  void compareValue(const Datum& was) {
    const Datum* is = twinIn(copy_, was);
    if (is == nullptr || was.text == narration::kUnsetText) return;
    // A cached value need have none while its flag is off.
    const auto isSwitchedOff = [&](const Datum& flag) {
      return flag.home == Home::Object && flag.text == "false" && twinIn(original_, flag) != nullptr &&
             twinIn(original_, flag)->text == "true";
    };
    if (is->text == narration::kUnsetText) {
      if (std::ranges::none_of(copy_, isSwitchedOff)) object(misfit(was, *is));
      return;
    }
    bool isCapacity = false;
    for (const Datum& row : original_) {
      const Datum* copied = row.home == Home::Object && row.extent > 0 ? twinIn(copy_, row) : nullptr;
      if (copied == nullptr || copied->extent == 0 || row.extent - was.bits > 1) continue;
      isCapacity |= copied->extent - is->bits == row.extent - was.bits;
      if (is->bits > copied->extent && row.extent == was.bits && is->bits == was.bits) {
        object(say("{} is {}, but {} has room for only {}", placeOf(*is), is->text, placeOf(*copied), copied->extent));
      }
    }
    if (is->text == was.text || isCapacity) return;
    const auto isKeptCount = [&](const Datum& other) {
      return countsNodes(other) && twinIn(copy_, other) != nullptr && twinIn(copy_, other)->bits == other.bits;
    };
    // Beside the real count, one that has the same value or that only grows is some statistic.
    const bool mayBeStatistic = countsNodes(was) || (was.isChanging && is->bits > was.bits);
    if (mayBeStatistic && std::ranges::any_of(original_, isKeptCount)) return;
    // Where the original has nothing, a statistic cannot be told from a size. Nor can a ring's indices be compared.
    const bool isComparable =
        !isRearranged_ && !isBlank(was) && !isRelabelled(was, *is) &&
        std::ranges::none_of(original_, [](const Datum& one) { return one.isSpare && one.used == 0 && !isBlank(one); });
    // In a tree of another shape, it may be the height that happened to be near the count.
    const bool isMiscount = countsNodes(was) && (!isRearranged_ || is->bits % was.bits == 0);
    if ((mustAgree(was) && isComparable) || isMiscount) object(misfit(was, *is));
    if (!likeness_.isKnown && is->bits < was.bits)
      result.doubt = say("{} is {}, where the original has {}", placeOf(*is), is->text, was.text);
  }

  const analysis::StepView& view_;
  const Contents& original_;
  const Contents& copy_;
  const std::string& name_;
  Likeness& likeness_;
  std::vector<std::uint64_t> nodeCounts_;
  bool isRearranged_ = false;
  bool isResized_ = false;
};

}  // namespace

Comparison compareContents(const analysis::StepView& view, const Contents& original, const Contents& copy,
                           const std::string& name, Likeness& likeness) {
  return Comparer(view, withoutExtras(original, copy), withoutExtras(copy, original), name, likeness).result;
}

}  // namespace playground::trials
