// expect: ok
// Two classes whose copies are laid out differently from their originals.
#include <algorithm>
#include <iostream>
#include <string>

class Tree {
 public:
  struct Node {
    int key;
    int height = 1;
    Node* left = nullptr;
    Node* right = nullptr;
    ~Node() {
      delete left;
      delete right;  // without: Tree: destroy
    }
  };

  Tree() {}
  Tree(const Tree& other) { addAll(other.root); }
  Tree& operator=(Tree other) {
    std::swap(root, other.root);
    std::swap(size, other.size);  // without: Tree: assign
    return *this;
  }
  ~Tree() { delete root; }

  void add(int key) {
    add(root, key);
    ++size;
  }
  Node* top() { return root; }

 private:
  static int add(Node*& node, int key) {
    if (!node) return (node = new Node{key})->height;
    return node->height = std::max(node->height, 1 + add(key < node->key ? node->left : node->right, key));
  }
  void addAll(const Node* node) {
    if (!node) return;
    addAll(node->left);
    add(node->key);
    addAll(node->right);  // without: Tree: copy
  }

  Node* root = nullptr;
  int size = 0;
};

class Table {
 public:
  Table() {}
  Table(const Table& other) {
    for (Entry* first : other.buckets) {
      for (Entry* entry = first; entry; entry = entry->next) put(entry->word, entry->number);
    }
  }
  Table& operator=(const Table&) = delete;
  ~Table() {
    for (Entry* entry : buckets) {
      while (entry) {
        Entry* next = entry->next;
        delete entry;
        entry = next;
      }
    }
  }

  void put(const std::string& word, int number) {
    Entry*& first = buckets[word.size() % 3];
    first = new Entry{word, number, first};
  }

 private:
  struct Entry {
    std::string word;
    int number;
    Entry* next;
  };
  Entry* buckets[3] = {};
};

int main() {
  Tree tree;
  for (int key : {5, 2, 8, 1, 9, 3}) tree.add(key);
  Tree::Node* top = tree.top();
  std::cout << top->height << "\n";
  {
    Table table;
    table.put("a", 1);
    table.put("to", 2);
    table.put("four", 3);
  }
}
