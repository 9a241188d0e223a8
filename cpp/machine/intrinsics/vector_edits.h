// vector_edits.h: which iterators into a vector's buffer are still valid.
//
// Adding or erasing an element makes the iterators from there on invalid, though the memory that they point to is
// usable. So each iterator carries a stamp of when it was last known to be valid, and the edits since then are kept
// here.
#pragma once

#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "machine/recorder.h"

namespace playground {

class VectorEdits {
 public:
  using Stamp = std::uint64_t;

  explicit VectorEdits(Recorder& recorder) : recorder_(recorder) {}

  Stamp newStamp() { return ++latest_; }
  void add(Pointer place, bool isErasure);
  // Warns, once for each place in the text that edits, if the iterator is no longer valid.
  void check(Pointer iterator, Stamp stamp);

 private:
  struct Edit {
    std::int32_t offset;
    Stamp latest;  // of the iterators that it can have made invalid
    SiteId site;
    std::uint32_t step;
    bool isErasure;
  };

  Recorder& recorder_;
  Stamp latest_ = 0;
  // Offsets and stamps both rise, since an edit takes over from all earlier ones that lie at or behind it.
  std::unordered_map<AllocationId, std::vector<Edit>> byBuffer_;
  std::unordered_set<SiteId> reported_;
};

}  // namespace playground
