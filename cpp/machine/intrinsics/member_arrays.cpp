#include "machine/intrinsics/member_arrays.h"

#include <algorithm>

namespace playground {
namespace {

struct MemberArray {
  const ir::Shape* shape;
  std::int64_t begin;

  [[nodiscard]] bool holds(std::int64_t offset) const { return offset >= begin && offset < begin + shape->size; }
};

// Finds the member arrays of one kind of element that an offset is in, or is the end of.
class ArraySearch {
 public:
  // A null `element` stands for any character.
  ArraySearch(std::int64_t offset, const ir::Shape* element) : offset_(offset), element_(element) {}

  void inElements(const ir::Shape& element, std::int64_t begin, std::int64_t count) {
    if (element.size == 0) return;
    const std::int64_t index = (offset_ - begin) / element.size;
    for (const std::int64_t touched : {index - 1, index}) {
      if (touched >= 0 && touched < count) inObject(element, begin + touched * element.size);
    }
  }

  std::vector<MemberArray> found;

 private:
  void inObject(const ir::Shape& shape, std::int64_t begin, bool isBase = false) {
    if (offset_ < begin || offset_ > begin + shape.size) return;
    if (shape.kind == ir::ShapeKind::Array) return inElements(*shape.target, begin, shape.length);
    for (const ir::Field& field : shape.fields) {
      if (isBase && field.isVirtual) continue;
      // An array of one is C's way to end a struct with an array of any length.
      if (isArrayOfElements(*field.shape) && field.shape->length > 1) {
        const std::int64_t first = begin + field.offset;
        if (offset_ >= first && offset_ <= first + field.shape->size) found.push_back({field.shape, first});
      } else {
        inObject(*field.shape, begin + field.offset, field.kind == ir::FieldKind::Base);
      }
    }
  }

  // An array of arrays counts as one, since programs do walk it with one pointer.
  [[nodiscard]] bool isArrayOfElements(const ir::Shape& shape) const {
    if (shape.kind != ir::ShapeKind::Array) return false;
    const bool matches =
        element_ != nullptr ? shape.target == element_ : shape.target->kind == ir::ShapeKind::Character;
    return matches || isArrayOfElements(*shape.target);
  }

  std::int64_t offset_;
  const ir::Shape* element_;
};

void checkStaysInArray(Pointer from, std::int64_t distance, const ir::Shape* element, const Memory& memory,
                       Recorder& recorder) {
  const Allocation& allocation = memory.allocationAt(from);
  const std::int64_t start = offsetOf(from);
  const std::int64_t reached = start + distance;
  const bool mayHaveMemberArrays = allocation.shape != nullptr && allocation.shape != element;
  const bool passesMemoryChecks = reached >= 0 && reached < allocation.size && memory.isLive(from);
  if (!mayHaveMemberArrays || !passesMemoryChecks) return;

  ArraySearch search(start, element);
  search.inElements(*allocation.shape, 0, allocation.count());
  // The end of one array may be the start of the next, and then the pointer may be meant as either.
  if (std::ranges::any_of(search.found, [&](const MemberArray& array) { return array.holds(reached); })) return;
  const auto left = std::ranges::find_if(search.found, [&](const MemberArray& array) { return array.holds(start); });
  if (left == search.found.end()) return;
  recorder.warn({.kind = FaultKind::LeavesMemberArray,
                 .address = makePointer(allocationOf(from), static_cast<std::int32_t>(left->begin)),
                 .shape = left->shape});
}

}  // namespace

void checkSubscript(Pointer pointer, std::int64_t index, const ir::Shape& element, const Memory& memory,
                    Recorder& recorder) {
  // A pointer to bytes may go through the whole of an object.
  if (element.size <= 1 || index < INT32_MIN || index > INT32_MAX) return;
  checkStaysInArray(pointer, index * element.size, &element, memory, recorder);
}

void checkTextFits(Bytes text, const Memory& memory, Recorder& recorder) {
  if (text.size != 0)
    checkStaysInArray(text.start, static_cast<std::int64_t>(text.size) - 1, nullptr, memory, recorder);
}

}  // namespace playground
