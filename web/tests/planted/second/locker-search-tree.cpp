#include <iostream>
using namespace std;

class TreeNode {
 public:
  int locker;
  TreeNode* left;
  TreeNode* right;
  TreeNode(int n) {
    locker = n;
    left = nullptr;
    right = nullptr;
  }
};

class LockerTree {
  TreeNode* root;

  TreeNode* insertAt(TreeNode* t, int n) {
    if (t == nullptr) return new TreeNode(n);
    if (n < t->locker)
      t->left = insertAt(t->left, n);
    else if (n > t->locker)
      t->right = insertAt(t->right, n);
    return t;
  }
  TreeNode* removeAt(TreeNode* t, int n) {
    if (t == nullptr) return nullptr;
    if (n < t->locker) {
      t->left = removeAt(t->left, n);
    } else if (n > t->locker) {
      t->right = removeAt(t->right, n);
    } else if (t->left == nullptr) {
      TreeNode* child = t->right;
      delete t;
      return child;
    } else if (t->right == nullptr) {
      TreeNode* child = t->left;
      delete t;
      return child;
    } else {
      TreeNode* smallest = t->right;
      while (smallest->left != nullptr) smallest = smallest->left;
      t->locker = smallest->locker;
      t->right = removeAt(t->right, t->locker);
    }
    return t;
  }
  TreeNode* cloneTree(TreeNode* t) {
    if (t == nullptr) return nullptr;
    TreeNode* made = new TreeNode(t->locker);
    made->left = cloneTree(t->left);
    made->right = cloneTree(t->right);
    return made;
  }
  void freeTree(TreeNode* t) {
    if (t == nullptr) return;
    freeTree(t->left);
    freeTree(t->right);
    delete t;
  }
  void inOrder(TreeNode* t) {
    if (t == nullptr) return;
    inOrder(t->left);
    cout << t->locker << " ";
    inOrder(t->right);
  }

 public:
  LockerTree() { root = nullptr; }
  LockerTree(const LockerTree& rhs) { root = cloneTree(rhs.root); }
  LockerTree& operator=(const LockerTree& rhs) {
    if (this == &rhs) return *this;
    freeTree(root);
    root = cloneTree(rhs.root);
    return *this;
  }
  ~LockerTree() { freeTree(root); }
  void rent(int n) { root = insertAt(root, n); }
  void vacate(int n) { root = removeAt(root, n); }
  bool isRented(int n) {
    TreeNode* walk = root;
    while (walk != nullptr) {
      if (n == walk->locker) return true;
      walk = n < walk->locker ? walk->left : walk->right;
    }
    return false;
  }
  void display() {
    inOrder(root);
    cout << endl;
  }
};

int main() {
  LockerTree fall;
  int numbers[] = {140, 120, 170, 110, 130, 150, 190, 160, 105, 120};
  for (int i = 0; i < 10; i++) {
    fall.rent(numbers[i]);
  }
  fall.display();

  LockerTree spring = fall;
  spring.vacate(190);
  spring.vacate(110);
  spring.vacate(140);
  spring.vacate(999);
  spring.display();
  cout << "140 in fall: " << fall.isRented(140) << endl;
  cout << "140 in spring: " << spring.isRented(140) << endl;

  fall = spring;
  fall.rent(125);
  fall.display();
  spring.display();
  return 0;
}
