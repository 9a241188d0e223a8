// A program's own TRACE, which the header must leave alone.
#define TRACE 7
#define PTR_TRACE
#include <gtest/gtest.h>

#include "ptr.h"

namespace {

struct Traced {};

TEST(PtrTrace, EachOperationPrintsOneLine) {
  testing::internal::CaptureStdout();
  {
    __rt::Ptr<Traced> first = new Traced;
    const __rt::Ptr<Traced> second = first;
    const __rt::Ptr<const Traced> third = first;
    first = second;
  }
  EXPECT_EQ(testing::internal::GetCapturedStdout(),
            "Ptr: constructor\nPtr: copy constructor\nPtr: converting constructor\nPtr: assignment\n"
            "Ptr: destructor\nPtr: destructor\nPtr: destructor\n");
}

TEST(PtrTrace, KeepsTheProgramsOwnMacro) { EXPECT_EQ(TRACE, 7); }

}  // namespace
