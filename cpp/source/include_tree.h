// include_tree.h: where each of the user's files enters a translation unit, and so which of two places comes first.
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
    files_.push_back(file);
    const auto rank = static_cast<std::uint32_t>(files_.size());
    entries_[file] = {rank, directive.isUser() ? directive : Span{kNoFile, rank, rank}};
  }
  // Its text enters a second time.
  void repeat(FileId file, Span directive) { entries_[file].repeatedAt = directive; }

  [[nodiscard]] const std::vector<FileId>& files() const { return files_; }
  [[nodiscard]] bool contains(FileId file) const { return file < entries_.size() && entries_[file].rank != 0; }
  // The directives that brought it in. Not the user's if there is none.
  [[nodiscard]] Span includedAt(FileId file) const { return contains(file) ? entries_[file].includedAt : Span{}; }
  [[nodiscard]] Span repeatedAt(FileId file) const { return contains(file) ? entries_[file].repeatedAt : Span{}; }

  // Whether `first` surely begins before `second` does. A place in a repeated file may stand for its second time.
  [[nodiscard]] bool isBefore(Span first, Span second) const {
    assert(contains(first.file) && contains(second.file));
    if (repeatedAt(first.file).isUser()) return false;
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
    Span repeatedAt;
  };

  std::vector<Entry> entries_;  // by file; kNoFile is the root
  std::vector<FileId> files_;
};

}  // namespace playground
