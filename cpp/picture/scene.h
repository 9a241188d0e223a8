// scene.h: which of a run's allocations and variables are drawn, and in which box.
#pragma once

#include <unordered_map>

#include "analysis/analysis.h"
#include "picture/view.h"

namespace playground::picture {

// What is drawn at any step of the run.
class Visibility {
 public:
  Visibility(const analysis::Analysis& run, ViewOptions options);

  [[nodiscard]] bool isDrawn(const analysis::Entry& entry) const;
  // Whether it would be, were the run not so large.
  [[nodiscard]] bool isOmitted(const analysis::Entry& entry) const;
  [[nodiscard]] bool isDrawn(const replay::Variable& variable) const;
  [[nodiscard]] bool isDrawnGlobal(AllocationId id) const;
  [[nodiscard]] bool hasGlobals() const { return hasGlobals_; }
  // Whether its rows can come and go, or its texts grow, other than by a number being stored.
  [[nodiscard]] bool isElastic(const ir::Shape* shape) const {
    return (shape == nullptr || shape->kind != ir::ShapeKind::Number) && traitsOf(shape).isElastic;
  }

  const ViewOptions options;

 private:
  struct Traits {
    bool isElastic = false;
    bool matters = false;  // it is, or holds, a smart pointer or an object of the user's
  };

  Traits traitsOf(const ir::Shape* shape) const;
  void findRuntimeInUse();

  const analysis::Analysis& run_;
  mutable std::unordered_map<const ir::Shape*, Traits, replay::AddressHash> traits_;
  // The vtables and class objects that the program's own objects and variables point to, by their entries' numbers.
  std::vector<bool> isRuntimeInUse_;
  AllocationId lastDrawn_ = UINT32_MAX;
  bool hasGlobals_ = false;
};

// One step, to be drawn.
struct Scene {
  // Storage gets a box of its own only once its container has left it behind.
  [[nodiscard]] bool standsAlone(AllocationId id) const;
  // The allocation in whose box these bytes show. A container's storage shows in the container.
  [[nodiscard]] AllocationId hostOf(AllocationId id) const;

  const analysis::StepView& view;
  const Visibility& visibility;
};

}  // namespace playground::picture
