#include "analysis/leaks.h"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "analysis/graph.h"
#include "program/lecture_names.h"
#include "program/roles.h"
#include "source/sorting.h"

namespace playground::analysis {
namespace {

enum class Strength : std::uint8_t { Weak, Raw, Owning };

Strength strengthOf(Pointer address, Pointer target, const Memory& memory, const PointerClasses& pointers,
                    const Catalog& catalog) {
  if (const SmartPointer pointer = pointers.around(address)) {
    return pointer.type->ownership == Ownership::Weak ? Strength::Weak : Strength::Owning;
  }
  const Entry* from = catalog.find(allocationOf(address));
  const Entry* to = catalog.find(allocationOf(target));
  const ir::Shape* shape = memory.allocationAt(address).shape;
  if (from == nullptr || to == nullptr || from == to || shape == nullptr) return Strength::Raw;
  if (from->kind == EntryKind::Counter) return from->object == to->id ? Strength::Owning : Strength::Raw;
  const ir::Field* field = pathTo(*shape, offsetOf(address)).back().field;
  const bool isLink = field != nullptr && (field->role == role::kBegin || field->role == role::kNext);
  const bool isElements = field != nullptr && field->name == lecture::kData;
  return (isLink && to->kind == EntryKind::Storage) || isElements ? Strength::Owning : Strength::Raw;
}

bool isFunctionsNode(const Memory& memory, const Entry& entry) {
  const ir::Shape* shape = memory.allocation(entry.id).shape;
  return entry.kind == EntryKind::Object && shape != nullptr && shape->role == role::kNode;
}

// As against the library's own blocks.
bool isAskedFor(const Memory& memory, const Entry& entry) {
  if (entry.kind == EntryKind::Counter) return entry.countedBy != nullptr && entry.countedBy->isHomeMade;
  if (entry.kind == EntryKind::CountedObject) return entry.ended == kNever;
  return entry.kind == EntryKind::Object && !isFunctionsNode(memory, entry);
}

// By allocation: the first of the `roots` from which it can be reached, or 0.
std::vector<AllocationId> reachedFrom(const std::vector<AllocationId>& roots, const Memory& memory) {
  std::vector<AllocationId> origins(memory.recording().allocations.size());
  std::vector<const Block*> pending;
  for (const AllocationId root : roots) {
    const auto reach = [&](Pointer, Pointer target) {
      const Block* block = memory.find(allocationOf(target));
      if (block == nullptr || origins[block->id] != 0) return;
      origins[block->id] = root;
      pending.push_back(block);
    };
    for (reach(0, makePointer(root)); !pending.empty();) {
      const Block* block = pending.back();
      pending.pop_back();
      Memory::forEachPointer(*block, reach);
    }
  }
  return origins;
}

// The variables of the calls that are still open, after a fault or `exit`.
std::vector<AllocationId> stackRoots(const Memory& memory) {
  std::vector<AllocationId> roots;
  for (const Frame& frame : memory.frames()) roots.push_back(allocationOf(frame.self));
  for (const Block& block : memory.state().blocks) {
    if (!memory.allocation(block.id).isHeap()) roots.push_back(block.id);
  }
  return roots;
}

// Some blocks that were never freed, and the pointers between them.
struct Remains {
  Remains(std::vector<Entry*> blocks, const Memory& memory, const PointerClasses& pointers, const Catalog& catalog)
      : entries(std::move(blocks)), refers(entries.size()), holds(entries.size()), owns(entries.size()) {
    for (Node node = 0; node < entries.size(); ++node) nodes.emplace(entries[node]->id, node);
    for (Node from = 0; from < entries.size(); ++from) {
      Memory::forEachPointer(*memory.find(entries[from]->id), [&](Pointer address, Pointer target) {
        const auto to = nodes.find(allocationOf(target));
        if (to == nodes.end()) return;
        const Strength strength = strengthOf(address, target, memory, pointers, catalog);
        refers[from].push_back(to->second);
        if (strength != Strength::Weak) holds[from].push_back(to->second);
        if (strength == Strength::Owning) owns[from].push_back(to->second);
      });
    }
    markCycles(memory);
  }

  // Sets each entry's `cycle` to the first real object on that cycle.
  void markCycles(const Memory& memory) {
    const std::vector<Node> cycles = cyclesOf(owns);
    std::vector<AllocationId> leaders(entries.size());
    for (Node node = entries.size(); node-- > 0;) {
      const Entry& entry = *entries[node];
      if (cycles[node] != kNoNode && entry.hasObject() && isAskedFor(memory, entry)) leaders[cycles[node]] = entry.id;
    }
    for (Node node = 0; node < entries.size(); ++node) {
      if (cycles[node] != kNoNode) entries[node]->cycle = leaders[cycles[node]];
    }
  }

  std::vector<Entry*> entries;
  std::unordered_map<AllocationId, Node> nodes;
  Graph refers;  // by weak pointers too
  Graph holds;
  Graph owns;
};

class LeakFinder {
 public:
  LeakFinder(Remains lost, const Memory& memory, const Ledger& ledger, StepNumber undecided)
      : lost_(std::move(lost)), memory_(memory), ledger_(ledger), undecided_(undecided) {}

  void find(Aftermath& aftermath) {
    dateLosses();
    const std::vector<bool> mayBeOrphan = orphanCandidates();
    std::vector<Node> roots(lost_.entries.size(), kNoNode);
    for (const Node node : sourcesFirst(lost_.holds)) {
      Entry& entry = *lost_.entries[node];
      if (!isAskedFor(memory_, entry) && !mayBeOrphan[node]) continue;
      const std::vector<Node> held =
          flood(lost_.holds, node, entry.cycle != 0 ? lost_.nodes.at(entry.cycle) : node, roots);
      if (mayBeOrphan[node] && !held.empty()) markOrphan(entry, held);
    }

    for (Node node = 0; node < lost_.entries.size(); ++node) {
      const Entry& entry = *lost_.entries[node];
      const bool isListed = isAskedFor(memory_, entry) || entry.isOrphan;
      if (entry.lost.step == kNever || roots[node] == kNoNode || (!isListed && !isFunctionsNode(memory_, entry)))
        continue;
      const LeakCause cause = entry.cycle != 0      ? LeakCause::Cycle
                              : roots[node] == node ? LeakCause::Lost
                                                    : LeakCause::HeldByLeak;
      (isListed ? aftermath.leaks : aftermath.leakedFunctions)
          .push_back({entry.id, cause, entry.lost, entry.cycle != 0 ? entry.cycle : lost_.entries[roots[node]]->id});
    }
  }

 private:
  // The library's blocks that no leaked object accounts for. In a run that was cut short, their owners may yet turn up.
  [[nodiscard]] std::vector<bool> orphanCandidates() const {
    std::vector<bool> candidates(lost_.entries.size());
    if (memory_.recording().fault) return candidates;
    std::vector<Node> marks(lost_.entries.size(), kNoNode);
    for (Node node = 0; node < lost_.entries.size(); ++node) {
      if (isAskedFor(memory_, *lost_.entries[node])) flood(lost_.refers, node, node, marks);
    }
    const std::vector<AllocationId> onStack = reachedFrom(stackRoots(memory_), memory_);
    for (Node node = 0; node < lost_.entries.size(); ++node) {
      const Entry& entry = *lost_.entries[node];
      const bool countsLeak = entry.object != entry.id && lost_.nodes.contains(entry.object);
      candidates[node] = marks[node] == kNoNode && onStack[entry.id] == 0 && !countsLeak;
    }
    return candidates;
  }

  // Of a container's nodes, only those that it pointed to itself know it.
  void markOrphan(Entry& entry, const std::vector<Node>& held) const {
    entry.isOrphan = true;
    if (entry.kind != EntryKind::Storage) return;
    for (const Node node : held) {
      const Entry& part = *lost_.entries[node];
      if (memory_.allocation(part.id).shape != memory_.allocation(entry.id).shape) continue;
      const Pointer container = memory_.find(part.id)->container;
      const ir::Shape* whole = memory_.allocationAt(container).shape;
      const std::optional<Part> owner = whole != nullptr ? containerIn(*whole, offsetOf(container)) : std::nullopt;
      entry.owner = owner ? owner->shape : part.owner;
      if (entry.owner != nullptr) return;
    }
  }

  void dateLosses() {
    // A change of its count is the last that is seen of an object.
    Graph keeps = lost_.holds;
    std::vector<std::pair<StepNumber, Node>> latestFirst;
    for (Node node = 0; node < lost_.entries.size(); ++node) {
      if (const auto object = lost_.nodes.find(lost_.entries[node]->object); object != lost_.nodes.end())
        keeps[node].push_back(object->second);
      latestFirst.emplace_back(~ledger_.lastHeld(lost_.entries[node]->id).step, node);
    }
    sortBy(latestFirst, &std::pair<StepNumber, Node>::first);
    std::vector<Node> marks(lost_.entries.size(), kNoNode);
    for (const auto& [order, start] : latestFirst) {
      const Moment moment = ledger_.lastHeld(lost_.entries[start]->id);
      for (const Node node : flood(keeps, start, start, marks)) {
        if (moment.step < undecided_)
          lost_.entries[node]->lost = {std::max(moment.step, lost_.entries[node]->first), moment.site};
      }
    }
  }

  Remains lost_;
  const Memory& memory_;
  const Ledger& ledger_;
  StepNumber undecided_;
};

}  // namespace

Aftermath findLeaks(const Memory& memory, const PointerClasses& pointers, const Ledger& ledger, Catalog& catalog,
                    StepNumber undecided) {
  const bool hasFinished = !memory.recording().fault;
  const std::vector<AllocationId> origins =
      reachedFrom(hasFinished ? memory.state().globals : stackRoots(memory), memory);
  std::vector<Entry*> lost;
  std::vector<Entry*> kept;
  for (const Entry& entry : catalog.entries()) {
    if (!memory.allocation(entry.id).isHeap() || !memory.isLive(makePointer(entry.id))) continue;
    if (origins[entry.id] == 0) {
      lost.push_back(catalog.edit(entry.id));
    } else if (hasFinished && !entry.isRuntime) {
      kept.push_back(catalog.edit(entry.id));
    }
  }
  Aftermath aftermath{.unfreedBlocks = static_cast<std::uint32_t>(lost.size() + kept.size()),
                      .hasOpenCalls = memory.frames().back().depth > 0};
  LeakFinder({std::move(lost), memory, pointers, catalog}, memory, ledger, undecided).find(aftermath);

  const Remains reachable(std::move(kept), memory, pointers, catalog);
  std::map<AllocationId, KeptCycle> cycles;
  for (const Entry* entry : reachable.entries) {
    if (!entry->hasObject() || entry->ended != kNever) continue;
    ++aftermath.reachableObjects;
    if (entry->cycle == 0 || !isAskedFor(memory, *entry)) continue;
    cycles.try_emplace(entry->cycle, KeptCycle{origins[entry->id]}).first->second.objects.push_back(entry->id);
  }
  for (auto& [leader, cycle] : cycles) aftermath.keptCycles.push_back(std::move(cycle));
  return aftermath;
}

Orphaning orphaningOf(const Recording& recording, const Entry& orphan) {
  const auto isWarnedOf = [&](FaultKind kind) {
    return std::ranges::any_of(recording.warnings, [&](const Fault& warning) {
      return warning.kind == kind && warning.site == orphan.lost.site;
    });
  };
  const auto isFreedThen = [&](const Allocation& home) {
    return home.freedAt == orphan.lost.site && home.freedStep + 1 == orphan.lost.step && !home.isSilent;
  };
  return {orphan.hasCounter() || recording.allocations.hasAny(isFreedThen), isWarnedOf(FaultKind::WrongTypeDelete),
          isWarnedOf(FaultKind::ClassAsBytes)};
}

std::vector<OwningPointer> cycleThrough(AllocationId object, const Memory& memory, const PointerClasses& pointers,
                                        const Catalog& catalog) {
  std::unordered_map<AllocationId, Pointer> reachedBy;
  std::vector<AllocationId> pending{object};
  for (std::size_t i = 0; i < pending.size() && !reachedBy.contains(object); ++i) {
    Memory::forEachPointer(*memory.find(pending[i]), [&](Pointer address, Pointer target) {
      const Entry* next = catalog.find(allocationOf(target));
      if (next == nullptr || next->cycle != catalog.find(object)->cycle) return;
      if (strengthOf(address, target, memory, pointers, catalog) != Strength::Owning) return;
      if (reachedBy.emplace(next->id, address).second) pending.push_back(next->id);
    });
  }
  std::vector<OwningPointer> cycle;
  for (AllocationId at = object; reachedBy.contains(at) && (cycle.empty() || at != object);) {
    cycle.push_back({reachedBy[at], at});
    at = allocationOf(reachedBy[at]);
  }
  std::reverse(cycle.begin(), cycle.end());
  return cycle;
}

}  // namespace playground::analysis
