// The classes that a batch of programs shares, so that clang++ instantiates its templates once for all of them.
// Each prints as it is made, copied and destroyed: that is how the order of lifetimes shows in the output.
import type { Random } from "./random";

export type World = ReturnType<typeof makeWorld>;

export function makeWorld(random: Random) {
  const optional = (text: string, probability = 0.5) => (random.chance(probability) ? text : "");
  const members = (...fields: string[]) => random.shuffled(fields.filter(Boolean)).join("\n  ");
  const headers = `${optional("#define PTR_TRACE\n", 0.3)}#include <functional>
#include <iostream>
#include <memory>
#include <utility>
#include <vector>
#include "ptr.h"
`;
  const definitions = `using __rt::Ptr;
using std::shared_ptr;
using std::unique_ptr;
using std::weak_ptr;

unsigned dice = 0;
int serial = 0;

bool flip() {
  dice = dice * 1103515245u + 12345u;
  return (dice >> 16) & 1;
}
void say(const char* what, long number) { std::cout << what << ' ' << number << '\\n'; }
void probe() {}

struct Tag {
  int id = ++serial;
  Tag() { say("Tag", id); }
  Tag(const Tag& other) { say("Tag copies", other.id); }
  Tag& operator=(const Tag& other) { return say("Tag is assigned", id * 1000 + other.id), *this; }
  ${optional('Tag(Tag&& other) noexcept { say("Tag moves", other.id); }')}
  ~Tag() { say("~Tag", id); }
};

struct Oops {
  Tag tag;
};
struct BigOops : Oops {
  Ptr<Tag> detail = new Tag;
};
void risk() {
  if (flip() && flip() && flip()) throw ${random.pick(["Oops()", "BigOops()"])};
}

struct Node {
  int id = ++serial;
  ${members("Ptr<Node> next;", "shared_ptr<Node> link;", "weak_ptr<Node> back;", "unique_ptr<Node> child;", optional("Tag tag;"))}
  Node() { say("Node", id); }
  virtual ~Node() {
    say("~Node", id);
    ${optional('say("back", back.use_count());')}
    ${optional('say("kind", Node::kind() + (child ? child->kind() : 0));')}
  }
  virtual int kind() const { return 1; }
};

struct Mixin {
  Tag mark;
  ${optional("virtual ")}~Mixin() { say("~Mixin", mark.id); }
};

struct Leaf : ${random.pick(["Node", "Mixin, Node", "Node, Mixin"])} {
  ${members("Tag first;", optional("Tag rest[2];"), optional("Ptr<Tag> extra = new Tag;"))}
  Leaf() { say("Leaf", id); }
  explicit Leaf(const Tag& label) : ${random.pick(["Leaf()", "first(label)"])} { risk(); }
  ~Leaf() override { say("~Leaf", id); }
  int kind() const override { return 2; }
};

struct Box {
  Tag label;
  Ptr<Node> one;
  shared_ptr<Node> many[2];
  ${optional('~Box() { say("~Box", label.id); }')}
};

struct Fragile {
  Tag tag;
  Fragile() { risk(); }
};

struct Plain {
  int value = 1;
};
struct Bigger : Plain {
  long more = 2;
};

int show(const Node* node, long count) {
  say("sees", node ? node->id * 10 + node->kind() : 0);
  say("count", count);
  return node ? node->id : 0;
}
int look(const Ptr<Node>& p) { return show(p.raw(), p.use_count()); }
int look(const Ptr<Leaf>& p) { return show(p.raw(), p.use_count()); }
int look(const shared_ptr<Node>& p) { return show(p.get(), p.use_count()); }
int look(const shared_ptr<Leaf>& p) { return show(p.get(), p.use_count()); }
int look(const unique_ptr<Node>& p) { return show(p.get(), 1); }
int look(const weak_ptr<Node>& p) { return show(p.lock().get(), p.expired()); }
int look(const Tag& tag) { return say("sees tag", tag.id), tag.id; }
int look(const Box& box) { return look(box.one) + look(box.many[1]); }
int look(int number) { return say("number", number), number % 100; }
`;
  return { headers, definitions };
}
