// What the machine hears from the compiled ptr.h. A change to the header's counting shows here first.
#include "machine/ptr/compiled_ptr.h"

#include <gtest/gtest.h>

#include <string>

namespace playground {
namespace {

constexpr PtrState kSoleOwner{.addr = 10, .counter = 11, .count = 1};
constexpr PtrState kOneOfTwo{.addr = 20, .counter = 21, .count = 2};

std::string listing(const PtrOperation& operation) {
  std::vector<PtrEffect> effects;
  runCompiledPtr(operation, effects);
  std::string text;
  for (const PtrEffect& effect : effects) {
    EXPECT_NE(effect.line, 0U);
    const std::string target = effect.target == PtrEffect::kNewCounter ? "new" : std::to_string(effect.target);
    const std::string words[] = {"",
                                 "new counter; ",
                                 "addr = " + target + "; ",
                                 "counter = " + target + "; ",
                                 "*" + target + " = " + std::to_string(effect.count) + "; ",
                                 "delete object " + target + "; ",
                                 "delete counter " + target + "; "};
    text += words[static_cast<int>(effect.kind)];
  }
  return text;
}

TEST(CompiledPtr, ConstructorMakesACounterEvenForNull) {
  EXPECT_EQ(listing({.member = PtrMember::Constructor}), "addr = 0; new counter; counter = new; *new = 1; ");
}

TEST(CompiledPtr, CopiesCount) {
  for (const PtrMember member : {PtrMember::CopyConstructor, PtrMember::ConvertingConstructor}) {
    EXPECT_EQ(listing({.member = member, .other = kOneOfTwo}), "addr = 20; counter = 21; *21 = 3; ");
  }
}

TEST(CompiledPtr, OnlyTheLastDestructorDeletes) {
  EXPECT_EQ(listing({.member = PtrMember::Destructor, .self = kOneOfTwo}), "*21 = 1; ");
  for (const bool hasTable : {false, true}) {
    EXPECT_EQ(listing({.member = PtrMember::Destructor, .hasTable = hasTable, .self = kSoleOwner}),
              "*11 = 0; delete object 10; delete counter 11; ");
    EXPECT_EQ(listing({.member = PtrMember::Destructor, .hasTable = hasTable, .self = {.counter = 11, .count = 1}}),
              "*11 = 0; delete counter 11; ");
  }
}

TEST(CompiledPtr, AssignmentReleasesLast) {
  EXPECT_EQ(listing({.member = PtrMember::Assignment, .self = kSoleOwner, .other = kOneOfTwo}),
            "addr = 20; counter = 21; *21 = 3; *11 = 0; delete object 10; delete counter 11; ");
  EXPECT_EQ(listing({.member = PtrMember::Assignment, .self = kOneOfTwo, .other = kOneOfTwo}), "");
}

}  // namespace
}  // namespace playground
