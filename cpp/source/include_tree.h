// include_tree.h: where each of the user's files enters the translation unit, and so which of two places comes first.
//
// Byte offsets order only the places of one file. A place in an included file stands where its `#include` does.
#pragma once

#include <cassert>
#include <cstdint>
#include <vector>

#include "source/span.h"

namespace playground {

class IncludeTree {
 public:
  // Files are added in the order in which they are read. One that nothing includes follows all those before it.
  void add(FileId file, Span directive = {}) {
    if (file >= entries_.size()) entries_.resize(file + 1);
    ++count_;
    entries_[file] = {count_, directive.isUser() ? directive : Span{kNoFile, count_, count_}};
  }

  // Whether `first` begins before `second` does.
  [[nodiscard]] bool isBefore(Span first, Span second) const {
    assert(first.isUser() && second.isUser());
    while (first.file != second.file) {
      // The file that was entered later cannot include the other, so the two meet further out.
      Span& later = entries_[first.file].rank > entries_[second.file].rank ? first : second;
      later = entries_[later.file].includedAt;
    }
    return first.begin < second.begin;
  }

 private:
  struct Entry {
    std::uint32_t rank = 0;
    Span includedAt;
  };

  std::vector<Entry> entries_;  // by file; kNoFile is the root
  std::uint32_t count_ = 0;
};

}  // namespace playground
