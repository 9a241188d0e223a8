// expect: leak 3
struct Node {
  int value = 0;
};
int main() {
  int n = 2;
  Node* nodes[n][n];
  for (auto& row : nodes)
    for (auto& node : row) node = new Node;
  delete nodes[1][0];
}
