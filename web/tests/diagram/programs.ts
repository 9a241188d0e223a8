// Programs whose pictures are hard to keep readable.

const NODE = "struct Node { int value; Ptr<Node> next; };";

export const list = (length: number) => `${NODE}
Ptr<Node> head = new Node{1};
Node* tail = head.raw();
for (int i = 2; i <= ${length}; i++) {
  tail->next = new Node{i};
  tail = tail->next.raw();
}
tail->value = 0;
while (head) head = head->next;`;

export const tree = (levels: number) => `struct Tree { int level; Ptr<Tree> left, right; };
void grow(Tree* node) {
  if (node->level == ${levels}) return;
  node->left = new Tree{node->level + 1};
  node->right = new Tree{node->level + 1};
  grow(node->left.raw());
  grow(node->right.raw());
}
Ptr<Tree> root = new Tree{1};
grow(root.raw());
root->level = 0;`;

export const LARGE = {
  "a list of 2,000": list(2000),
  "a tree of 255": tree(8),
  "an array of 1,000 Ptrs": `struct Item { int value; };
Ptr<Item>* items = new Ptr<Item>[1000];
for (int i = 0; i < 1000; i++) items[i] = new Item{i};
items[500]->value = 0;
delete[] items;`,
  "a dense graph of 30": `struct City { int id; Ptr<City> roads[4]; };
Ptr<City> cities[30];
for (int i = 0; i < 30; i++) cities[i] = new City{i};
for (int i = 0; i < 30; i++)
  for (int k = 0; k < 4; k++) cities[i]->roads[k] = cities[(i + 1 + k * (i + 3)) % 30];
cities[0]->id = 30;`,
  "10,000 made and dropped": `${NODE}
Ptr<Node> last;
for (int i = 0; i < 10000; i++) last = new Node{i};`,
  "recursion 500 deep": `${NODE}
int descend(Ptr<Node> node, int depth) {
  if (depth == 500) return node.use_count();
  return descend(node, depth + 1);
}
Ptr<Node> shared = new Node{7};
cout << descend(shared, 1);`,
};
