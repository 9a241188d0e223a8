#include "machine/intrinsics/vector_edits.h"

#include <algorithm>

namespace playground {

void VectorEdits::add(Pointer place, bool isErasure) {
  if (latest_ == 0) return;
  std::vector<Edit>& edits = byBuffer_[allocationOf(place)];
  while (!edits.empty() && edits.back().offset >= offsetOf(place)) edits.pop_back();
  const bool isCovered = !edits.empty() && edits.back().latest == latest_;
  if (!isCovered) edits.push_back({offsetOf(place), latest_, recorder_.site, recorder_.stepCount(), isErasure});
}

void VectorEdits::check(Pointer iterator, Stamp stamp) {
  const auto found = byBuffer_.find(allocationOf(iterator));
  if (found == byBuffer_.end()) return;
  const auto edit = std::ranges::lower_bound(found->second, stamp, {}, &Edit::latest);
  if (edit == found->second.end() || offsetOf(iterator) < edit->offset) return;
  if (!reported_.insert(edit->site).second) return;
  recorder_.warn({.kind = edit->isErasure ? FaultKind::IteratorAfterErasure : FaultKind::IteratorAfterInsertion,
                  .address = iterator,
                  .causeSite = edit->site,
                  .causeStep = edit->step});
}

}  // namespace playground
