#include "picture/snapshot.h"

#include <algorithm>
#include <unordered_set>

#include "picture/arrows.h"
#include "picture/boxes.h"
#include "picture/changes.h"
#include "trace/causes.h"
#include "trace/wording.h"

namespace playground::picture {
namespace {

// A class parameter, or a variable built in the result, is memory of the caller's under another name. It is drawn
// once, in the innermost frame that names it.
void dropAliased(const Cast& cast, std::vector<Box>& frames) {
  std::unordered_set<Pointer> named;
  for (auto frame = frames.rbegin(); frame != frames.rend(); ++frame) {
    bool isAliased = false;
    std::erase_if(frame->rows, [&](Row& row) {
      if (row.depth > 0) return isAliased;
      isAliased = row.shape != nullptr && cast.trace.memory().allocationAt(row.address).kind == AllocationKind::Local &&
                  !named.insert(row.address).second;
      if (isAliased)
        row = {.key = row.key,
               .name = row.name,
               .type = row.type,
               .cells = {RowCell{.text = "↓"}},
               .cellCount = 1,
               .isTemporary = row.isTemporary};
      return isAliased && row.isTemporary;
    });
  }
}

void addFrames(const Cast& cast, const Survey& survey, std::vector<Box>& boxes) {
  const std::vector<trace::Frame>& frames = cast.trace.memory().frames();
  if (cast.hasGlobals()) boxes.emplace_back(globalsBox(cast)).extent = survey.globals;
  for (std::size_t index = 1; index < frames.size(); ++index) {
    const auto extent = survey.frames.find(frames[index].function);
    if (extent != survey.frames.end() && isFrameDrawn(cast, index))
      boxes.emplace_back(frameBox(cast, index)).extent = extent->second;
  }
  dropAliased(cast, boxes);
}

void addHeap(const Cast& cast, const Survey& survey, Snapshot& snapshot) {
  std::vector<const trace::Entry*> entries;
  for (const trace::Block& block : cast.trace.memory().state().blocks) {
    if (const trace::Entry* entry = cast.trace.catalog.find(block.id)) entries.push_back(entry);
  }
  std::ranges::sort(entries, {}, &trace::Entry::id);
  for (const trace::Entry* entry : entries) {
    if (cast.isOmitted(*entry) && cast.trace.memory().isLive(makePointer(entry->id))) ++snapshot.omitted;
    if (!cast.isDrawn(*entry) || !cast.standsAlone(entry->id)) continue;
    if (hasObjectBox(*entry)) snapshot.heap.push_back(objectBox(cast, *entry));
    if (entry->hasCounter()) snapshot.heap.push_back(counterBox(cast, *entry));
  }
  for (Box& box : snapshot.heap) box.extent = survey.outlineOf(box.id).extent;
}

void markFault(const Cast& cast, Snapshot& snapshot) {
  const trace::Trace& trace = cast.trace;
  const Fault& fault = *trace.recording.fault;
  const AllocationId id = cast.hostOf(allocationOf(fault.address));
  const auto box = std::ranges::find(snapshot.heap, id, [](const Box& one) { return one.id.number; });
  if (box == snapshot.heap.end()) return;
  box->atFault = true;
  const std::uint32_t size = trace.memory().allocation(id).size;
  if (fault.kind != FaultKind::WrongTypeDelete || fault.shape->size >= size) return;
  // `delete[]` steps through the elements wrongly, so no one part of the array is what it leaves out.
  if (fault.access == Access::DeleteArray) return;
  box->note = trace::say("{} of {} bytes freed", fault.shape->size, size);
  bool isLeftOut = false;
  for (Row& row : box->rows) {
    if (row.depth == 0) isLeftOut = static_cast<std::uint32_t>(offsetOf(row.address)) >= fault.shape->size;
    row.isLeftOut = isLeftOut;
  }
}

void markSlotInUse(const trace::Trace& trace, Snapshot& snapshot) {
  const std::optional<trace::Slot> slot =
      trace.replayer.facts().event.kind == EventKind::Call ? trace::slotInUse(trace) : std::nullopt;
  if (!slot) return;
  forEachRow(snapshot, [&](Box&, Row& row) {
    row.inUse = row.size == sizeof(Pointer) && (row.address == slot->vptr || row.address == slot->address);
  });
}

// A built-in pointer gives up its count first thing in its destructor, but its fields last until the end of that.
void markLettingGo(const trace::Trace& trace, Snapshot& snapshot) {
  std::unordered_set<Pointer> dying;
  for (const trace::Frame& frame : trace.memory().frames()) {
    const trace::PointerClass* type =
        frame.is(ir::FunctionKind::Destructor) ? trace.pointers.find(frame.owner()) : nullptr;
    if (type != nullptr && !type->isHomeMade) dying.insert(frame.self);
  }
  if (dying.empty()) return;
  forEachRow(snapshot, [&](Box&, Row& row) {
    if (row.cells[0].label.empty() || !dying.contains(row.address)) return;
    row.isDestroyed = true;
    for (RowCell& cell : row.cells) {
      if (cell.arrow) cell.arrow->kind = ArrowKind::Raw;
      if (cell.isCounter || cell.isDangling) cell = {.label = cell.label, .isCounter = cell.isCounter};
    }
  });
}

std::string headerMember(const trace::Trace& trace) {
  const std::optional<trace::PointerAction> action = trace::currentAction(trace);
  if (!action) return "";
  if (action->member->kind == ir::FunctionKind::CopyConstructor) return "copy constructor";
  if (!trace::isConstructor(*action->member)) return std::string(action->member->identifier);
  return action->member->isTemplate ? "converting constructor" : "constructor";
}

}  // namespace

Snapshot takeSnapshot(trace::Trace& trace, const Cast& cast, const Survey& survey, StepNumber step, StepNumber since) {
  const Changes changes(trace, since, step);
  Snapshot snapshot;
  addFrames(cast, survey, snapshot.frames);
  addHeap(cast, survey, snapshot);
  markLettingGo(trace, snapshot);
  resolveArrows(cast, snapshot);
  changes.mark(snapshot);
  markSlotInUse(trace, snapshot);
  if (trace.replayer.isAtFault()) markFault(cast, snapshot);
  snapshot.headerLine = trace.replayer.facts().event.headerLine;
  if (snapshot.headerLine != 0) snapshot.headerMember = headerMember(trace);
  return snapshot;
}

}  // namespace playground::picture
