// Lists, trees and rings look as they do in a textbook.
import { describe, expect, test } from "vitest";
import { strokeOf } from "../../diagram/draw/ArrowShape";
import { findObjects } from "../../diagram/find";
import { bottom, middle } from "../../diagram/geometry";
import { planLayout } from "../../diagram/layout/layout";
import { SceneBuilder } from "../../diagram/scene/builder";
import { arrowsAbout } from "../../diagram/scene/spotlight";
import { freshEngine } from "../support/engine";
import { list, tree } from "./programs";

const { withRun } = await freshEngine();
const ROOM = { width: 920, height: 456 };

/** At the end of the line that is marked `// look`, or else of the last. */
function look(source: string, options = {}) {
  const lines = source.split("\n");
  const line = lines.findIndex((text) => text.includes("// look")) + 1 || lines.length;
  return withRun(source, (run) => {
    const snapshot = run.snapshot(run.stepAt({ line }), {});
    const scene = new SceneBuilder(planLayout(run.outline({}), { room: ROOM })()).sceneAt(snapshot, options);
    const nodes = scene.boxes.filter(({ box }) => box.kind === "object" && box.state !== "deleted");
    const keyOf = ({ box }) => Number(box.rows[0].cells[0].text);
    return {
      ...scene,
      snapshot,
      placeOf: (key: number) => middle(nodes.find((node) => keyOf(node) === key).rect),
      /** The nodes' first fields, level by level and from left to right. */
      levels: [...new Set(nodes.map(({ rect }) => rect.y))]
        .sort((a, b) => a - b)
        .map((y) =>
          nodes
            .filter(({ rect }) => rect.y === y)
            .sort((a, b) => a.rect.x - b.rect.x)
            .map(keyOf),
        ),
      fromStack: scene.connectors.filter(({ from }) => scene.shown.get(from.id)?.box.kind === "frame"),
      labels: scene.tags.filter(({ tip }) => tip).map(({ text }) => text),
    };
  });
}

describe("a list is one row, in its order", () => {
  const doubly = (back: string, on: string) => `struct N { int key; N* ${back}; N* ${on}; };
    N* after(N* at, int key) { N* n = new N{key, at, at->${on}}; if (at->${on}) at->${on}->${back} = n; return at->${on} = n; }
    N* head = new N{1}; after(after(head, 4), 5); after(head, 2); after(head->${on}, 3);
    head->key = 1;`;

  test.each([
    ["prev", "next"],
    ["left", "right"],
    ["anterior", "siguiente"],
  ])("with %s and %s level and solid", (back, on) => {
    const { levels, connectors, fromStack } = look(doubly(back, on));
    expect(levels).toEqual([[1, 2, 3, 4, 5]]);
    const links = connectors.filter((connector) => !fromStack.includes(connector));
    expect(links.map((link) => [strokeOf(link), new Set(link.points.map(({ y }) => y)).size])).toEqual(
      Array(8).fill(["holding", 1]),
    );
  });

  test.each([
    ["built from its end", "for (int i = 4; i > 0; i--) head = new N{i, head};"],
    [
      "after a removal and an insertion",
      "head = new N{1, new N{9, new N{3, new N{4}}}}; head->next = head->next->next; head->next = new N{2, head->next};",
    ],
    [
      "with a new head for one that has gone",
      "head = new N{9, new N{2, new N{3, new N{4}}}}; head = head->next; head = new N{1, head};",
    ],
    ["as a ring", "head = new N{1}; head->next = head; for (int i = 4; i > 1; i--) head->next = new N{i, head->next};"],
  ])("%s", (_, building) => {
    expect(look(`struct N { int key; Ptr<N> next; }; Ptr<N> head; ${building}\nhead->key = 1;`).levels).toEqual([
      [1, 2, 3, 4],
    ]);
  });

  test("which it keeps while it is reversed, with its cursors as labels", () => {
    const { levels, labels, fromStack } = look(`struct N { int key; N* next; };
      N* head = new N{1, new N{2, new N{3}}};
      N* prev = nullptr;
      for (N* cur = head; cur;) { N* next = cur->next; cur->next = prev; prev = cur; cur = next; if (cur && cur->key == 3)
        cur->key = 3; // look
      }`);
    expect([levels, labels, fromStack.length]).toEqual([[[1, 2, 3]], ["prev", "cur", "next"], 1]);
  });
});

describe("a tree", () => {
  const BST = `struct N { int key; N* parent; N* left; N* right; };
    void add(N*& at, N* parent, int key) { if (!at) at = new N{key, parent}; else add(key < at->key ? at->left : at->right, at, key); }
    N* root = nullptr;`;

  test("has its keys in order from left to right, whatever points back up", () => {
    const { levels } = look(`${BST} for (int key : {4, 6, 2, 7, 1, 3, 5}) add(root, nullptr, key);\nroot->key = 4;`);
    expect(levels).toEqual([[4], [2, 6], [1, 3, 5, 7]]);
  });

  test("keeps an only child on its side, though it never forks", () => {
    const { placeOf } = look(`${BST} for (int key : {3, 1, 2}) add(root, nullptr, key);\nroot->key = 3;`);
    expect(placeOf(1).x).toBeLessThan(placeOf(3).x);
    expect(placeOf(2).x).toBeGreaterThan(placeOf(1).x);
    expect(placeOf(2).y).toBeGreaterThan(placeOf(1).y);
  });

  test("that rotates is laid out as it ends up", () => {
    const { levels } = look(`struct N { int key; N* left; N* right; };
      N* root = new N{1, nullptr, new N{2, nullptr, new N{3}}};
      N* up = root->right; root->right = up->left; up->left = root; root = up;
      root->key = 2;`);
    expect(levels).toEqual([[2], [1, 3]]);
  });

  test("of owners has straight branches", () => {
    const { connectors, fromStack } = look(tree(3));
    const branches = connectors.filter((connector) => !fromStack.includes(connector));
    expect(branches.map(({ points }) => points.length)).toEqual(Array(6).fill(2));
  });
});

describe("the stack", () => {
  const walking = `struct N { int key; N* next; int sum() { return key + (next ? next->sum() : last()); }
    int last() {
      int key = this->key; // look
      return key; } };
    N* head = nullptr; for (int i = 0; i < 20; i++) head = new N{i, head};
    cout << head->sum();`;

  test("of a deep recursion keeps to its room, with one arrow and `this` as a label", () => {
    const { boxes, folds, fromStack, labels } = look(walking);
    const frames = boxes.filter(({ box }) => box.kind === "frame");
    expect(bottom(frames.at(-1).rect)).toBeLessThan(ROOM.height);
    expect([frames.at(-1).box.title, frames.length + folds[0].hidden.length]).toEqual(["N::last", 22]);
    expect([fromStack.length, labels]).toEqual([1, ["this"]]);
  });

  test("shows the arrows of a frame that is selected", () => {
    const selected = look(walking).snapshot.frames.at(-1).id;
    expect(look(walking, { selected }).fromStack.map(({ from }) => from.id)).toContain(selected);
  });

  test("says of a raw pointer that it does not own only where something else does", () => {
    const { fromStack } = look(
      "struct T { int key = 0; }; T* alone = new T; Ptr<T> owner = new T;\nT* watcher = owner.raw();",
    );
    expect(fromStack.map(strokeOf).filter((stroke) => stroke !== "counter")).toEqual(["holding", "owning", "raw"]);
  });

  test("has a label or an arrow for each owner that a count includes", () => {
    const { labels, connectors, snapshot } = look(`struct N { int key; Ptr<N> next; };
      Ptr<N> head = new N{1, new N{2, new N{3, new N{4}}}};
      void inner(Ptr<N> c) {
        c->key = 2; // look
      }
      void outer(Ptr<N> b) { inner(b); }
      Ptr<N> a = head->next; outer(a);`);
    const node = snapshot.heap.find(({ rows }) => rows[0]?.cells[0].text === "2");
    const arrows = connectors.filter(({ to }) => to.id === node.id);
    expect([labels, arrows.length]).toEqual([["a", "caller's b", "c"], 1]);
    expect(snapshot.heap.find(({ counted }) => counted === node.title).count).toBe(4);
  });
});

test("counter arrows show until the picture would be crowded", () => {
  const hasCounterArrows = (length: number) =>
    look(list(length).replace("= 0;", "= 0; // look")).connectors.some(({ kind }) => kind === "counter");
  expect([2, 8].map(hasCounterArrows)).toEqual([true, false]);
});

test.each([
  ["pet#2", ["Pet#2"]],
  ["#1", ["Pet#1"]],
  ["rex", ["Pet#2"]],
  ["Re", ["Pet#1", "Pet#2"]],
  ["1", ["Pet#2"]],
  ["age = 12", ["Pet#1"]],
  ["2", []],
])("a search for %s finds %j", (query, titles) => {
  const { snapshot } = look(
    'struct Pet { string name; int age; };\nauto a = new Pet{"Rexa", 12}, b = new Pet{"Rex", 1};',
  );
  expect(findObjects(snapshot.heap, query).map(({ title }) => title)).toEqual(titles);
});

test("in a tangle, a pointer whose arrow runs beneath the boxes names its target", () => {
  const { boxes, connectors } = look(`struct Node { int id; Node* to[9]; };
Node* all[9];
for (int i = 0; i < 9; i++) all[i] = new Node{i};
for (int i = 0; i < 81; i++) all[i / 9]->to[i % 9] = all[i % 9];
cout << "linked";`);
  const named = boxes.find(({ box }) => box.title === "Node#5").rows.find(({ row }) => row.name === "[1]");
  expect(connectors.filter(({ isBeneath }) => isBeneath).length).toBeGreaterThan(40);
  expect(named.row.cells).toMatchObject([{ text: "Node#2", named: "raw" }]);
});

describe("a structure that is rearranged later is first drawn as it was built", () => {
  test("a list whose node moves to the front", () => {
    const { levels } = look(`struct Node { int key; Node* next; };
Node* head = new Node{1, new Node{2, new Node{3, new Node{4}}}}; // look
Node* third = head->next->next;
head->next->next = third->next;
third->next = head;
for (int i = 0; i < 20; i++) head = third;`);
    expect(levels).toEqual([[1, 2, 3, 4]]);
  });

  test("a tree that is mirrored", () => {
    const { levels } = look(`struct Node { int key; Node *left, *right; };
Node* root = new Node{2, new Node{1}, new Node{3}}; // look
swap(root->left, root->right);
for (int i = 0; i < 20; i++) root->key = 2;`);
    expect(levels).toEqual([[2], [1, 3]]);
  });
});

test("a node that takes its deleted parent's place is still on that side", () => {
  const { placeOf } = look(`struct Node { int key; Node *left, *right; };
Node* root = new Node{50, new Node{20, nullptr, new Node{40}}, new Node{70}};
delete exchange(root->left, root->left->right);`);
  expect(placeOf(40).x).toBeLessThan(placeOf(50).x);
});

test.each(["vector<Node*> table(3);", "Node* table[3] = {};", "Node** table = new Node*[3]();"])(
  "the chains of %s are one row each, in its order",
  (table) => {
    const { levels } = look(`struct Node { int key; Node* next; };
${table}
for (int key : {5, 8, 4, 3, 6}) table[key % 3] = new Node{key, table[key % 3]};
cout << "filled";`);
    expect(levels.map((level) => level.filter(Boolean))).toEqual([[6, 3], [4], [8, 5]]);
  },
);

test("a trie's node shows the slots that are in use", () => {
  const { boxes } = look(`struct Trie { int key; Trie* kids[26]; };
Trie* root = new Trie{1};
root->kids[19] = new Trie{2};
root->kids[8] = new Trie{3};
root->key = 4;`);
  const { rows } = boxes.find(({ box }) => box.title === "Trie#1").box;
  expect(rows.filter(({ cells }) => cells[0]?.arrow).map(({ name }) => name)).toEqual(["[8]", "[19]"]);
  expect(rows.at(-1)).toMatchObject({ folded: 21 });
});

test("as a recursive call returns, the cursor that is left is marked as the caller's", () => {
  const { cursors } = look(`struct Node { int key; Node* next; };
Node* last(Node* n) {
  if (n->next) return last(n->next);
  return n; // look
}
Node* head = new Node{1, new Node{2, new Node{3}}};
last(head);`);
  expect(cursors.map(({ name }) => name)).toEqual(["caller's n"]);
});

test("the arrows that keep the selected object alive do not fade", () => {
  const scene = look(`struct Node { int key; Ptr<Node> next; };
Ptr<Node> head = new Node{1, new Node{2, new Node{3, new Node{4, new Node{5}}}}};
cout << "built";`);
  const keyOf = (id) => Number(scene.shown.get(id).box.rows[0].cells[0].text);
  const third = scene.boxes.find(({ box }) => box.kind === "object" && keyOf(box.id) === 3).box.id;
  expect([...arrowsAbout(third, scene)].map(({ to }) => keyOf(to.id)).sort()).toEqual([1, 2, 3, 4]);
});
