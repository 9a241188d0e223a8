#include "picture/arrows.h"

#include <unordered_map>

#include "picture/cells.h"

#include "machine/hierarchy.h"

namespace playground::picture {
namespace {

constexpr std::size_t kMostBytesSearched = 1 << 20;

using RowsOf = std::unordered_map<AllocationId, std::vector<std::pair<const Box*, const Row*>>>;

// The row of the pointer's own type if there is one; else the innermost that holds the target.
std::optional<RowId> rowAt(const RowsOf& rows, const Arrow& arrow) {
  std::optional<RowId> found;
  for (const auto& [box, row] : rows.at(allocationOf(arrow.target))) {
    if (arrow.target - row->address >= std::max(row->size, 1U)) continue;
    found = RowId{box->id, row->key};
    if (row->shape != nullptr && isOrDerivesFrom(*row->shape, arrow.pointee)) break;
    const bool isToRow = arrow.pointee != nullptr && arrow.pointee->isVariable;
    if (isToRow && row->shape != nullptr && realShape(row->shape, *arrow.pointee) == row->shape) break;
  }
  return found;
}

void markCycle(const analysis::StepView& view, const Box& holder, Arrow& arrow) {
  if (!holder.inCycle || arrow.kind != ArrowKind::Owning || arrow.to->box.kind != BoxKind::Object) return;
  arrow.inCycle = view.run.catalog.find(arrow.to->box.number)->cycle == view.run.catalog.find(holder.id.number)->cycle;
}

// Without these, what a folded element owns would look as if nothing did.
void addFoldedArrows(const Scene& scene, Row& fold) {
  const replay::Memory& memory = scene.view.memory();
  for (const auto& [start, size] : fold.foldedBytes) {
    const replay::Block* block = memory.find(allocationOf(start));
    if (block == nullptr || block->cells.size() > kMostBytesSearched) continue;
    replay::Memory::forEachPointer(*block, [&, start = start, size = size](Pointer address, Pointer target) {
      const ArrowKind kind = address - start < size ? arrowKindAt(scene.view, address) : ArrowKind::Counter;
      const std::optional<BoxId> box =
          kind != ArrowKind::Counter && memory.isLive(target) ? heapBoxAt(scene, target, kind) : std::nullopt;
      if (box && box->number == allocationOf(target)) fold.foldedArrows.push_back({.kind = kind, .to = RowId{*box}});
    });
  }
}

}  // namespace

void resolveArrows(const Scene& scene, Snapshot& snapshot) {
  RowsOf rows;
  forEachRow(snapshot, [&](Box&, const Row& row) {
    for (const RowCell& cell : row.cells) {
      if (cell.arrow && !cell.arrow->to) rows[allocationOf(cell.arrow->target)];
    }
  });
  forEachRow(snapshot, [&](const Box& box, const Row& row) {
    if (const auto wanted = rows.find(allocationOf(row.address)); wanted != rows.end())
      wanted->second.emplace_back(&box, &row);
  });
  forEachRow(snapshot, [&](const Box& box, Row& row) {
    addFoldedArrows(scene, row);
    for (RowCell& cell : row.cells) {
      if (!cell.arrow) continue;
      Arrow& arrow = *cell.arrow;
      const bool isIntoText = arrow.pointee != nullptr && arrow.pointee->isPlainChar && !arrow.isReference;
      if (!arrow.to) arrow.to = rowAt(rows, arrow);
      if (const auto whole = arrow.to || isIntoText ? std::nullopt : heapBoxAt(scene, arrow.target, arrow.kind))
        arrow.to = RowId{*whole};
      if (arrow.to) {
        markCycle(scene.view, box, arrow);
      } else {
        cell.text = textForUndrawn(scene, arrow);
        cell.arrow.reset();
      }
    }
  });
}

}  // namespace playground::picture
