#include <iostream>
using namespace std;

struct Edge {
  int to;
  Edge* next;
};

class Graph {
  Edge** edges;
  int count;

  void link(int from, int to) {
    Edge* edge = new Edge;
    edge->to = to;
    edge->next = edges[from];
    edges[from] = edge;
  }

  void unlink(int from, int to) {
    Edge** place = &edges[from];
    while (*place != nullptr && (*place)->to != to) {
      place = &(*place)->next;
    }
    if (*place == nullptr) return;
    Edge* found = *place;
    *place = found->next;
    delete found;
  }

 public:
  Graph(int vertices) {
    count = vertices;
    edges = new Edge*[count];
    for (int v = 0; v < count; v++) {
      edges[v] = nullptr;
    }
  }

  ~Graph() {
    for (int v = 0; v < count; v++) {
      while (edges[v] != nullptr) {
        Edge* edge = edges[v];
        edges[v] = edge->next;
        delete edge;
      }
    }
    delete[] edges;
  }

  int addVertex() {
    Edge** more = new Edge*[count + 1];
    for (int v = 0; v < count; v++) {
      more[v] = edges[v];
    }
    more[count] = nullptr;
    delete[] edges;
    edges = more;
    count++;
    return count - 1;
  }

  void connect(int a, int b) {
    link(a, b);
    link(b, a);
  }

  void disconnect(int a, int b) {
    unlink(a, b);
    unlink(b, a);
  }

  int distance(int start, int goal) const {
    int* steps = new int[count];
    int* queue = new int[count];
    for (int v = 0; v < count; v++) {
      steps[v] = -1;
    }
    int front = 0;
    int back = 1;
    queue[0] = start;
    steps[start] = 0;
    while (front < back) {
      int v = queue[front];
      front++;
      for (Edge* edge = edges[v]; edge != nullptr; edge = edge->next) {
        if (steps[edge->to] != -1) continue;
        steps[edge->to] = steps[v] + 1;
        queue[back] = edge->to;
        back++;
      }
    }
    int result = steps[goal];
    delete[] queue;
    delete[] steps;
    return result;
  }
};

void report(const Graph& graph, int start, int goal) {
  cout << start << " to " << goal << ": " << graph.distance(start, goal) << endl;
}

int main() {
  Graph graph(4);
  graph.connect(0, 1);
  graph.connect(1, 2);
  graph.connect(2, 3);
  graph.connect(0, 3);
  report(graph, 0, 3);
  int extra = graph.addVertex();
  report(graph, 0, extra);
  graph.connect(3, extra);
  graph.disconnect(0, 3);
  graph.disconnect(0, 2);
  report(graph, 0, extra);
}
