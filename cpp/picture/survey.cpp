#include "picture/survey.h"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "narration/names.h"
#include "narration/values.h"
#include "narration/wording.h"
#include "picture/boxes.h"
#include "picture/cells.h"
#include "picture/rows.h"

namespace playground::picture {
namespace {

using analysis::Entry;

constexpr std::uint32_t kWidthOfNull = 4;
constexpr std::size_t kMostEdgesOfBox = 2000;

bool comesBefore(const BoxOutline& box, BoxId id) {
  return std::pair(box.id.number, box.id.kind) < std::pair(id.number, id.kind);
}

std::uint32_t widthOfNumber(ir::Scalar scalar, std::uint64_t bits) {
  if (!isInteger(scalar) || static_cast<std::int64_t>(bits) < 0)
    return narration::scalarText({.scalar = scalar}, bits).size();
  std::uint32_t digits = 1;
  for (; bits >= 10; bits /= 10) ++digits;
  return digits;
}

std::vector<BoxOutline> listBoxes(const Scene& scene) {
  const analysis::StepView& view = scene.view;
  const auto objectAt = [&](AllocationId id) -> std::optional<BoxId> {
    const Entry* entry = view.run.catalog.find(id);
    return entry != nullptr && hasObjectBox(*entry) && scene.visibility.isDrawn(*entry)
               ? std::optional(BoxId{BoxKind::Object, id})
               : std::nullopt;
  };
  std::map<std::string, std::uint32_t> types;
  const auto typeOf = [&](const Entry& entry) {
    const auto name = entry.ordinal != 0 ? narration::typeOf : narration::titleOf;
    return types.try_emplace(name(view.run, entry.id), types.size() + 1).first->second;
  };
  std::vector<BoxOutline> boxes;
  boxes.reserve(std::ranges::count_if(view.run.catalog.entries(),
                                      [&](const Entry& entry) { return scene.visibility.isDrawn(entry); }));
  for (const Entry& entry : view.run.catalog.entries()) {
    if (!scene.visibility.isDrawn(entry)) continue;
    if (hasObjectBox(entry)) {
      boxes.push_back({.id = {BoxKind::Object, entry.id},
                       .title = narration::titleOf(view.run, entry.id),
                       .type = typeOf(entry),
                       .first = entry.kind == analysis::EntryKind::Storage ? entry.lost.step : entry.first,
                       .last = entry.last,
                       .isStatic = entry.isRuntime});
    }
    if (!entry.hasCounter()) continue;
    BoxOutline& counter = boxes.emplace_back(BoxOutline{.id = {BoxKind::Counter, entry.id},
                                                        .title = counterTitle(view, entry),
                                                        .first = entry.first,
                                                        .last = entry.last});
    // One that counts something off the heap is still no null's.
    if (entry.object != 0) counter.counts = BoxId{BoxKind::Object, entry.object};
    if (entry.object == 0) counter.heldBy = objectAt(entry.heldBy);
    counter.sharesBlock = entry.kind == analysis::EntryKind::CountedObject;
    counter.hasWeakCount = view.run.catalog.weakCountIn(entry).has_value();
    counter.isStatic = entry.isRuntime;
  }
  return boxes;
}

// Every distinct stack of the run, as a tree of calls.
class Stacks {
 public:
  void enter(const ir::Function* function, std::size_t index) {
    path_.resize(index);
    const auto [known, isNew] = children_.try_emplace({path_.back(), function}, calls_.size());
    if (isNew) calls_.push_back({function, path_.back()});
    path_.push_back(known->second);
  }

  void describe(Survey& survey, bool hasGlobals) const {
    constexpr std::uint32_t kLinesOfTitle = 2;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> sizes(calls_.size());  // in lines, and in frames
    for (std::size_t i = 1; i < calls_.size(); ++i) {
      sizes[i] = sizes[calls_[i].caller];
      const auto extent = survey.frames.find(calls_[i].function);
      if (extent == survey.frames.end()) continue;
      sizes[i].first += kLinesOfTitle + extent->second.rows + extent->second.counterCells;
      survey.outline.deepestStack = std::max(survey.outline.deepestStack, ++sizes[i].second + (hasGlobals ? 1 : 0));
    }
    std::vector<Extent>& tallest = survey.outline.tallestStack;
    for (std::size_t i = std::ranges::max_element(sizes) - sizes.begin(); i != 0; i = calls_[i].caller) {
      if (survey.frames.contains(calls_[i].function)) tallest.push_back(survey.frames.at(calls_[i].function));
    }
    if (hasGlobals) tallest.push_back(survey.globals);
    std::ranges::reverse(tallest);
  }

 private:
  struct Call {
    const ir::Function* function = nullptr;
    std::size_t caller = 0;
  };

  std::vector<Call> calls_{Call{}};
  std::map<std::pair<std::size_t, const ir::Function*>, std::size_t> children_;
  std::vector<std::size_t> path_{0};
};

// Taking a box apart at every step would be slow, so most events only widen its text or are known to change nothing.
class Surveyor {
 public:
  Surveyor(const analysis::Analysis& run, const ViewOptions& options)
      : view_(run, 0), survey_{Visibility(run, options)}, scene_{view_, survey_.visibility}, memory_(view_.memory()) {}

  Survey run() {
    survey_.outline.heap = listBoxes(scene_);
    if (scene_.visibility.hasGlobals()) survey_.globals = measure(globalsBox(scene_));
    while (view_.advance([this](const Event& event) { see(event); })) finishStep();
    Outline& outline = survey_.outline;
    for (BoxOutline& box : outline.heap) {
      for (Edge& edge : box.edges) edge.end = std::min(edge.end, box.last + 1);
    }
    stacks_.describe(survey_, scene_.visibility.hasGlobals());
    outline.frameExtent = survey_.globals;
    for (const auto& [function, extent] : survey_.frames) outline.frameExtent.include(extent);
    outline.hasRuntime = std::ranges::any_of(view_.run.catalog.entries(), &Entry::isRuntime);
    return std::move(survey_);
  }

 private:
  BoxOutline& outlineOf(BoxId id) { return const_cast<BoxOutline&>(survey_.outlineOf(id)); }

  void see(const Event& event) {
    const AllocationId id = allocationOf(event.address);
    const std::size_t top = memory_.frames().size() - 1;
    const Site& origin = view_.run.site(event.origin);
    switch (event.kind) {
      case EventKind::Call:
        stacks_.enter(origin.function, top + 1);
        return noteVariables(top + 1);
      case EventKind::Bind:
        if (scene_.visibility.isElastic(origin.local->shape)) staleFrames_.push_back(top);
        return noteVariables(top);
      case EventKind::Allocate:
        return memory_.allocation(id).kind == AllocationKind::Local ? noteVariables(top) : markStale(id);
      case EventKind::Store:
      case EventKind::Count:
        if (origin.scalar == ir::Scalar::Pointer) noteWritten(event.address, sizeof(Pointer));
        return seeStore(event, origin.scalar);
      case EventKind::Fill:
      case EventKind::Write:
      case EventKind::Copy:
      case EventKind::Adopt:
        markStale(id);
        [[fallthrough]];
      case EventKind::Destroy:
        return noteWritten(event.address, event.size);
      case EventKind::Free:
        return noteWritten(event.address, memory_.allocation(id).size);
      default:
        return;
    }
  }

  void noteVariables(std::size_t frame) { firstRedeclared_ = std::min(firstRedeclared_, frame); }

  void noteWritten(Pointer address, std::uint32_t size) {
    if (memory_.allocationAt(address).isHeap() && heapBoxAt(scene_, address, ArrowKind::Raw))
      written_.emplace_back(address, size);
  }

  void seeStore(const Event& event, ir::Scalar scalar) {
    const AllocationId id = allocationOf(event.address);
    const Allocation& allocation = memory_.allocation(id);
    if (allocation.kind == AllocationKind::Counter) return;
    if (scene_.hostOf(id) != id || scene_.visibility.isElastic(allocation.shape)) return markStale(id);
    std::uint32_t width = 0;
    if (scalar != ir::Scalar::Pointer) {
      width = widthOfNumber(scalar, replay::extended(event.value, scalar));
    } else if (allocationOf(event.value) != 0) {
      const AllocationKind kind = memory_.allocationAt(event.value).kind;
      const Entry* entry = view_.run.catalog.find(allocationOf(event.value));
      if (entry != nullptr && scene_.visibility.isDrawn(*entry) && !entry->isOrphan) return;
      const bool mayDangle = kind == AllocationKind::Local || kind == AllocationKind::Buffer;
      if (!mayDangle && (entry == nullptr || entry->isRuntime)) return markStale(id);
      width = kDanglingText.size();
    }
    if (const Entry* entry = view_.run.catalog.find(id)) {
      if (scene_.visibility.isDrawn(*entry))
        outlineOf({hasObjectBox(*entry) ? BoxKind::Object : BoxKind::Counter, id}).extent.include({.text = width});
      return;
    }
    if (allocation.kind == AllocationKind::Global) return survey_.globals.include({.text = width});
    const replay::Block* block = memory_.find(id);
    if (block == nullptr) return;
    // A parameter lies in its caller's frame, and shows in its own.
    for (const std::size_t frame : {std::size_t{block->frame}, memory_.frames().size() - 1}) {
      if (frame < memory_.frames().size()) widen(memory_.frames()[frame].function, width);
    }
  }

  void widen(const ir::Function* function, std::uint32_t width) {
    if (width <= kWidthOfNull) return;
    std::uint32_t& widest = widestTexts_[function];
    widest = std::max(widest, width);
  }

  void markStale(AllocationId id) {
    if (stale_.empty() || stale_.back() != id) stale_.push_back(id);
  }

  void finishStep() {
    const std::vector<replay::Frame>& frames = memory_.frames();
    for (std::size_t frame = std::exchange(firstRedeclared_, SIZE_MAX); frame < frames.size(); ++frame) {
      RowKey signature = keyWithin(0, reinterpret_cast<std::uintptr_t>(frames[frame].function));
      for (const replay::Variable& variable : memory_.variablesOf(frame))
        signature = keyWithin(signature, reinterpret_cast<std::uintptr_t>(variable.local));
      if (signatures_.insert(signature).second) staleFrames_.push_back(frame);
    }
    for (const analysis::Leak* leak : view_.run.leaksAt(view_.step())) {
      if (view_.run.catalog.find(leak->object)->kind != analysis::EntryKind::Storage) continue;
      markStale(leak->object);
      noteWritten(makePointer(leak->object), memory_.allocation(leak->object).size);
    }
    for (AllocationId& id : stale_) id = scene_.hostOf(id);
    for (const AllocationId id : distinct(stale_)) remeasure(id);
    for (const std::size_t frame : distinct(staleFrames_)) {
      if (frame < frames.size() && isFrameDrawn(scene_, frame))
        survey_.frames[frames[frame].function].include(measure(frameBox(scene_, frame)));
    }
    for (const auto& [address, size] : written_) followPointers(address, size);
    stale_.clear();
    staleFrames_.clear();
    written_.clear();
    if (view_.step() != view_.lastStep()) return;
    for (auto& [function, extent] : survey_.frames)
      extent.include({.text = std::max(widestTexts_[function], kWidthOfNull)});
  }

  template <typename Item>
  static const std::vector<Item>& distinct(std::vector<Item>& items) {
    std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
    return items;
  }

  void remeasure(AllocationId id) {
    const replay::Block* block = memory_.find(id);
    if (block == nullptr) return;
    if (memory_.allocation(id).kind == AllocationKind::Local) {
      staleFrames_.insert(staleFrames_.end(), {block->frame, memory_.frames().size() - 1});
    } else if (const Entry* entry = view_.run.catalog.find(id)) {
      if (!scene_.visibility.isDrawn(*entry) || memory_.allocation(id).kind == AllocationKind::Counter) return;
      if (hasObjectBox(*entry)) outlineOf({BoxKind::Object, id}).extent.include(measure(objectBox(scene_, *entry)));
      if (entry->hasCounter()) outlineOf({BoxKind::Counter, id}).extent.include(measure(counterBox(scene_, *entry)));
    } else if (scene_.visibility.isDrawnGlobal(id)) {
      survey_.globals.include(measure(globalsBox(scene_)));
    }
  }

  // Ends the edges that start in these bytes and lead elsewhere now, and begins new ones.
  void followPointers(Pointer start, std::uint32_t size) {
    const StepNumber step = view_.step();
    for (auto open = openEdges_.lower_bound(start); open != openEdges_.end() && open->first < start + size;) {
      const bool isKept = memory_.pointerAt(open->first) == open->second.target;
      if (!isKept) open->second.box->edges[open->second.index].end = step;
      open = isKept ? std::next(open) : openEdges_.erase(open);
    }
    const std::optional<BoxId> holder = heapBoxAt(scene_, start, ArrowKind::Raw);
    for (Pointer address = start; holder && address < start + size; ++address) {
      if (memory_.stateAt(address) != ByteState::PointerHead || openEdges_.contains(address)) continue;
      const Pointer target = memory_.pointerAt(address);
      const ArrowKind kind = arrowKindAt(view_, address);
      const std::optional<BoxId> to = heapBoxAt(scene_, target, kind);
      BoxOutline& box = outlineOf(*holder);
      if (!to || to->number == holder->number || box.edges.size() >= kMostEdgesOfBox) continue;
      openEdges_[address] = {target, &box, box.edges.size()};
      box.edges.push_back({*to, static_cast<std::uint32_t>(offsetOf(address) / sizeof(Pointer)), kind, step});
    }
  }

  struct OpenEdge {
    Pointer target;
    BoxOutline* box;
    std::size_t index;
  };

  analysis::StepView view_;
  Survey survey_;
  const Scene scene_;
  const replay::Memory& memory_;
  Stacks stacks_;
  std::unordered_set<RowKey> signatures_;  // of the sets of variables that have been measured
  std::unordered_map<const ir::Function*, std::uint32_t> widestTexts_;
  std::map<Pointer, OpenEdge> openEdges_;

  // Of the step being played.
  std::size_t firstRedeclared_ = SIZE_MAX;
  std::vector<AllocationId> stale_;
  std::vector<std::size_t> staleFrames_;
  std::vector<std::pair<Pointer, std::uint32_t>> written_;
};

}  // namespace

const BoxOutline& Survey::outlineOf(BoxId id) const {
  return *std::lower_bound(outline.heap.begin(), outline.heap.end(), id, comesBefore);
}

Survey survey(const analysis::Analysis& run, const ViewOptions& options) { return Surveyor(run, options).run(); }

}  // namespace playground::picture
