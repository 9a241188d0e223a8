#include "picture/snapshot.h"

#include <algorithm>
#include <unordered_set>

#include "analysis/causes.h"
#include "narration/wording.h"
#include "picture/arrows.h"
#include "picture/boxes.h"
#include "picture/changes.h"
#include "source/sorting.h"

namespace playground::picture {
namespace {

// A class parameter, or a variable built in the result, is memory of the caller's under another name. It is drawn
// once, in the innermost frame that names it.
void dropAliased(const Scene& scene, std::vector<Box>& frames) {
  std::unordered_set<Pointer> named;
  for (auto frame = frames.rbegin(); frame != frames.rend(); ++frame) {
    bool isAliased = false;
    std::erase_if(frame->rows, [&](Row& row) {
      if (row.depth > 0) return isAliased;
      isAliased = row.shape != nullptr && scene.view.memory().allocationAt(row.address).kind == AllocationKind::Local &&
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

void addFrames(const Scene& scene, const Survey& survey, std::vector<Box>& boxes) {
  const std::vector<replay::Frame>& frames = scene.view.memory().frames();
  if (scene.visibility.hasGlobals()) boxes.emplace_back(globalsBox(scene)).extent = survey.globals;
  for (std::size_t index = 1; index < frames.size(); ++index) {
    const auto extent = survey.frames.find(frames[index].function);
    if (extent != survey.frames.end() && isFrameDrawn(scene, index))
      boxes.emplace_back(frameBox(scene, index)).extent = extent->second;
  }
  dropAliased(scene, boxes);
}

void addHeap(const Scene& scene, const Survey& survey, Snapshot& snapshot) {
  std::vector<const analysis::Entry*> entries;
  for (const replay::Block& block : scene.view.memory().state().blocks) {
    if (const analysis::Entry* entry = scene.view.run.catalog.find(block.id)) entries.push_back(entry);
  }
  sortBy(entries, &analysis::Entry::id);
  for (const analysis::Entry* entry : entries) {
    if (scene.visibility.isOmitted(*entry) && scene.view.memory().isLive(makePointer(entry->id))) ++snapshot.omitted;
    if (!scene.visibility.isDrawn(*entry) || !scene.standsAlone(entry->id)) continue;
    if (hasObjectBox(*entry)) snapshot.heap.push_back(objectBox(scene, *entry));
    if (entry->hasCounter()) snapshot.heap.push_back(counterBox(scene, *entry));
  }
  for (Box& box : snapshot.heap) box.extent = survey.outlineOf(box.id).extent;
}

void markFault(const Scene& scene, Snapshot& snapshot) {
  const analysis::StepView& view = scene.view;
  const Fault& fault = *view.run.recording.fault;
  const AllocationId id = scene.hostOf(allocationOf(fault.address));
  const auto box = std::ranges::find(snapshot.heap, id, [](const Box& one) { return one.id.number; });
  if (box == snapshot.heap.end()) return;
  box->atFault = true;
  // `delete[]` steps through the elements wrongly, so no one part of the array is what it leaves out.
  if (fault.kind != FaultKind::WrongTypeDelete || fault.access == Access::DeleteArray) return;
  const std::uint32_t passed = fault.shape->size;
  const std::uint32_t real = view.run.allocation(id).size;
  if (passed == 0 || passed >= real) return;
  box->note = narration::say("wrong size: {}, not {}", passed, real);
  bool isLeftOut = false;
  for (Row& row : box->rows) {
    if (row.depth == 0) isLeftOut = static_cast<std::uint32_t>(offsetOf(row.address)) >= passed;
    row.isLeftOut = isLeftOut;
  }
}

void markSlotInUse(const analysis::StepView& view, Snapshot& snapshot) {
  const std::optional<analysis::Slot> slot =
      view.facts().event.kind == EventKind::Call ? analysis::slotInUse(view) : std::nullopt;
  if (!slot) return;
  forEachRow(snapshot, [&](Box&, Row& row) {
    row.inUse = row.size == sizeof(Pointer) && (row.address == slot->vptr || row.address == slot->address);
  });
}

// A built-in pointer gives up its count first thing in its destructor, but its fields last until the end of that. Any
// object's fields last until the step after its destructor.
void markLettingGo(const analysis::StepView& view, Snapshot& snapshot) {
  std::unordered_set<Pointer> dying;
  for (const replay::Frame& frame : view.memory().frames()) {
    const analysis::PointerClass* type =
        frame.is(ir::FunctionKind::Destructor) ? view.run.pointers.find(frame.owner()) : nullptr;
    if (type != nullptr && !type->isHomeMade) dying.insert(frame.self);
  }
  const replay::Frame& left = view.facts().left;
  const bool hasFinished = left.is(ir::FunctionKind::Destructor);
  if (dying.empty() && !hasFinished) return;
  forEachRow(snapshot, [&](Box&, Row& row) {
    const bool isFinished =
        hasFinished && row.cells[0].arrow && left.isCalledOnPartAt(row.address) && row.size <= left.owner()->size;
    if (!isFinished && (row.cells[0].label.empty() || !dying.contains(row.address))) return;
    row.isDestroyed = true;
    for (RowCell& cell : row.cells) {
      if (cell.arrow && !cell.label.empty()) cell.arrow->kind = ArrowKind::Raw;
      if (cell.isCounter || cell.isDangling) cell = {.label = cell.label, .isCounter = cell.isCounter};
    }
  });
}

std::string headerMember(const analysis::StepView& view) {
  const std::optional<analysis::PointerAction> action = analysis::currentAction(view);
  if (!action) return "";
  if (action->member->kind == ir::FunctionKind::CopyConstructor) return "copy constructor";
  if (!replay::isConstructor(*action->member)) return std::string(action->member->identifier);
  return action->member->isTemplate ? "converting constructor" : "constructor";
}

}  // namespace

Snapshot takeSnapshot(const analysis::Analysis& run, const Survey& survey, StepNumber step, StepNumber since) {
  // Of a line that runs for longer, only the end is marked.
  constexpr StepNumber kMostStepsMarked = 2000;
  analysis::StepView view(run, step > since ? step + 1 - std::min(step - since, kMostStepsMarked) : step);
  const Changes changes(view, step);
  const Scene scene{view, survey.visibility};
  Snapshot snapshot;
  addFrames(scene, survey, snapshot.frames);
  addHeap(scene, survey, snapshot);
  markLettingGo(view, snapshot);
  resolveArrows(scene, snapshot);
  changes.mark(snapshot);
  markSlotInUse(view, snapshot);
  if (view.isAtFault()) markFault(scene, snapshot);
  const auto isUsers = [](const replay::Frame& frame) { return replay::belongsToUser(frame.function); };
  snapshot.followsLastLine =
      run.timeline.followsLastLine(step) && std::ranges::count_if(view.memory().frames(), isUsers) <= 1;
  snapshot.headerLine = view.facts().event.headerLine;
  if (snapshot.headerLine != 0) snapshot.headerMember = headerMember(view);
  return snapshot;
}

}  // namespace playground::picture
