// What the machine hears from the compiled ptr.h. A change to the header's counting shows here first.
#include "machine/ptr/compiled_ptr.h"

#include <gtest/gtest.h>

#include <fstream>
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

// The header's text at the line of each effect, once for effects in a row that share one.
std::vector<std::string> linesRun(const PtrOperation& operation) {
  std::ifstream file(CPP_FOLDER "/runtime/ptr.h");
  std::vector<std::string> header{""};
  for (std::string line; std::getline(file, line);) header.push_back(line.erase(0, line.find_first_not_of(' ')));

  std::vector<PtrEffect> effects;
  runCompiledPtr(operation, effects);
  std::vector<std::string> lines;
  for (const PtrEffect& effect : effects) {
    if (lines.empty() || lines.back() != header.at(effect.line)) lines.push_back(header.at(effect.line));
  }
  return lines;
}

TEST(CompiledPtr, EachEffectNamesTheLineThatMadeIt) {
  using Lines = std::vector<std::string>;
  EXPECT_EQ(linesRun({.member = PtrMember::Constructor}),
            (Lines{"Ptr(T* address = nullptr) : addr(address) {", "counter = new std::size_t(1);"}));
  EXPECT_EQ(
      linesRun({.member = PtrMember::Assignment, .self = kSoleOwner, .other = kOneOfTwo}),
      (Lines{"Ptr& operator=(const Ptr& right) {", "++*counter;", "--*count;", "delete object;", "delete count;"}));
  EXPECT_EQ(
      linesRun({.member = PtrMember::Destructor, .hasTable = true, .self = kSoleOwner}),
      (Lines{"~Ptr() {", "--*count;", "if (object != nullptr) object->__vptr->__delete(object);", "delete count;"}));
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
