// paged_vector.h: a table that grows without moving or doubling, as a deque does, but is quicker to index and to add
// to.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

namespace playground {

template <typename Item>
class PagedVector {
 public:
  [[nodiscard]] std::size_t size() const { return size_; }
  Item& operator[](std::size_t index) { return pages_[index / kPageItems][index % kPageItems]; }
  const Item& operator[](std::size_t index) const { return pages_[index / kPageItems][index % kPageItems]; }
  Item& back() { return (*this)[size_ - 1]; }

  void add(const Item& item) {
    if (size_ % kPageItems == 0) addPage();
    (*this)[size_++] = item;
  }
  void truncate(std::size_t size) {
    size_ = size;
    pages_.resize((size + kPageItems - 1) / kPageItems);
  }

  [[nodiscard]] bool hasAny(auto matches) const {
    for (std::size_t index = 0; index < size_; ++index) {
      if (matches((*this)[index])) return true;
    }
    return false;
  }

 private:
  static constexpr std::size_t kPageItems = 4096;

  [[gnu::noinline]] void addPage() { pages_.push_back(std::make_unique<Item[]>(kPageItems)); }

  std::vector<std::unique_ptr<Item[]>> pages_;
  std::size_t size_ = 0;
};

}  // namespace playground
