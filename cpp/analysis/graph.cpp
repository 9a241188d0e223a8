#include "analysis/graph.h"

#include <algorithm>
#include <utility>

namespace playground::analysis {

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

// By Kosaraju's method.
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

}  // namespace playground::analysis
