// chart.h: the rows of Lifetimes: a lane for each object, and under the selected one a bar for each pointer to it.
//
// A run may have a million of either. So the many that one place in the text makes are folded into one row, and a row
// is worded only when it is asked for.
#pragma once

#include <string>
#include <vector>

#include "lifetimes/bars.h"

namespace playground::lifetimes {

struct ChartOptions {
  StepNumber until = 0;       // nothing later shows in any way
  AllocationId selected = 0;  // an object
  std::vector<std::uint32_t> unfolded{};

  bool operator==(const ChartOptions&) const = default;
};

// From its step to the next segment's. Where changes are too close to be told apart, it gives their range.
struct Segment {
  StepNumber from = 0;
  std::int64_t least = 0;
  std::int64_t most = 0;
};

enum class LaneKind : std::uint8_t { Object, Owner, Weak, Raw, Objects, Pointers };
enum class Ending : std::uint8_t { None, Deleted, Leaked, Released, Moved, Forgotten, Kept, Dangling, Expired };

// web/engine/lifetimes.ts says what each field means.
struct Lane {
  LaneKind kind = LaneKind::Object;
  std::uint32_t key = 0;  // an object's allocation, or a fold's
  std::string name{};
  StepNumber from = 0;
  StepNumber to = kNever;
  StepNumber troubleFrom = kNever;
  Span begins{};
  Span ends{};
  Ending ending = Ending::None;
  bool addsToCount = false;
  std::uint32_t members = 0;
  std::uint32_t troubled = 0;
  std::vector<Segment> segments{};
};

struct Totals {
  std::uint32_t objects = 0;
  std::uint32_t countChanges = 0;
  std::uint32_t deleted = 0;
  std::uint32_t leaked = 0;
  std::uint32_t leakedCounters = 0;  // of objects that did not leak
};

bool hasLane(const Entry& entry, StepNumber until);
// Where in the user's text a step is to be blamed; nowhere for what follows the last line.
Span spanOfStep(const Analysis& run, StepNumber step);

class Chart {
 public:
  Chart(const Analysis& run, ChartOptions given);

  [[nodiscard]] std::uint32_t rowCount() const { return rows_.size(); }
  [[nodiscard]] std::vector<Lane> lanes(std::uint32_t first, std::uint32_t count) const;
  [[nodiscard]] const std::vector<Bar>& bars() const { return bars_; }

  const ChartOptions options;
  Totals totals;
  std::uint32_t selectedRow = kNever;

 private:
  // A lane or a bar, as far as folding needs to know it.
  struct Item {
    std::uint32_t index;  // an allocation, or in `bars_`
    std::uint32_t fold;   // the site that made it, and in the lowest bit whether it is a bar
    StepNumber from;
    StepNumber to;
    bool isTroubled;
    bool isFolded = false;

    [[nodiscard]] bool isBar() const { return (fold & 1U) != 0; }
  };
  struct Row {
    const Item* item;
    bool isFold;  // then the item is the first in it
  };

  void listObjects();
  void listBars(const Entry& object);
  void fold(std::vector<Item>& items) const;
  void addRows(const std::vector<Item>& items);
  [[nodiscard]] Lane objectLane(const Entry& object) const;
  [[nodiscard]] Lane barLane(const Bar& bar) const;
  [[nodiscard]] Lane foldLane(const Item& first) const;

  const Analysis& run_;
  std::vector<Bar> bars_;
  std::vector<Item> objects_;
  std::vector<Item> pointers_;
  std::vector<Row> rows_;
};

}  // namespace playground::lifetimes
