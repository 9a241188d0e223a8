#include <iostream>
using namespace std;

struct Node {
  int key;
  Node* left;
  Node* right;
  Node(int k) : key(k), left(nullptr), right(nullptr) {}
};

class Tree {
  Node* root;

  Node* insert(Node* node, int key) {
    if (node == nullptr) return new Node(key);
    if (key < node->key) {
      node->left = insert(node->left, key);
    } else if (key > node->key) {
      node->right = insert(node->right, key);
    }
    return node;
  }

  void remove(Node*& node, int key) {
    if (node == nullptr) return;
    if (key < node->key) {
      remove(node->left, key);
    } else if (key > node->key) {
      remove(node->right, key);
    } else if (node->left != nullptr && node->right != nullptr) {
      node->key = smallest(node->right)->key;
      remove(node->right, node->key);
    } else {
      Node* old = node;
      node = node->left != nullptr ? node->left : node->right;
      delete old;
    }
  }

  Node* smallest(Node* node) const {
    while (node->left != nullptr) {
      node = node->left;
    }
    return node;
  }

  Node* rotateRight(Node* top) {
    Node* pivot = top->left;
    top->left = pivot->right;
    pivot->right = top;
    return pivot;
  }

  Node* clone(Node* node) const {
    if (node == nullptr) return nullptr;
    Node* copy = new Node(node->key);
    copy->left = clone(node->left);
    copy->right = clone(node->right);
    return copy;
  }

  void destroy(Node* node) {
    if (node == nullptr) return;
    destroy(node->left);
    destroy(node->right);
    delete node;
  }

  void print(Node* node) const {
    if (node == nullptr) return;
    print(node->left);
    cout << node->key << " ";
    print(node->right);
  }

 public:
  Tree() : root(nullptr) {}
  Tree(const Tree& other) { root = clone(other.root); }
  ~Tree() { destroy(root); }

  Tree& operator=(const Tree& other) {
    if (this != &other) {
      destroy(root);
      root = clone(other.root);
    }
    return *this;
  }

  void insert(int key) { root = insert(root, key); }
  void remove(int key) { remove(root, key); }

  void rotate() {
    if (root == nullptr || root->left == nullptr) return;
    root = rotateRight(root);
  }

  void clear() {
    destroy(root);
    root = nullptr;
  }

  void print() const {
    print(root);
    cout << endl;
  }
};

int main() {
  Tree tree;
  int keys[] = {50, 30, 70, 20, 40, 60, 80, 65, 10, 40};
  for (int key : keys) tree.insert(key);
  tree.print();
  Tree backup = tree;
  tree.remove(20);
  tree.remove(50);
  tree.remove(80);
  tree.remove(99);
  tree.rotate();
  tree.print();
  tree = backup;
  Tree& same = tree;
  tree = same;
  backup.clear();
  backup.rotate();
  backup.insert(1);
  backup.rotate();
  backup.print();
  tree.print();
}
