// playback.h: everything that the page may ask of a run. Answers are JSON, as web/engine/types.ts describes them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/run.h"
#include "picture/survey.h"

namespace playground {

// A grain is a trace::Grain as a number.
class Playback {
 public:
  // A `maxSteps` of 0 is the usual limit.
  Playback(std::string source, std::uint32_t maxSteps)
      : run_(singleFileProject(std::move(source)), maxSteps != 0 ? maxSteps : kDefaultMaxSteps) {}

  // For the outlines and snapshots that follow. `unfolded` is row keys, with spaces between.
  void setView(bool showRuntime, const std::string& unfolded);

  std::string report();
  std::string outline();
  // As web/engine/snapshot-text.ts reads it. Unless `serial` is 0, the heap is kept under that number; if the next
  // caller gives it as `after`, the boxes that are still the same are left out.
  std::string snapshot(std::uint32_t step, int grain, std::uint32_t serial, std::uint32_t after);
  std::string summaries(std::uint32_t first, std::uint32_t count);
  std::string marks();
  std::string details(const std::string& box, std::uint32_t step);
  std::string anchorOf(std::uint32_t step);
  std::uint32_t neighbour(std::uint32_t step, int direction, int grain);
  // Negative if that line never ran.
  double stepAt(std::uint32_t line, std::uint32_t visit, std::uint32_t operation);

 private:
  const picture::Survey& survey();

  Run run_;
  picture::ViewOptions options_;
  std::optional<picture::Cast> cast_;
  picture::Survey survey_;
  std::vector<picture::Box> sentHeap_;
  std::uint32_t sentSerial_ = 0;
};

std::string checkPointerJson(const std::string& source);

}  // namespace playground
