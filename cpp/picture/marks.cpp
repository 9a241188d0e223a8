#include "picture/marks.h"

#include <map>

namespace playground::picture {

std::vector<Mark> marksOf(const analysis::Analysis& run, std::span<const Diagnostic> diagnostics) {
  constexpr std::uint64_t kPlaces = 150;
  const StepNumber last = run.lastStep();
  std::map<std::pair<std::uint64_t, MarkKind>, StepNumber> places;
  const auto add = [&](StepNumber step, MarkKind kind) {
    if (step <= last) places.emplace(std::pair(step * kPlaces / (last + 1), kind), step);
  };
  for (const analysis::Entry& entry : run.catalog.entries()) {
    if (!entry.hasObject() || entry.isRuntime || !run.allocation(entry.id).isHeap()) continue;
    add(entry.first, MarkKind::Allocate);
    add(entry.ended, MarkKind::Delete);
  }
  for (const analysis::Leak& leak : run.aftermath.leaks) add(leak.lost.step, MarkKind::Leak);
  for (const Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.step && diagnostic.kind != "leak")
      add(*diagnostic.step, diagnostic.severity == Severity::Error ? MarkKind::Fault : MarkKind::Warning);
  }
  std::vector<Mark> marks;
  for (const auto& [place, step] : places) marks.push_back({step, place.second});
  return marks;
}

}  // namespace playground::picture
