#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

#include "narration/names.h"
#include "run/run.h"

namespace playground {
namespace {

using analysis::StepView;
using Pointers = std::set<std::pair<Pointer, AllocationId>>;

Pointers pointersInMemory(const StepView& view) {
  Pointers found;
  for (const replay::Block& block : view.memory().state().blocks) {
    replay::Memory::forEachPointer(block, [&](Pointer address, Pointer target) {
      if (view.run.catalog.find(allocationOf(target)) != nullptr) found.emplace(address, allocationOf(target));
    });
  }
  return found;
}

Pointers pointersInLedger(const StepView& view) {
  Pointers found;
  for (const analysis::Entry& entry : view.run.catalog.entries()) {
    for (const analysis::Hold& hold : view.run.ledger.holdsOn(entry.id)) {
      if (hold.lastsAt(view.step())) found.emplace(hold.address, entry.id);
    }
  }
  return found;
}

void expectLedgerToMatchMemory(const std::string& source) {
  constexpr std::uint32_t kMostSteps = 250;
  const playground::Run run(singleFileProject(source), kMostSteps);
  StepView view(run.analysis(), 0);
  while (view.advance()) ASSERT_EQ(pointersInLedger(view), pointersInMemory(view)) << "step " << view.step();
}

TEST(Ledger, HoldsThePointersThatASearchOfMemoryFindsInEveryLesson) {
  int lessons = 0;
  for (const auto& file : std::filesystem::directory_iterator(CPP_FOLDER "/../examples")) {
    if (file.path().extension() != ".cpp") continue;
    SCOPED_TRACE(file.path().string());
    std::ostringstream text;
    text << std::ifstream(file.path()).rdbuf();
    expectLedgerToMatchMemory(text.str());
    ++lessons;
  }
  EXPECT_GT(lessons, 0);
}

TEST(Ledger, FollowsAPointerThatIsCopiedOrSpoiltByteByByte) {
  expectLedgerToMatchMemory(R"(
    int* from = new int;
    int* to = new int;
    for (int i = 0; i < 8; i++) ((char*)&to)[i] = ((char*)&from)[i];
    memset(&from, 0, 3);
    delete to;
  )");
}

TEST(Ledger, KnowsWhoChangedEachCount) {
  const playground::Run run(singleFileProject("Ptr<int> a = new int;\n{ Ptr<int> b = a; }\nPtr<int> c = a;"));
  const analysis::Analysis& known = run.analysis();
  std::vector<std::string> changes;
  for (const analysis::CountChange& change : known.ledger.countChangesOf(known.catalog.entries()[0].counter))
    changes.push_back(narration::nameOf({known, change.step}, change.by) + std::to_string(change.count));
  EXPECT_EQ(changes, (std::vector<std::string>{"`a`1", "`b`2", "`b`1", "`c`2", "`c`1", "`a`0"}));
}

TEST(View, StaysAtItsStepWhileOthersAreTaken) {
  const playground::Run run(
      singleFileProject("int* p = nullptr;\nfor (int i = 0; i < 2000; i++) { delete p; p = new int; }"));
  const StepView middle(run.analysis(), run.steps() / 2);
  const Pointers before = pointersInMemory(middle);
  for (const replay::StepNumber step : {run.steps() - 9, 9U, run.steps() / 3}) {
    const StepView other(run.analysis(), step);
    EXPECT_EQ(pointersInMemory(other), pointersInLedger(other));
    EXPECT_NE(pointersInMemory(other), before);
  }
  EXPECT_EQ(pointersInMemory(middle), before);
}

TEST(Verdict, NamesTheFailureThatItsWordsTell) {
  const playground::Run run(singleFileProject("int* p = new int;\ndelete p;\n*p = 1;"));
  ASSERT_NE(run.failure(), nullptr);
  const Failure failure = *run.failure();
  EXPECT_EQ(failure.kind, "use-after-free");
  EXPECT_EQ(run.sources().line(failure.span), 3);
  EXPECT_EQ(std::tie(failure.span, failure.step), std::tie(run.firstError().span, run.firstError().step));
}

}  // namespace
}  // namespace playground
