// rows.h: an object taken apart into the rows of a box.
#pragma once

#include "picture/scene.h"
#include "source/function_ref.h"

namespace playground::picture {

// The depth of the row, never drawn, from which a heap box's contents hang.
constexpr std::uint32_t kAboveTop = UINT32_MAX;

RowKey keyWithin(RowKey outer, std::uint64_t part);

class RowWriter {
 public:
  RowWriter(const Scene& scene, std::vector<Row>& rows) : scene_(scene), memory_(scene.view.memory()), rows_(rows) {}

  // One row, and deeper ones for its parts. `row` has its key, depth and name.
  void addValue(Row row, const ir::Shape& shape, Pointer address);
  // What a heap box holds: the parts of its object, without a row for the whole.
  void addContents(AllocationId id);
  void addMembers(const Row& outer, const ir::Shape& shape, Pointer address,
                  const FunctionRef<bool(const replay::Part&)>& isShown);

 private:
  void addAllMembers(const Row& outer, const ir::Shape& shape, Pointer address);
  void addSmartPointer(Row row, const analysis::PointerClass& type);
  void addSequence(Row row, const ir::Shape& shape);
  void addLinked(Row row, const ir::Shape& shape);
  void addArray(const Row& outer, const ir::Shape& element, Pointer first, std::uint32_t count);
  // Of a long table of pointers that are mostly null, such as a trie's: all that are not, and then the first that are.
  [[nodiscard]] std::vector<std::uint32_t> slotsInUse(const ir::Shape& element, Pointer first,
                                                      std::uint32_t count) const;
  [[nodiscard]] bool isOpened(const Row& fold) const;
  // Of many, shows the first few and the one at `focus`. `locate` tells a fold where its elements lie.
  void addFolded(const Row& outer, std::uint32_t count, std::uint32_t focus,
                 const FunctionRef<void(std::uint32_t)>& add,
                 const FunctionRef<void(Row& fold, std::uint32_t first)>& locate);

  const Scene& scene_;
  const replay::Memory& memory_;
  std::vector<Row>& rows_;
};

Extent measure(const Box& box);

}  // namespace playground::picture
