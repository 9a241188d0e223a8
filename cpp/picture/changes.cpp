#include "picture/changes.h"

#include <algorithm>

namespace playground::picture {

Changes::Changes(analysis::StepView& view, StepNumber step) : view_(view), first_(view.step()) {
  do {
    for (const replay::Write& write : view.facts().writes) writes_.emplace(write.address, write);
  } while (view.step() < step && view.advance());
}

bool Changes::isWritten(const RowCell& cell) const {
  auto write = writes_.lower_bound(cell.address + cell.size);
  if (cell.size == 0 || write == writes_.begin()) return false;
  --write;
  return write->first + write->second.size > cell.address;
}

void Changes::markBox(Box& box) const {
  const analysis::Entry& entry = *view_.run.catalog.find(box.id.number);
  const bool isCounter = box.id.kind == BoxKind::Counter;
  const std::uint32_t freed = view_.memory().allocation(entry.id).freedStep;
  const StepNumber ended = !isCounter ? entry.ended : freed == kNever ? kNever : freed + 1;
  box.changed = isRecent(entry.first) || isRecent(ended) || (!isCounter && isRecent(entry.lost.step));
  if (!isCounter) return;
  const Pointer start = makePointer(entry.id, static_cast<std::int32_t>(entry.countedAt));
  const std::optional<replay::Part> count = view_.run.catalog.countIn(entry);
  const auto write = count ? writes_.find(start + count->offset) : writes_.end();
  if (write != writes_.end() && write->second.before && box.count != static_cast<std::int64_t>(*write->second.before))
    box.previousCount = *write->second.before;
  const bool hasWeak = entry.countedBy != nullptr && entry.countedBy->weakCount;
  box.changed = box.changed || write != writes_.end() ||
                (hasWeak && writes_.contains(start + entry.countedBy->weakCount->offset));
}

// A pointer has changed hands if one field has given up what another has received.
void Changes::markMoves(Snapshot& snapshot) const {
  std::map<Pointer, RowId> givers;
  forEachRow(snapshot, [&](const Box& box, const Row& row) {
    const RowCell& cell = row.cells[0];
    const auto write = cell.changed && !cell.label.empty() && !cell.arrow ? writes_.find(cell.address) : writes_.end();
    if (write != writes_.end() && write->second.before) givers[*write->second.before] = {box.id, row.key};
  });
  if (givers.empty()) return;
  forEachRow(snapshot, [&](Box&, Row& row) {
    RowCell& cell = row.cells[0];
    if (cell.changed && cell.arrow && !cell.label.empty() && givers.contains(cell.arrow->target))
      cell.arrow->movedFrom = givers[cell.arrow->target];
  });
}

void Changes::mark(Snapshot& snapshot) const {
  for (Box& box : snapshot.heap) markBox(box);
  forEachRow(snapshot, [&](Box&, Row& row) {
    for (RowCell& cell : row.cells) cell.changed = isWritten(cell) && (cell.arrow || !cell.text.empty());
  });
  markMoves(snapshot);
}

}  // namespace playground::picture
