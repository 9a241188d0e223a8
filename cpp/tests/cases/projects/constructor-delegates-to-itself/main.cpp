// expect: compile-error
// says: delegates to itself
struct Node {
  Node() : Node() {}  // here
};
int main() {}
