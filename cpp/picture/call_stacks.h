// call_stacks.h: the stacks of a run and the variables in each frame, followed from its events without any memory.
#pragma once

#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "picture/survey.h"

namespace playground::picture {

class CallStacks {
 public:
  void enter(const ir::Function* function);
  void leave();
  // `id` is 0 for a name that is bound to another's memory, and ends with the call.
  // `shape` is what it has this time, since an array's length may vary.
  void declare(const ir::Local* local, const ir::Shape* shape, AllocationId id);
  void end(const ir::Local* local, const ir::Shape* shape, AllocationId id);
  // That variable has held a text of this width.
  void widen(AllocationId id, std::uint32_t width);

  [[nodiscard]] std::size_t top() const { return frames_.size() - 1; }
  // Adds the frames that have gained a variable since the last time, and now have a set that no call had before.
  void addNovelFrames(std::vector<std::size_t>& frames);
  // Once a container has grown, the sets of variables that were measured around it must be measured again.
  void noteRows(std::size_t frame, std::uint32_t rows);
  // Once every drawn function has its extent.
  void describe(Survey& survey) const;

 private:
  // Every distinct stack is one node of a tree of calls.
  struct Call {
    const ir::Function* function = nullptr;
    std::size_t caller = 0;
    std::vector<std::size_t> callees{};
    std::uint32_t widestText = 0;
    std::uint64_t latestSignature = 0;  // spares a loop the search of `signatures_`
  };
  struct Frame {
    std::size_t call = 0;
    AllocationId latestBefore = 0;  // its own variables are all made after this one
    std::uint64_t signature = 0;    // a hash of its function and its variables
  };

  Frame& frameOf(AllocationId variable);

  std::vector<Call> calls_{Call{}};
  std::vector<Frame> frames_{Frame{}};
  AllocationId latestVariable_ = 0;
  std::size_t firstChanged_ = SIZE_MAX;
  std::unordered_set<std::uint64_t, replay::AddressHash> signatures_;
  std::unordered_map<std::uint64_t, std::uint32_t, replay::AddressHash> mostRows_;  // by signature
};

}  // namespace playground::picture
