// The header as students compile it. Under the sanitizers, a counter that is leaked or freed twice fails a test too.
#include "ptr.h"

#include <gtest/gtest.h>

#include <string>
#include <type_traits>
#include <utility>

namespace {

using __rt::Ptr;

std::string deleted;

struct Node {
  char name;
  Ptr<Node> next;

  explicit Node(char name) : name(name) {}
  ~Node() { deleted += name; }
};

struct Table {
  void (*__delete)(void*);
};
struct Base {
  const Table* __vptr;
};

// Starts as Base does, but is unrelated to it, like the layout of a Java subclass.
struct Derived {
  static void destroy(void* address) { delete static_cast<Derived*>(address); }
  static constexpr Table kTable{destroy};

  const Table* __vptr = &kTable;
  Ptr<Node> field = new Node('f');
};

class PtrTest : public testing::Test {
  void SetUp() override { deleted.clear(); }
};

TEST_F(PtrTest, NullHasACounter) {
  const Ptr<Node> null;
  const Ptr<Node> copy = null;  // NOLINT(performance-unnecessary-copy-initialization)
  EXPECT_FALSE(null);
  EXPECT_EQ(copy.use_count(), 2U);
}

TEST_F(PtrTest, TheLastOwnerDeletes) {
  {
    const Ptr<Node> first = new Node('a');
    EXPECT_EQ(Ptr<Node>(first).use_count(), 2U);
    EXPECT_EQ(first.use_count(), 1U);
    EXPECT_EQ(deleted, "");
  }
  EXPECT_EQ(deleted, "a");
}

TEST_F(PtrTest, GivesAccessToItsObject) {
  auto* raw = new Node('a');
  const Ptr<Node> owner = raw;
  EXPECT_EQ(owner.raw(), raw);
  EXPECT_EQ(&*owner, raw);
  EXPECT_EQ(owner->name, 'a');
  static_assert(std::is_same_v<Ptr<Node>::value_t, Node>);
  static_assert(!std::is_convertible_v<Ptr<Node>, bool>);
}

TEST_F(PtrTest, AssignmentSharesTheNewAndReleasesTheOld) {
  Ptr<Node> left = new Node('a');
  const Ptr<Node> right = new Node('b');
  left = right;
  EXPECT_EQ(deleted, "a");
  EXPECT_EQ(right.use_count(), 2U);
}

TEST_F(PtrTest, AssignmentBetweenEqualAddressesChangesNothing) {
  Ptr<Node> owner = new Node('a');
  const Ptr<Node>& same = owner;
  owner = same;
  EXPECT_EQ(owner.use_count(), 1U);

  Ptr<Node> null;
  const Ptr<Node> otherNull;
  null = otherNull;
  EXPECT_EQ(otherNull.use_count(), 1U);
}

TEST_F(PtrTest, AssignmentMayDeleteItsSource) {
  Ptr<Node> head = new Node('a');
  head->next = new Node('b');
  head = head->next;
  EXPECT_EQ(deleted, "a");
  EXPECT_EQ(head->name, 'b');
  EXPECT_EQ(head.use_count(), 1U);
}

TEST_F(PtrTest, AssignmentMayDeleteItsTarget) {
  auto* raw = new Node('a');
  raw->next = raw;
  raw->next = nullptr;
  EXPECT_EQ(deleted, "a");
}

TEST_F(PtrTest, MovingCopies) {
  Ptr<Node> source = new Node('a');
  const Ptr<Node> target = static_cast<Ptr<Node>&&>(source);
  EXPECT_EQ(target.use_count(), 2U);
}

TEST_F(PtrTest, ComparesAddressesAcrossTypes) {
  const Ptr<Derived> derived = new Derived;
  const Ptr<Base> base = derived;
  EXPECT_TRUE(base == derived);
  EXPECT_TRUE(base != Ptr<Derived>());
  EXPECT_TRUE(nullptr != base);
  EXPECT_TRUE(Ptr<Base>() == nullptr);
}

TEST_F(PtrTest, DeletesThroughTheTable) {
  Ptr<Base> base = Ptr<Derived>(new Derived);
  EXPECT_EQ(base.use_count(), 1U);
  base = nullptr;
  EXPECT_EQ(deleted, "f");
}

TEST_F(PtrTest, TheCountIsReadableWhileTheObjectDies) {
  struct Curious {
    const Ptr<Curious>* owner = nullptr;
    ~Curious() { deleted += std::to_string(owner->use_count()); }
  };
  {
    const Ptr<Curious> owner = new Curious;
    owner->owner = &owner;
  }
  EXPECT_EQ(deleted, "0");
}

}  // namespace
