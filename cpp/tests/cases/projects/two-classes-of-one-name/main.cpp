// expect: ok
// says: each define a different `Node`
#include <iostream>
int sumOfList();
struct Node {  // guilty
  Node *left, *right;
  double weight;
};
int main() {
  Node* root = new Node{nullptr, nullptr, 1.5};
  std::cout << root->weight << " " << sumOfList() << "\n";
  delete root;
}
