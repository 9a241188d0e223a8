#include "trials/scenarios.h"

namespace playground::trials {
namespace {

constexpr auto kProps = std::to_array<Prop>({
    {"Special", R"(
struct Special : Item {
  explicit Special(int value) : Item(value) {}
};
)"},
    {"Link", R"(
struct Link : Item {
  Ptr<Link> next;
  explicit Link(int value) : Item(value), next(NONE(Link)) {}
  Link(int value, int second) : Item(value), next(OWN(Link, second)) {}
};
)"},
    {"Branch", R"(
struct Branch : Item {
  Ptr<Special> leaf;
  Branch(int value, int second) : Item(value), leaf(OWN(Special, second)) {}
};
)"},
    {"Watcher", R"(
struct Watcher : Item {
  WEAK(Watcher)* self = nullptr;
  explicit Watcher(int value) : Item(value) {}
  ~Watcher() { delete self; }
};
)"},
    {"Aware", R"(
struct Aware : Item, CALL(Aware) {
  explicit Aware(int value) : Item(value) {}
  Ptr<Aware> self() { return NAME(); }
};
)"},
    {"dispose", R"(
void dispose(Item* item) {
  ++Item::alive[0];
  delete item;
}
)"},
    {"relay", R"(
Ptr<Item> makeItem(int value) { return Ptr<Item>(OWN(Item, value)); }
int valueOf(Ptr<Item> item) { return item->value; }
Ptr<Item> relay(Ptr<Item> item) { return item; }
)"},
});

constexpr std::string_view kConstruct = R"(
Ptr<FROM> a(OWN(FROM, 1));
{
  Ptr<Item> b(GIVE(a));  // b=1 | a=1
}  // the end of `b`: | a=1

auto* a = new Ptr<FROM>(OWN(FROM, 1));
Ptr<Item> b(GIVE(*a));
delete a;  // the end of the original: b=1

Ptr<FROM> keeper(OWN(FROM, 1));
{
  Ptr<FROM> a(keeper);
  Ptr<Item> b(GIVE(a));  // b=1 keeper=1
}  // the end of `a` and `b`: keeper=1
)";

constexpr std::string_view kConstructFromNull = R"(
Ptr<FROM> none(NONE(FROM));  // none=0
Ptr<Item> b(GIVE(none));  // b=0
)";

constexpr std::string_view kAssign = R"(
Ptr<Item> a(OWN(Item, 1));
{
  Ptr<FROM> b(OWN(FROM, 2));
  a = GIVE(b);  // a=2 | b=2 -1
}  // the end of `b`: a=2 -1

Ptr<Item> keeper(OWN(Item, 1));
Ptr<FROM> other(OWN(FROM, 2));
{
  Ptr<Item> a(keeper);
  Ptr<FROM> b(other);
  a = GIVE(b);  // a=2 other=2 keeper=1
}  // the end of `a` and `b`: other=2 keeper=1

Ptr<FROM> keeper(OWN(FROM, 1));
{
  Ptr<Item> a(keeper);
  Ptr<FROM> b(keeper);
  a = GIVE(b);  // a=1
}  // the end of `a` and `b`: keeper=1

Ptr<Item> a(OWN(Item, 1));
ONLOOKER(Item) w(WATCH(a));
Ptr<FROM> b(OWN(FROM, 2));
a = GIVE(b);  // a=2
)";

constexpr std::string_view kAssignNull = R"(
Ptr<Item> a(NONE(Item));
{
  Ptr<FROM> b(OWN(FROM, 1));
  a = GIVE(b);  // a=1
}  // the end of `b`: a=1
{
  Ptr<FROM> none(NONE(FROM));
  a = GIVE(none);  // a=0 | -1
}  // the end of `none`: -1
Ptr<FROM> none(NONE(FROM));
a = GIVE(none);  // a=0
)";

constexpr std::string_view kAssignFromWithin = R"(
Ptr<Item> a(OWN(Branch, 1, 2));
Ptr<Special>& leaf = static_cast<Branch*>(a.operator->())->leaf;
a = GIVE(leaf);  // a=2 -1
)";

constexpr std::string_view kAdvance = R"(
Ptr<Link> p(OWN(Link, 1, 2));
p = GIVE(p->next);  // p=2 -1
)";

constexpr std::string_view kReplace = R"(
Ptr<Item> a(OWN(Item, 1));
CALL(a, RAW(Item, 2));  // a=2 -1

Ptr<Item> keeper(OWN(Item, 1));
{
  Ptr<Item> a(keeper);
  CALL(a, RAW(Item, 2));  // a=2 keeper=1
  {
    Ptr<Item> b(a);
  }  // the end of `b`: a=2
}  // the end of `a`: keeper=1 -2

Ptr<Item> a(NONE(Item));
CALL(a, RAW(Special, 1));  // a=1

Ptr<Item> a(OWN(Item, 1));
CALL(a, NOTHING);  // a=0 -1

Ptr<Item> a(OWN(Item, 1));
CALL(a, ADDRESS(a));  // a=1

Ptr<Item> a(OWN(Item, 1));
ONLOOKER(Item) w(WATCH(a));
CALL(a, RAW(Item, 2));  // a=2 -1
)";

constexpr std::string_view kEmpty = R"(
Ptr<Item> a(OWN(Item, 1));
CALL(a);  // a=0 -1
CALL(a);

Ptr<Item> keeper(OWN(Item, 1));
{
  Ptr<Item> a(keeper);
  CALL(a);  // a=0 keeper=1
  Ptr<Item> b(a);  // b=0
}  // the end of `a` and `b`: keeper=1

Ptr<Item> a(NONE(Item));
CALL(a);  // a=0
Ptr<Item> b(OWN(Item, 1));
a = b;  // a=1

Ptr<Item> a(OWN(Item, 1));
ONLOOKER(Item) w(WATCH(a));
CALL(a);  // -1
)";

constexpr std::string_view kSwap = R"(
Ptr<Item> a(OWN(Item, 1));
{
  Ptr<Item> b(OWN(Item, 2));
  CALL(a, b);  // a=2 b=1
}  // the end of `b`: a=2 -1
CALL(a, a);  // a=2

Ptr<Item> keeper(OWN(Item, 1));
{
  Ptr<Item> a(keeper);
  {
    Ptr<Item> b(OWN(Item, 2));
    CALL(a, b);  // a=2 b=1
  }  // the end of `b`: a=2 keeper=1
}  // the end of `a`: keeper=1 -2

Ptr<Item> a(OWN(Item, 1));
Ptr<Item> none(NONE(Item));
CALL(a, none);  // a=0 none=1
)";

constexpr std::string_view kMake = R"(
Ptr<Item> a(CALL(Item, 1));  // a=1

Ptr<Item> a(CALL(Item, 1));
{
  Ptr<Item> b(a);
}  // the end of `b`: a=1

auto* a = new Ptr<Item>(CALL(Item, 1));
ONLOOKER(Item) w(WATCH(*a));
delete a;  // the end of the owner: -1
)";

constexpr std::string_view kCast = R"(
auto* a = new Ptr<Item>(OWN(Special, 1));
Ptr<Special> b(CALL(Special, *a));  // b=1
delete a;  // the end of the original: b=1

Ptr<Item> none(NONE(Item));
Ptr<Special> b(CALL(Special, none));  // b=0
)";

constexpr std::string_view kConstructWeak = R"(
auto* a = new Ptr<FROM>(OWN(FROM, 1));
auto* w = new WEAK(FROM)(WATCH(*a));
WEAK(Item) v(GIVE(*w));  // LOCK(v)=1
delete w;
delete a;  // the end of the owner: -1 LOCK(v)=0

Ptr<FROM> a(OWN(FROM, 1));
{
  WEAK(FROM) w(WATCH(a));
  WEAK(Item) v(GIVE(w));
}  // the end of `w` and `v`: a=1

WEAK(FROM) w;
WEAK(Item) v(GIVE(w));  // LOCK(v)=0
)";

constexpr std::string_view kAssignWeak = R"(
auto* a = new Ptr<Item>(OWN(Item, 1));
auto* b = new Ptr<FROM>(OWN(FROM, 2));
WEAK(Item) w(WATCH(*a));
delete a;
{
  WEAK(FROM) v(WATCH(*b));
  w = GIVE(v);  // LOCK(w)=2
}
delete b;  // the end of the owner: -2 LOCK(w)=0

Ptr<FROM> a(OWN(FROM, 1));
{
  WEAK(FROM) v(WATCH(a));
  WEAK(FROM) none;
  WEAK(Item) w;
  w = GIVE(v);  // LOCK(w)=1
  w = GIVE(none);  // LOCK(w)=0
}  // the end of the weak pointers: a=1

auto* a = new Ptr<Item>(OWN(Item, 1));
WEAK(Item) w(WATCH(*a));
WEAK(Item)& same = w;
delete a;
w = GIVE(same);
)";

constexpr std::string_view kSwapWeak = R"(
auto* a = new Ptr<Item>(OWN(Item, 1));
Ptr<Item> b(OWN(Item, 2));
WEAK(Item) w(WATCH(*a));
WEAK(Item) v(WATCH(b));
CALL(w, v);  // LOCK(w)=2 LOCK(v)=1
delete a;  // the end of the first owner: LOCK(w)=2 LOCK(v)=0
)";

constexpr std::string_view kRefusals = "assertion-failed uncaught-exception";

constexpr Script weak(std::string_view name, std::string_view description, Use use, std::string_view passages) {
  return {.name = name, .description = description, .use = use, .passages = {passages}, .isOfWeak = true};
}

// clang-format off
constexpr auto kScripts = std::to_array<Script>({
{"one owner", "A single pointer owns an object and deletes it at its end.", Use::Construction, {R"(
Ptr<Item> a(OWN(Item, 1));  // a=1
)"}, "a constructor from `T*`, and `->`"},

{"copy", "A copy shares the object, which lives until the last of the two has gone.", Use::Copy, {kConstruct},
 "a copy constructor"},

{"assign", "Assignment shares the new object and lets go of the old one.", Use::Assignment, {kAssign},
 "a copy assignment"},

{"self-assign", "Assigning the only owner to itself changes nothing.", Use::Assignment, {R"(
Ptr<Item> a(OWN(Item, 1));
Ptr<Item>& same = a;
a = same;  // assigning `a` to itself: a=1
)"}, "a copy assignment"},

{"null", "A null pointer can be made, copied, assigned and destroyed.", Use::Construction, {R"(
Ptr<Item> none(NONE(Item));  // none=0
)", kConstructFromNull, kAssignNull}, "a way to make a null pointer"},

{"pass and return", "A pointer is passed by value and returned from functions.", Use::Construction, {R"(
Ptr<Item> a(makeItem(1));  // a=1
valueOf(a);  // a=1
Ptr<Item> b(relay(a));  // a=1 b=1
)"}, "a copy constructor that is not `explicit`"},

{"move", "A pointer is made from one that is about to go, by a move if the class has one.", Use::Move,
 {kConstruct, kConstructFromNull}, "a move constructor, or a copy constructor that takes a const reference"},

{"upcast", "A pointer to a subclass converts to one to its base, and the two share a count.", Use::ConvertingCopy,
 {kConstruct, kConstructFromNull}, "a constructor template that takes a pointer to another type"},

{"p = p->next", "The only owner of a list moves on, which deletes the node that holds the right side.",
 Use::Assignment, {kAdvance}, "a copy assignment, and a way to make a null pointer"},

{"array", "An array of pointers starts out null, and its elements share objects.", Use::Default, {R"(
Ptr<Item> row[3];

Ptr<Item> row[3];
row[0] = Ptr<Item>(OWN(Item, 1));  // row[0]=1

Ptr<Item> row[3];
row[0] = Ptr<Item>(OWN(Item, 1));
row[1] = row[0];  // row[0]=1 row[1]=1
row[0] = Ptr<Item>(OWN(Item, 2));  // row[0]=2 row[1]=1
)"}, "a constructor that can be called without an argument"},

{"move-assign", "Move assignment takes over the new object and lets go of the old one.", Use::MoveAssignment,
 {kAssign, kAssignNull, R"(
Ptr<Item> a(OWN(Item, 1));
Ptr<Item>& same = a;
a = GIVE(same);
)"}},

{"p = move(p->next)", "The only owner of a list moves on by a move assignment.", Use::MoveAssignment, {kAdvance}},

{"moved-from", "A pointer that has been moved from can be given another object.", Use::Move, {R"(
Ptr<Item> a(OWN(Item, 1));
Ptr<Item> b(GIVE(a));
Ptr<Item> c(OWN(Item, 2));
a = c;  // a=2 c=2 b=1

Ptr<Item> a(OWN(Item, 1));
Ptr<Item> b(GIVE(a));
a = Ptr<Item>(OWN(Item, 2));  // a=2 b=1

Ptr<Item> a(OWN(Item, 1));
Ptr<Item> b(GIVE(a));  // b=1
)"}},

{"left by a move", "The source of a move does not go on pointing to an object that it no longer owns.", Use::Move, {R"(
Ptr<Item> a(OWN(Item, 1));
{
  Ptr<Item> b(GIVE(a));
}
assert(Item::alive[1] || EMPTY(a));  // `a` was moved from and its object is gone, but it is not null.

Ptr<Item> a(OWN(Item, 1));
{
  Ptr<Item> b(OWN(Item, 2));
  b = GIVE(a);
}
assert(Item::alive[1] || Item::alive[2] || EMPTY(a));  // `a` was moved from and both objects are gone, but it is not null.

Ptr<Special> a(OWN(Special, 1));
{
  Ptr<Item> b(GIVE(a));
}
assert(Item::alive[1] || EMPTY(a));  // `a` was moved from and its object is gone, but it is not null.

Ptr<Special> a(OWN(Special, 1));
{
  Ptr<Item> b(OWN(Item, 2));
  b = GIVE(a);
}
assert(Item::alive[1] || EMPTY(a));  // `a` was moved from and its object is gone, but it is not null.
)"}, {}, false, "null-dereference assertion-failed uncaught-exception"},

{"upcast by move", "A pointer to a base takes over from one to a subclass.", Use::ConvertingMove,
 {kConstruct, kConstructFromNull}},

{"upcast-assign", "Assigning a pointer to a subclass shares its object and lets go of the old one.",
 Use::ConvertingAssignment, {kAssign, kAssignNull, kAssignFromWithin}},

{"upcast-assign by move", "Moving in a pointer to a subclass takes over its object and lets go of the old one.",
 Use::ConvertingMoveAssignment, {kAssign, kAssignNull, kAssignFromWithin}},

{"new subclass", "A pointer to a base owns a new object of a subclass.", Use::FromSubclass, {R"(
Ptr<Item> a(RAW(Special, 1));  // a=1
)"}},

{"assign an address", "Assigning a `T*` owns the new object and lets go of the old one.", Use::RawAssignment,
 {kReplace}},
{"assign nullptr", "Assigning `nullptr` lets go of the object.", Use::NullAssignment, {kEmpty}},
{"NAME()", "`NAME()` lets go of the object, and leaves the pointer null.", Use::Reset, {kEmpty}},
{"NAME(p)", "`NAME(p)` owns the new object and lets go of the old one.", Use::ResetTo, {kReplace}},
{"NAME", "`a.NAME(b)` exchanges two pointers' objects, with their counts.", Use::Swap, {kSwap}},
{"swap(a, b)", "`swap(a, b)` exchanges two pointers' objects, with their counts.", Use::FreeSwap, {kSwap}},

{"NAME()", "`NAME()` hands the only owner's object to the caller, who deletes it.", Use::Release, {R"(
Item* raw = nullptr;
{
  Ptr<Item> a(OWN(Item, 1));
  raw = CALL(a);
}
delete raw;
)"}, {}, false, kRefusals},

{"NAME", "`NAME` gives the only owner of a new object.", Use::Factory, {kMake}},
{"adopt by NAME", "`NAME` takes over a new object's first count.", Use::Adoption, {kMake}},
{"NAME", "`NAME` gives another owner of the same object.", Use::Cast, {kCast}},

{"NAME", "`NAME` gives another owner, or null for an object of another class.", Use::DynamicCast, {kCast, R"(
auto* a = new Ptr<Item>(OWN(Item, 1));
Ptr<Special> b(CALL(Special, *a));  // b=0
delete a;  // the end of the only owner: -1
)"}},

{"aliasing", "A pointer made from an owner and an address keeps the owner's object alive.", Use::Aliasing, {R"(
auto* a = new Ptr<Item>(OWN(Item, 1));
Item* address = a->operator->();
Ptr<Item> b(CALL(*a), address);  // b=1
delete a;  // the end of the original: b=1
)"}},

{"deleter", "The last owner gives its object to the deleter.", Use::WithDeleter, {R"(
{
  Ptr<Item> a(new Item(1), dispose);  // a=1
}
assert(Item::alive[0]-- == 1);  // The deleter was not called when the only owner ended.

auto* a = new Ptr<Item>(new Item(1), dispose);
{
  Ptr<Item> b(*a);
  delete a;  // the end of the original: b=1
}
assert(Item::alive[0]-- == 1);  // The deleter was not called when the last owner ended.
)"}},

{"NAME", "`NAME` gives another owner that shares the first one's count.", Use::FromThis, {R"(
auto* a = new Ptr<Aware>(OWN(Aware, 1));
Ptr<Aware> b((*a)->self());  // b=1
delete a;  // the end of the first owner: b=1

Ptr<Aware> none(NONE(Aware));
)"}},

{"reading", "`*`, `get`, `use_count` and the test for null agree with `->`.", Use::Observer, {R"(
Ptr<Item> a(OWN(Item, 1));  // a=1

Ptr<Item> a(OWN(Item, 1));
assert((*a).value == 1);  // `*a` is not the object of `a`.

Ptr<Item> a(OWN(Item, 1));
assert(a.get()->value == 1);  // `a.get()` does not lead to the object of `a`.

Ptr<Item> a(OWN(Item, 1));
assert(!!a);  // `a` owns an object, but tests as null.

Ptr<Item> a(OWN(Item, 1));
long before = a.use_count();
Ptr<Item> b(a);
assert(a.use_count() == before + 1);  // `a.use_count()` did not go up by one when `a` was copied.
)"}},

weak("weak NAME", "A weak pointer does not keep its object alive, and `NAME` gives an owner while there is one.",
     Use::Lock, R"(
auto* a = new Ptr<Item>(OWN(Item, 1));
WEAK(Item) w(WATCH(*a));
{
  Ptr<Item> b(CALL(w));  // b=1
  delete a;  // the end of the first owner: b=1
}  // the end of `b`: -1
Ptr<Item> late(CALL(w));  // late=0

Ptr<Item> a(OWN(Item, 1));
{
  WEAK(Item) w(WATCH(a));
  CALL(w);  // a=1
}  // the end of `w`: a=1

auto* a = new Ptr<Special>(OWN(Special, 1));
WEAK(Item) w(WATCH(*a));  // CALL(w)=1
delete a;  // the end of the owner: -1 CALL(w)=0

Ptr<Item> none(NONE(Item));
WEAK(Item) w(WATCH(none));  // CALL(w)=0

WEAK(Item) w;  // CALL(w)=0
)"),

weak("weak NAME", "`NAME` tells whether the last owner has gone.", Use::Expired, R"(
auto* a = new Ptr<Item>(OWN(Item, 1));
WEAK(Item) w(WATCH(*a));
assert(!CALL(w));  // `CALL(w)` is true, though the object has an owner.
delete a;
assert(CALL(w));  // `CALL(w)` is false, though the last owner has gone.

WEAK(Item) w;
assert(CALL(w));  // `CALL(w)` is false, though `w` never had an object.
)"),

weak("weak lifetime", "Weak pointers can outlive their object, and it can hold the last of them itself.",
     Use::Construction, R"(
auto* a = new Ptr<Item>(OWN(Item, 1));
WEAK(Item) w(WATCH(*a));
WEAK(Item) v(WATCH(*a));
delete a;  // the end of the owner: -1

Ptr<Watcher> a(OWN(Watcher, 1));
a->self = new WEAK(Watcher)(WATCH(a));
)"),

{"owner from weak", "An owner made from a weak pointer shares its object.", Use::FromWeak, {R"(
auto* a = new Ptr<Item>(OWN(Item, 1));
WEAK(Item) w(WATCH(*a));
Ptr<Item> b(w);  // b=1
delete a;  // the end of the first owner: b=1
)"}},

weak("weak copy", "A copy of a weak pointer watches the same object.", Use::Copy, kConstructWeak),
weak("weak move", "A weak pointer takes over from another.", Use::Move, kConstructWeak),
weak("weak upcast", "A weak pointer to a subclass converts to one to its base.", Use::ConvertingCopy, kConstructWeak),
weak("weak upcast by move", "A weak pointer to a base takes over from one to a subclass.", Use::ConvertingMove,
     kConstructWeak),
weak("weak assign", "An assigned weak pointer leaves its old object for the new one.", Use::Assignment, kAssignWeak),
weak("weak move-assign", "A weak pointer is moved onto another.", Use::MoveAssignment, kAssignWeak),
weak("weak upcast-assign", "A weak pointer is assigned one to a subclass.", Use::ConvertingAssignment, kAssignWeak),
weak("weak upcast-assign by move", "A weak pointer to a subclass is moved onto one to its base.",
     Use::ConvertingMoveAssignment, kAssignWeak),

weak("weak assign an owner", "A weak pointer that is assigned an owner leaves its old object for the new one.",
     Use::OwnerAssignment, R"(
auto* a = new Ptr<Item>(OWN(Item, 1));
auto* b = new Ptr<Item>(OWN(Item, 2));
WEAK(Item) w(WATCH(*a));
delete a;
w = *b;  // LOCK(w)=2
delete b;  // the end of the owner: -2 LOCK(w)=0

Ptr<Item> none(NONE(Item));
Ptr<Special> a(OWN(Special, 1));
WEAK(Item) w;
w = a;  // LOCK(w)=1
w = none;  // LOCK(w)=0 a=1
)"),

weak("weak NAME()", "`NAME()` leaves a weak pointer with no object.", Use::Reset, R"(
Ptr<Item> a(OWN(Item, 1));
WEAK(Item) w(WATCH(a));
CALL(w);  // LOCK(w)=0 a=1
CALL(w);

auto* a = new Ptr<Item>(OWN(Item, 1));
WEAK(Item) w(WATCH(*a));
delete a;
CALL(w);
)"),

weak("weak NAME", "`w.NAME(v)` exchanges what two weak pointers watch.", Use::Swap, kSwapWeak),
weak("weak swap(w, v)", "`swap(w, v)` exchanges what two weak pointers watch.", Use::FreeSwap, kSwapWeak),
});
// clang-format on

}  // namespace

std::span<const Script> scripts() { return kScripts; }

std::span<const Prop> props() { return kProps; }

}  // namespace playground::trials
