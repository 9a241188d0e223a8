#include "audit/scenarios.h"

#include <array>

namespace playground::audit {
namespace {

constexpr std::string_view kItemMembers = R"(
  static inline int alive = 0;
  int value;
  explicit Item(int value) : value(value) { ++alive; }
  virtual ~Item() { --alive; }
)";

constexpr std::string_view kTable = R"(struct Item;
struct Item_VT {
  void (*__delete)(Item*);
};

)";

constexpr std::string_view kTableMembers = R"(
  static void __delete(Item* item) { delete item; }
  static inline Item_VT __vtable = {&Item::__delete};
  Item_VT* __vptr = &__vtable;
)";

constexpr auto kScripts = std::to_array<Script>({
    {"one owner", "A single pointer owns an object and deletes it at its end.", "a constructor from `T*`, and `->`", R"(
    Ptr<Item> a(new Item(1));
    assert(Item::alive == 1);  // The object was deleted while its owner still lived.
    assert(a->value == 1);  // `->` does not lead to the object that the pointer was given.
)"},
    {"copy", "A copy shares the object, which lives until the last of the two has gone.", "a copy constructor", R"(
    Ptr<Item> a(new Item(1));
    {
      Ptr<Item> b(a);
      b->value = 2;
    }
    assert(Item::alive == 1);  // The end of the copy deleted the object, though `a` still owned it.
    assert(a->value == 2);  // The copy did not share the original's object.
    Ptr<Item>* first = new Ptr<Item>(new Item(3));
    Ptr<Item> second(*first);
    delete first;
    assert(Item::alive == 2);  // The end of the original deleted the object, though its copy still owned it.
    assert(second->value == 3);  // The copy did not share the original's object.
)"},
    {"assign", "Assignment shares the new object and lets go of the old one.", "a copy assignment", R"(
    Ptr<Item> a(new Item(1));
    {
      Ptr<Item> b(new Item(2));
      a = b;
      assert(a->value == 2);  // After `a = b`, `a` does not lead to the object of `b`.
      assert(Item::alive == 1);  // `a = b` did not delete the old object of `a`, which had no other owner.
      a = b;
    }
    assert(Item::alive == 1);  // The end of `b` deleted the object, though `a` still owned it.
    assert(a->value == 2);  // `a` lost its object when `b` ended.
)"},
    {"self-assign", "Assigning the only owner to itself changes nothing.", "a copy assignment", R"(
    Ptr<Item> a(new Item(1));
    Ptr<Item>& same = a;
    a = same;
    assert(Item::alive == 1);  // Assigning the only owner to itself deleted the object.
    assert(a->value == 1);  // Assigning a pointer to itself changed what it leads to.
)"},
    {"null", "A null pointer can be made, copied, assigned and destroyed.", "a constructor from `T*`", R"(
    Item* nothing = nullptr;
    Ptr<Item> empty(nothing);
    Ptr<Item> copy(empty);
    Ptr<Item> a(new Item(1));
    copy = a;
    assert(copy->value == 1);  // Assigning to a null pointer did not share the object.
    a = empty;
    assert(Item::alive == 1);  // Assigning null to one of two owners deleted the object.
    copy = empty;
    assert(Item::alive == 0);  // Assigning null to the last owner did not delete the object.
)",
     "", R"(
    Item* nothing = nullptr;
    Ptr<Item> empty(nothing);
)"},
    {"pass and return", "A pointer is passed by value and returned from functions.", "a copy constructor", R"(
    Ptr<Item> a = make(1);
    int value = valueOf(a);
    assert(Item::alive == 1);  // The end of the parameter deleted the object, though `a` still owned it.
    assert(value == 1);  // The parameter did not share the argument's object.
    Ptr<Item> b = relay(a);
    assert(Item::alive == 1);  // Passing a pointer through a function deleted its object.
    assert(b->value == 1);  // The returned pointer did not share the argument's object.
)",
     R"(
Ptr<Item> make(int value) { return Ptr<Item>(new Item(value)); }
int valueOf(Ptr<Item> item) { return item->value; }
Ptr<Item> relay(Ptr<Item> item) { return item; }
)"},
    {"move", "A pointer is made and assigned from temporaries, by a move if the class has one.",
     "a copy or move constructor, and an assignment", R"(
    Ptr<Item> a(new Item(1));
    {
      Ptr<Item> source(new Item(2));
      Ptr<Item> b(std::move(source));
      assert(b->value == 2);  // The move constructor did not take the source's object.
      a = std::move(b);
    }
    assert(a->value == 2);  // After `a = std::move(b)`, `a` does not lead to the object of `b`.
    assert(Item::alive == 1);  // `a = std::move(b)` never deleted the old object of `a`.
)"},
    {"upcast", "A pointer to a subclass converts to one to its base, and the two share a count.",
     "a constructor template that takes a pointer to another type", R"(
    Ptr<Special> special(new Special(1));
    {
      Ptr<Item> base(special);
      base->value = 2;
    }
    assert(Item::alive == 1);  // The end of the converted pointer deleted the object, though `special` still owned it.
    assert(special->value == 2);  // The converted pointer did not share the object.
)",
     R"(
struct Special : Item {
  explicit Special(int value) : Item(value) {}
};
)"},
    {"p = p->next", "The only owner of a list moves on, which deletes the node that holds the right side.",
     "an assignment",
     R"(
    Ptr<Link> p(new Link(1, new Link(2, nullptr)));
    p = p->next;
    assert(Item::alive == 1);  // `p = p->next` must delete the first node, and only that one.
    assert(p->value == 2);  // After `p = p->next`, `p` does not lead to the second node.
)",
     R"(
struct Link : Item {
  Ptr<Link> next;
  Link(int value, Link* rest) : Item(value), next(rest) {}
};
)",
     R"(
    Ptr<Link> p(new Link(1, new Link(2, nullptr)));
    p = std::move(p->next);
    assert(Item::alive == 1);  // Moving on must delete the first node, and only that one.
    assert(p->value == 2);  // After moving on, `p` does not lead to the second node.
)"},
    {"array", "An array of pointers starts out null, and its elements share objects.",
     "a constructor that can be called without an argument, and an assignment", R"(
    Ptr<Item> row[3];
    row[0] = Ptr<Item>(new Item(1));
    row[1] = row[0];
    row[0] = Ptr<Item>(new Item(2));
    assert(Item::alive == 2);  // An object was deleted while an element still owned it.
    assert(row[1]->value == 1);  // Assigning to one element changed another.
)",
     "", R"(
    Ptr<Item> row[3];
    row[0] = Ptr<Item>(new Item(1));
    assert(row[0]->value == 1);  // The element does not lead to the object that it was given.
)"},
});

}  // namespace

std::span<const Script> scripts() { return kScripts; }

std::string writeScenario(const Script& script, std::string_view body, const ItemStyle& style) {
  std::string text = "// ---- Check my pointer: ";
  text.append(script.name).append("\n// ").append(script.description).append("\n#include <cassert>\n");
  if (body.find("std::move") != std::string_view::npos) text += "#include <utility>\n";
  text.append("\n").append(style.hasTable ? kTable : "").append("struct Item");
  if (!style.base.empty()) text.append(" : ").append(style.base);
  text.append(" {").append(kItemMembers).append(style.hasTable ? kTableMembers : "").append("};\n");
  text.append(script.helpers).append("\nint main() {\n  {").append(body);
  return text + "  }\n  assert(Item::alive == 0);  // An object was not deleted when its last owner ended.\n}\n";
}

}  // namespace playground::audit
