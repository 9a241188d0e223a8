#include "trace/leaks.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "program/roles.h"

namespace playground::trace {
namespace {

using Node = std::uint32_t;
using Graph = std::vector<std::vector<Node>>;
constexpr Node kNoNode = UINT32_MAX;

enum class Hold : std::uint8_t { Weak, Raw, Owning };

Hold holdOf(Pointer address, Pointer target, const Memory& memory, const PointerClasses& pointers,
            const Catalog& catalog) {
  if (const SmartPointer pointer = pointers.around(memory, address)) {
    return pointer.type->ownership == Ownership::Weak ? Hold::Weak : Hold::Owning;
  }
  const Entry* from = catalog.find(allocationOf(address));
  const Entry* to = catalog.find(allocationOf(target));
  const ir::Shape* shape = memory.allocationAt(address).shape;
  if (from == nullptr || to == nullptr || from == to || shape == nullptr) return Hold::Raw;
  if (from->kind == EntryKind::Counter) return from->object == to->id ? Hold::Owning : Hold::Raw;
  const ir::Field* field = pathTo(*shape, offsetOf(address)).back().field;
  const bool isLink = field != nullptr && (field->role == role::kBegin || field->role == role::kNext);
  return (isLink && to->kind == EntryKind::Storage) || (field != nullptr && field->name == "__data") ? Hold::Owning
                                                                                                     : Hold::Raw;
}

// Gives `mark` to all that has none and can be reached from `start`, and lists them.
std::vector<Node> flood(const Graph& graph, Node start, Node mark, std::vector<Node>& marks) {
  if (marks[start] != kNoNode) return {};
  marks[start] = mark;
  std::vector<Node> reached{start};
  for (std::size_t i = 0; i < reached.size(); ++i) {
    for (const Node next : graph[reached[i]]) {
      if (marks[next] != kNoNode) continue;
      marks[next] = mark;
      reached.push_back(next);
    }
  }
  return reached;
}

// Every edge leads forwards in this order, unless it lies on a cycle. A list can be too long to recurse.
std::vector<Node> sourcesFirst(const Graph& graph) {
  std::vector<Node> order;
  std::vector<bool> isSeen(graph.size());
  std::vector<std::pair<Node, std::size_t>> path;
  for (Node start = 0; start < graph.size(); ++start) {
    if (!isSeen[start]) path.emplace_back(start, 0);
    while (!path.empty()) {
      auto& [node, edge] = path.back();
      isSeen[node] = true;
      if (edge == graph[node].size()) {
        order.push_back(node);
        path.pop_back();
      } else if (const Node next = graph[node][edge++]; !isSeen[next]) {
        path.emplace_back(next, 0);
      }
    }
  }
  std::reverse(order.begin(), order.end());
  return order;
}

// For each node on a cycle, the first node of its strongly connected component; by Kosaraju's method.
std::vector<Node> cyclesOf(const Graph& graph) {
  Graph reversed(graph.size());
  for (Node from = 0; from < graph.size(); ++from) {
    for (const Node to : graph[from]) reversed[to].push_back(from);
  }
  std::vector<Node> components(graph.size(), kNoNode);
  std::vector<Node> cycles(graph.size(), kNoNode);
  for (const Node start : sourcesFirst(graph)) {
    const std::vector<Node> members = flood(reversed, start, start, components);
    const bool ownsItself = std::find(graph[start].begin(), graph[start].end(), start) != graph[start].end();
    if (members.empty() || (members.size() == 1 && !ownsItself)) continue;
    const Node first = *std::min_element(members.begin(), members.end());
    for (const Node member : members) cycles[member] = first;
  }
  return cycles;
}

class LeakFinder {
 public:
  LeakFinder(const Memory& memory, const PointerClasses& pointers, Catalog& catalog, StepNumber undecided)
      : memory_(memory), pointers_(pointers), catalog_(catalog), undecided_(undecided) {}

  Leaks find() {
    gatherUnreachable();
    connect();
    dateLosses();
    const std::vector<Node> cycles = cyclesOf(owns_);
    std::vector<Node> roots(lost_.size(), kNoNode);
    const auto leaderOf = leadersOf(cycles);
    for (const Node node : sourcesFirst(holds_)) {
      if (isListed(*lost_[node])) flood(holds_, node, leaderOf[node], roots);
    }

    Leaks leaks;
    for (Node node = 0; node < lost_.size(); ++node) {
      Entry& entry = *lost_[node];
      const bool isOnCycle = cycles[node] != kNoNode && isListed(*lost_[leaderOf[node]]);
      if (isOnCycle) entry.cycle = lost_[leaderOf[node]]->id;
      if (!isListed(entry) || entry.lost.step == kNever) continue;
      const LeakCause cause = isOnCycle             ? LeakCause::Cycle
                              : roots[node] == node ? LeakCause::Lost
                                                    : LeakCause::HeldByLeak;
      leaks.push_back({entry.id, cause, entry.lost, isOnCycle ? entry.cycle : lost_[roots[node]]->id});
    }
    return leaks;
  }

 private:
  [[nodiscard]] bool isListed(const Entry& entry) const {
    const Allocation& allocation = memory_.allocation(entry.id);
    if (entry.kind == EntryKind::Counter) return entry.countedBy != nullptr && entry.countedBy->isHomeMade;
    if (entry.kind == EntryKind::CountedObject) return entry.ended == kNever;
    return entry.kind == EntryKind::Object && (allocation.shape == nullptr || allocation.shape->role != role::kNode);
  }

  // The first real object of each node's cycle, or else the node itself.
  [[nodiscard]] std::vector<Node> leadersOf(const std::vector<Node>& cycles) const {
    std::vector<Node> leaders(lost_.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    std::vector<Node> ofCycle(lost_.size(), kNoNode);
    for (Node node = lost_.size(); node-- > 0;) {
      if (cycles[node] != kNoNode && lost_[node]->hasObject() && isListed(*lost_[node])) ofCycle[cycles[node]] = node;
    }
    for (Node node = 0; node < lost_.size(); ++node) {
      if (cycles[node] != kNoNode && ofCycle[cycles[node]] != kNoNode) leaders[node] = ofCycle[cycles[node]];
    }
    return leaders;
  }

  void gatherUnreachable() {
    std::vector<bool> isReached(memory_.recording().allocations.size());
    std::vector<const Block*> pending;
    const auto reach = [&](Pointer, Pointer target) {
      const Block* block = memory_.find(allocationOf(target));
      if (block == nullptr || isReached[block->id]) return;
      isReached[block->id] = true;
      pending.push_back(block);
    };
    for (const AllocationId global : memory_.state().globals) reach(0, makePointer(global));
    if (memory_.recording().fault) {
      for (const Frame& frame : memory_.frames()) reach(0, frame.self);
      for (const Block& block : memory_.state().blocks) {
        if (!memory_.allocation(block.id).isHeap()) reach(0, makePointer(block.id));
      }
    }
    while (!pending.empty()) {
      const Block* block = pending.back();
      pending.pop_back();
      Memory::forEachPointer(*block, reach);
    }
    for (const Entry& entry : catalog_.entries()) {
      if (isReached[entry.id] || !memory_.allocation(entry.id).isHeap() || !memory_.isLive(makePointer(entry.id)))
        continue;
      nodes_.emplace(entry.id, lost_.size());
      lost_.push_back(catalog_.edit(entry.id));
    }
  }

  void connect() {
    holds_.resize(lost_.size());
    owns_.resize(lost_.size());
    for (Node from = 0; from < lost_.size(); ++from) {
      Memory::forEachPointer(*memory_.find(lost_[from]->id), [&](Pointer address, Pointer target) {
        const auto to = nodes_.find(allocationOf(target));
        if (to == nodes_.end()) return;
        const Hold hold = holdOf(address, target, memory_, pointers_, catalog_);
        if (hold != Hold::Weak) holds_[from].push_back(to->second);
        if (hold == Hold::Owning) owns_[from].push_back(to->second);
      });
    }
  }

  void dateLosses() {
    // A change of its count is the last that is seen of an object.
    Graph keeps = holds_;
    std::vector<std::pair<StepNumber, Node>> latestFirst;
    for (Node node = 0; node < lost_.size(); ++node) {
      if (const auto object = nodes_.find(lost_[node]->object); object != nodes_.end())
        keeps[node].push_back(object->second);
      latestFirst.emplace_back(~memory_.find(lost_[node]->id)->lastHeld.step, node);
    }
    std::sort(latestFirst.begin(), latestFirst.end());
    std::vector<Node> marks(lost_.size(), kNoNode);
    for (const auto& [order, start] : latestFirst) {
      const Moment moment = memory_.find(lost_[start]->id)->lastHeld;
      for (const Node node : flood(keeps, start, start, marks)) {
        if (moment.step < undecided_) lost_[node]->lost = {std::max(moment.step, lost_[node]->first), moment.site};
      }
    }
  }

  const Memory& memory_;
  const PointerClasses& pointers_;
  Catalog& catalog_;
  StepNumber undecided_;
  std::vector<Entry*> lost_;
  std::unordered_map<AllocationId, Node> nodes_;
  Graph holds_;
  Graph owns_;
};

}  // namespace

Leaks findLeaks(const Memory& memory, const PointerClasses& pointers, Catalog& catalog, StepNumber undecided) {
  return LeakFinder(memory, pointers, catalog, undecided).find();
}

std::vector<OwningPointer> cycleThrough(AllocationId object, const Memory& memory, const PointerClasses& pointers,
                                        const Catalog& catalog) {
  std::unordered_map<AllocationId, Pointer> reachedBy;
  std::vector<AllocationId> pending{object};
  for (std::size_t i = 0; i < pending.size() && !reachedBy.contains(object); ++i) {
    Memory::forEachPointer(*memory.find(pending[i]), [&](Pointer address, Pointer target) {
      const Entry* next = catalog.find(allocationOf(target));
      if (next == nullptr || next->cycle != catalog.find(object)->cycle) return;
      if (holdOf(address, target, memory, pointers, catalog) != Hold::Owning) return;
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

}  // namespace playground::trace
