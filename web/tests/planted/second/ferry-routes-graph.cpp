#include <iostream>
#include <queue>
#include <string>
#include <vector>

using std::cout;
using std::string;

struct Port;

struct Route {
  Port* to;
  Route* link;
};

struct Port {
  string name;
  Route* routes = nullptr;
  int hops = -1;
};

class FerryMap {
  std::vector<Port*> ports;

 public:
  FerryMap() = default;
  FerryMap(const FerryMap&) = delete;
  FerryMap& operator=(const FerryMap&) = delete;

  ~FerryMap() {
    while (!ports.empty()) close_port(ports.back());
  }

  Port* open_port(const string& name) {
    Port* port = new Port;
    port->name = name;
    ports.push_back(port);
    return port;
  }

  void add_route(Port* from, Port* to) {
    Route* route = new Route{to, from->routes};
    from->routes = route;
  }

  void drop_route(Port* from, Port* to) {
    Route** slot = &from->routes;
    while (*slot && (*slot)->to != to) {
      slot = &(*slot)->link;
    }
    if (*slot) {
      Route* gone = *slot;
      *slot = gone->link;
      delete gone;
    }
  }

  void close_port(Port* port) {
    int index = 0;
    for (int i = 0; i < (int)ports.size(); i++) {
      drop_route(ports[i], port);
      if (ports[i] == port) index = i;
    }
    while (port->routes) {
      Route* first = port->routes;
      port->routes = first->link;
      delete first;
    }
    ports.erase(ports.begin() + index);
    delete port;
  }

  int crossings(Port* start, Port* goal) {
    for (Port* port : ports) port->hops = -1;
    std::queue<Port*> waiting;
    start->hops = 0;
    waiting.push(start);
    while (!waiting.empty()) {
      Port* here = waiting.front();
      waiting.pop();
      for (Route* r = here->routes; r; r = r->link) {
        if (r->to->hops == -1) {
          r->to->hops = here->hops + 1;
          waiting.push(r->to);
        }
      }
    }
    return goal->hops;
  }

  void print() const {
    for (const Port* port : ports) {
      cout << port->name << " ->";
      for (Route* r = port->routes; r; r = r->link) cout << " " << r->to->name;
      cout << "\n";
    }
  }
};

int main() {
  FerryMap sea;
  Port* harbor = sea.open_port("Harbor");
  Port* reef = sea.open_port("Reef");
  Port* cove = sea.open_port("Cove");
  Port* cape = sea.open_port("Cape");
  Port* lagoon = sea.open_port("Lagoon");
  sea.add_route(harbor, reef);
  sea.add_route(harbor, cove);
  sea.add_route(harbor, cape);
  sea.add_route(harbor, lagoon);
  sea.add_route(reef, cove);
  sea.add_route(cove, cape);
  sea.add_route(cape, lagoon);
  sea.add_route(lagoon, harbor);
  sea.print();
  cout << "Harbor to Lagoon: " << sea.crossings(harbor, lagoon) << "\n";
  sea.drop_route(harbor, cape);
  sea.drop_route(harbor, lagoon);
  sea.drop_route(harbor, reef);
  cout << "Harbor to Lagoon: " << sea.crossings(harbor, lagoon) << "\n";
  sea.close_port(cove);
  cout << "Harbor to Lagoon: " << sea.crossings(harbor, lagoon) << "\n";
  sea.print();
  return 0;
}
