// Each veto, with a fix that no recognised cause would propose.
#include "trials/fix_trial.h"

#include <gtest/gtest.h>

namespace playground::trials {
namespace {

bool passes(const std::string& source, const std::string& old, const std::string& text) {
  const playground::Run run(singleFileProject(source));
  const auto begin = static_cast<std::uint32_t>(source.find(old));
  const Span span{kUserFile, begin, begin + static_cast<std::uint32_t>(old.size())};
  return tryFix(run, run.firstError(), {.edits = {{span, text}}}).has_value();
}

TEST(FixTrial, VetoesAFixThatEndsAnObjectStillInReach) {
  const std::string source = R"(
struct Engine;
struct Car { shared_ptr<Engine> engine; };
struct Engine { shared_ptr<Car> car; };
auto car = make_shared<Car>();
car->engine = make_shared<Engine>(Engine{car});
cout << "driving";
)";
  EXPECT_TRUE(passes(source, "shared_ptr<Car> car;", "weak_ptr<Car> car;"));
  EXPECT_FALSE(passes(source, "shared_ptr<Engine> engine;", "weak_ptr<Engine> engine;"));
  EXPECT_FALSE(passes(source, "shared_ptr<Engine> engine;", "\n\nweak_ptr<Engine> engine;"));
}

TEST(FixTrial, VetoesAFixAfterWhichTheProblemStaysOrAnotherComes) {
  const std::string source = "int* p = new int[2];\np = nullptr;\n";
  EXPECT_TRUE(passes(source, "p = nullptr;", "delete[] p;"));
  EXPECT_FALSE(passes(source, "p = nullptr;", "int* q = p;"));
  EXPECT_FALSE(passes(source, "p = nullptr;", "delete p;"));
  EXPECT_FALSE(passes(source, "p = nullptr;", "delete[] r;"));
}

TEST(FixTrial, LetsAnOldProblemStay) {
  EXPECT_TRUE(passes("int* p = new int;\np = nullptr;\nint* q = new int;\n", "p = nullptr;", "delete p;"));
}

}  // namespace
}  // namespace playground::trials
