// expect: leak 1
// says: only announced
// says: see that `~Node` runs
// never: void
struct Node;
Node* make();
int main() {
  delete make();  // guilty
}
