// expect: ok
// says: reference to no object
#include <iostream>
#include <memory>
using namespace std;

struct N {
  int v;
};
void visit(N& n) { cout << "v"; }

int main() {
  shared_ptr<N> p;
  visit(*p);  // guilty
}
