#include "source/include_tree.h"

#include <gtest/gtest.h>

namespace playground::test {
namespace {

TEST(IncludeTree, OrdersPlacesAsThePreprocessorMeetsThem) {
  enum : FileId { kMain = kUserFile, kNode, kList, kSecondSource };
  IncludeTree includes;
  includes.add(kMain);
  includes.add(kList, {kMain, 20, 30});
  includes.add(kNode, {kList, 50, 60});
  includes.add(kSecondSource);

  const std::vector<Span> inOrder{{kMain, 10}, {kList, 40}, {kNode, 5},        {kNode, 900},
                                  {kList, 70}, {kMain, 35}, {kSecondSource, 0}};
  for (std::size_t i = 0; i < inOrder.size(); ++i) {
    for (std::size_t j = 0; j < inOrder.size(); ++j) {
      EXPECT_EQ(includes.isBefore(inOrder[i], inOrder[j]), i < j) << i << " and " << j;
    }
  }
}

}  // namespace
}  // namespace playground::test
