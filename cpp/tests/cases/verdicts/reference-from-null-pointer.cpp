// expect: ok
// says: reference to no object
using namespace std;

struct N {
  int v;
};
void deeper(const N&) {}
void visit(N& n) { deeper(n); }

int main() {
  N* p = nullptr;
  visit(*p);  // guilty
}
