// card.h: what is told of the selected box at one step: who points to it, and why its object is alive.
#pragma once

#include <string>
#include <vector>

#include "analysis/standing.h"
#include "lifetimes/chart.h"
#include "narration/summary.h"

namespace playground::lifetimes {

struct Owner {
  std::string name;
  analysis::Relation relation;
  analysis::Transit transit = analysis::Transit::None;
};

// web/engine/lifetimes.ts says what each field means.
struct Card {
  std::string title;
  std::vector<Owner> owners{};
  std::string object{};
  bool isAlive = false;
  std::string why{};
  StepNumber previousChange = kNever;
  StepNumber nextChange = kNever;
};

// The object whose lane a box belongs to: its own, or the one that it counts. Else 0.
AllocationId objectOfBox(const Analysis& run, narration::BoxId box);

// `chart` has that object selected. Nothing if the box is not on the heap by the chart's last step.
std::optional<Card> cardOf(const Analysis& run, const Chart& chart, narration::BoxId box, StepNumber step);

}  // namespace playground::lifetimes
