#include "picture/survey.h"

#include <algorithm>
#include <map>

#include "machine/hierarchy.h"
#include "narration/names.h"
#include "narration/values.h"
#include "narration/wording.h"
#include "picture/boxes.h"
#include "picture/call_stacks.h"
#include "picture/cells.h"
#include "picture/rows.h"

namespace playground::picture {
namespace {

using analysis::Entry;

constexpr std::size_t kMostEdgesOfBox = 2000;
constexpr std::uint32_t kFirstElementRow = 1000;
constexpr std::uint32_t kLargestPointer = 2 * sizeof(Pointer);

std::uint32_t rowAtOffset(std::uint32_t offset) { return offset / sizeof(Pointer); }

bool comesBefore(const BoxOutline& box, BoxId id) {
  return std::pair(box.id.number, box.id.kind) < std::pair(id.number, id.kind);
}

std::uint32_t widthOfNumber(ir::Scalar scalar, std::uint64_t bits) {
  if (!isInteger(scalar) || static_cast<std::int64_t>(bits) < 0)
    return narration::scalarText({.scalar = scalar}, bits).size();
  std::uint32_t digits = 1;
  for (std::uint64_t power = 10; power <= bits; power *= 10) ++digits;
  return digits;
}

void addLinks(const analysis::Analysis& run, const ir::Shape& shape, std::uint32_t type, std::vector<Link>& links) {
  for (const replay::Part& member : replay::membersOf(shape)) {
    const analysis::PointerClass* smart = run.pointers.find(member.shape);
    const ir::Shape* pointer = smart != nullptr ? smart->target.shape : member.shape;
    if (member.field->kind != ir::FieldKind::Member || pointer->scalar != ir::Scalar::Pointer) continue;
    if (!isOrDerivesFrom(shape, pointer->target)) continue;
    const std::uint32_t within = smart == nullptr ? 0 : smart->leadingField().offset;
    links.push_back({type, rowAtOffset(member.offset + within), member.field->name});
  }
}

void listBoxes(const Scene& scene, Outline& outline) {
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
    const auto [type, isNew] = types.try_emplace(name(view.run, entry.id), types.size() + 1);
    const ir::Shape* shape = view.run.catalog.objectIn(entry.id).shape;
    if (isNew && shape != nullptr && !analysis::isArray(view.run.allocation(entry.id)))
      addLinks(view.run, *shape, type->second, outline.links);
    return type->second;
  };
  std::vector<BoxOutline>& boxes = outline.heap;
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
                       .isGlobal = entry.kind == analysis::EntryKind::Static});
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
  }
}

// Taking a box apart at every step would be slow, and so would replaying every step. Most events only widen a text or
// are known to change nothing, so they are read from the log alone, and the view goes only to the steps that are left.
class Surveyor {
 public:
  Surveyor(const analysis::Analysis& run, const ViewOptions& options)
      : run_(run),
        view_(run, 0),
        survey_{Visibility(run, options)},
        scene_{view_, survey_.visibility},
        memory_(view_.memory()) {}

  Survey run() {
    listBoxes(scene_, survey_.outline);
    if (survey_.visibility.hasGlobals()) survey_.globals = measure(globalsBox(scene_));
    EventPosition position = 0;
    for (StepNumber step = 1; step <= run_.lastStep(); ++step) {
      const EventPosition end = replay::recordedStep(run_.recording, step).end;
      while (position < end) see(run_.recording.events.read(position));
      finishStep(step);
    }
    Outline& outline = survey_.outline;
    for (BoxOutline& box : outline.heap) {
      for (Edge& edge : box.edges) edge.end = std::min(edge.end, box.last + 1);
    }
    stacks_.describe(survey_);
    outline.frames = {survey_.globals};
    for (const auto& [function, extent] : survey_.frames) outline.frames.push_back(extent);
    outline.hasRuntime = std::ranges::any_of(run_.catalog.entries(), &Entry::isRuntime);
    return std::move(survey_);
  }

 private:
  BoxOutline& outlineOf(BoxId id) { return const_cast<BoxOutline&>(survey_.outlineOf(id)); }

  void see(const Event& event) {
    if (marksStatement(event.kind)) return;
    const AllocationId id = allocationOf(event.address);
    const Site& origin = run_.site(event.origin);
    switch (event.kind) {
      case EventKind::Call:
        return stacks_.enter(origin.function);
      case EventKind::Return:
      case EventKind::Unwind:
        return stacks_.leave();
      case EventKind::Bind:
        if (survey_.visibility.isElastic(origin.local->shape)) staleFrames_.push_back(stacks_.top());
        return stacks_.declare(origin.local, nullptr, 0);
      case EventKind::Allocate:
        return run_.allocation(id).kind == AllocationKind::Local
                   ? stacks_.declare(origin.local, run_.allocation(id).shape, id)
                   : markStale(id);
      case EventKind::Store:
      case EventKind::Count:
        if (origin.scalar == ir::Scalar::Pointer) noteWritten(event.address, sizeof(Pointer));
        return seeStore(event, run_.allocation(id), origin.scalar);
      case EventKind::Fill:
      case EventKind::Write:
      case EventKind::Copy:
      case EventKind::Adopt:
        markStale(id);
        [[fallthrough]];
      case EventKind::Destroy:
        return noteWritten(event.address, event.size);
      case EventKind::Free: {
        const Allocation& freed = run_.allocation(id);
        if (freed.kind == AllocationKind::Local)
          return stacks_.end(run_.site(freed.origin).local, run_.allocation(id).shape, id);
        return noteWritten(event.address, freed.size);
      }
      default:
        return;
    }
  }

  // A container's storage may show in any box.
  [[nodiscard]] bool mayShow(const Entry& entry) const {
    return entry.kind == analysis::EntryKind::Storage || survey_.visibility.isDrawn(entry);
  }

  void noteWritten(Pointer address, std::uint32_t size) {
    const Entry* entry = run_.catalog.find(allocationOf(address));
    if (entry != nullptr && run_.allocation(entry->id).isHeap() && mayShow(*entry))
      written_.emplace_back(address, size);
  }

  void markStale(AllocationId id) {
    const Entry* entry = run_.catalog.find(id);
    if ((entry == nullptr || mayShow(*entry)) && (stale_.empty() || stale_.back() != id)) stale_.push_back(id);
  }

  void seeStore(const Event& event, const Allocation& allocation, ir::Scalar scalar) {
    const AllocationId id = allocationOf(event.address);
    const Entry* entry = run_.catalog.find(id);
    if (entry != nullptr && entry->hasCounter() && event.value != 0) {
      const std::optional<replay::Part> weak = run_.catalog.weakCountIn(*entry);
      if (weak && event.address == makePointer(id) + entry->countedAt + weak->offset)
        survey_.outline.hasWeakPointers = true;
    }
    if (allocation.kind == AllocationKind::Counter) return;
    const bool isElement = entry != nullptr && entry->kind == analysis::EntryKind::Storage;
    if (scalar == ir::Scalar::Pointer && (isElement || entry == nullptr) && allocation.size > kLargestPointer)
      noteSlot(event);
    if (isElement || survey_.visibility.isElastic(allocation.shape)) return markStale(id);
    const std::optional<std::uint32_t> width = scalar == ir::Scalar::Pointer
                                                   ? widthOfPointer(event.value)
                                                   : widthOfNumber(scalar, replay::extended(event.value, scalar));
    if (!width) {
      markStale(id);
    } else if (entry != nullptr) {
      if (!survey_.visibility.isDrawn(*entry)) return;
      outlineOf({hasObjectBox(*entry) ? BoxKind::Object : BoxKind::Counter, id}).extent.include({.text = *width});
    } else if (allocation.kind == AllocationKind::Global) {
      survey_.globals.include({.text = *width});
    } else {
      stacks_.widen(id, *width);
    }
  }

  void noteSlot(const Event& store) {
    const Entry* target = run_.catalog.find(allocationOf(store.value));
    if (target == nullptr || !target->hasObject() || !survey_.visibility.isDrawn(*target)) return;
    std::optional<std::uint32_t>& slot = outlineOf({BoxKind::Object, target->id}).slot;
    if (!slot) slot = rowAtOffset(offsetOf(store.address));
  }

  // The widest text that may ever stand in place of its arrow; nothing if only drawing it can tell.
  [[nodiscard]] std::optional<std::uint32_t> widthOfPointer(Pointer target) const {
    if (allocationOf(target) == 0) return 0;
    const Entry* entry = run_.catalog.find(allocationOf(target));
    if (entry != nullptr && survey_.visibility.isDrawn(*entry) && !entry->isOrphan) return 0;
    const AllocationKind kind = run_.allocation(allocationOf(target)).kind;
    const bool mayDangle = kind == AllocationKind::Local || kind == AllocationKind::Buffer;
    if (!mayDangle && (entry == nullptr || entry->isRuntime)) return std::nullopt;
    return kDanglingText.size();
  }

  void finishStep(StepNumber step) {
    stacks_.addNovelFrames(staleFrames_);
    for (const analysis::Leak* leak : run_.leaksAt(step)) {
      if (run_.catalog.find(leak->object)->kind != analysis::EntryKind::Storage) continue;
      markStale(leak->object);
      noteWritten(makePointer(leak->object), run_.allocation(leak->object).size);
    }
    if (stale_.empty() && staleFrames_.empty() && written_.empty()) return;

    view_.seek(step);
    const std::vector<replay::Frame>& frames = memory_.frames();
    for (AllocationId& id : stale_) id = scene_.hostOf(id);
    for (const AllocationId id : distinct(stale_)) remeasure(id);
    for (const std::size_t frame : distinct(staleFrames_)) {
      if (frame >= frames.size() || !isFrameDrawn(scene_, frame)) continue;
      const Extent extent = measure(frameBox(scene_, frame));
      survey_.frames[frames[frame].function].include(extent);
      stacks_.noteRows(frame, extent.rows);
    }
    for (const auto& [address, size] : written_) followPointers(address, size);
    stale_.clear();
    staleFrames_.clear();
    written_.clear();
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
    } else if (const Entry* entry = run_.catalog.find(id)) {
      if (!survey_.visibility.isDrawn(*entry) || memory_.allocation(id).kind == AllocationKind::Counter) return;
      if (hasObjectBox(*entry)) outlineOf({BoxKind::Object, id}).extent.include(measure(objectBox(scene_, *entry)));
      if (entry->hasCounter()) outlineOf({BoxKind::Counter, id}).extent.include(measure(counterBox(scene_, *entry)));
    } else if (survey_.visibility.isDrawnGlobal(id)) {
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
      // Those to counters seldom shape the picture, so in a long array they leave the room to the others.
      const std::size_t most = kind == ArrowKind::Counter ? kMostEdgesOfBox / 10 : kMostEdgesOfBox;
      if (!to || to->number == holder->number || box.edges.size() >= most) continue;
      openEdges_[address] = {target, &box, box.edges.size()};
      const bool isField = allocationOf(address) == holder->number && holder->kind == BoxKind::Object;
      const std::uint32_t wrapping = isField ? run_.catalog.objectIn(holder->number).offset : 0;
      const auto offset = static_cast<std::uint32_t>(offsetOf(address));
      // A container's elements lie elsewhere, and come after all the fields.
      const std::uint32_t row = isField ? rowAtOffset(offset - wrapping) : kFirstElementRow + rowAtOffset(offset);
      box.edges.push_back({*to, row, kind, step});
    }
  }

  struct OpenEdge {
    Pointer target;
    BoxOutline* box;
    std::size_t index;
  };

  const analysis::Analysis& run_;
  analysis::StepView view_;
  Survey survey_;
  const Scene scene_;
  const replay::Memory& memory_;
  CallStacks stacks_;
  std::map<Pointer, OpenEdge> openEdges_;

  // Of the step being played.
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
