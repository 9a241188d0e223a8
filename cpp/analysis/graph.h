// graph.h: the little graph theory that finding leaks needs. Nothing here recurses: a list can be too long for that.
#pragma once

#include <cstdint>
#include <vector>

namespace playground::analysis {

using Node = std::uint32_t;
using Graph = std::vector<std::vector<Node>>;
constexpr Node kNoNode = UINT32_MAX;

// Gives `mark` to all that has none and can be reached from `start`, and lists them.
std::vector<Node> flood(const Graph& graph, Node start, Node mark, std::vector<Node>& marks);
// Every edge leads forwards in this order, unless it lies on a cycle.
std::vector<Node> sourcesFirst(const Graph& graph);
// For each node on a cycle, the first node of its strongly connected component.
std::vector<Node> cyclesOf(const Graph& graph);

}  // namespace playground::analysis
