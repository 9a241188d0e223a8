#include "machine/intrinsics/c_functions.h"

#include <algorithm>
#include <optional>

#include "program/roles.h"

namespace playground {
namespace {

bool managesStorage(const ir::Shape& shape) {
  const Name role = shape.role;
  // A view has the role of its container, but no destructor.
  return role == role::kOwner || role == role::kSoleOwner || role == role::kWeak || role == role::kLinked ||
         ((role == role::kText || role == role::kSequence) && shape.destructor != nullptr);
}

// Finds a finished object that manages storage and lies wholly within some bytes.
class StorageOwnerSearch {
 public:
  struct Found {
    const ir::Shape* shape;
    Pointer address;
  };

  StorageOwnerSearch(Bytes bytes, Memory& memory)
      : start_(bytes.start), end_(bytes.start + bytes.size), memory_(memory) {}

  // Elements are alike, so the first that is touched and the next, which may be the first whole one, stand for all.
  std::optional<Found> inArray(const ir::Shape& element, Pointer first, std::uint64_t count) {
    if (element.size == 0) return std::nullopt;
    const std::uint64_t touched = start_ > first ? (start_ - first) / element.size : 0;
    for (std::uint64_t index = touched; index < std::min(count, touched + 2); ++index) {
      if (const std::optional<Found> found = in(element, first + index * element.size)) return found;
    }
    return std::nullopt;
  }

 private:
  std::optional<Found> in(const ir::Shape& shape, Pointer address, bool isBase = false) {
    if (address >= end_ || address + shape.size <= start_) return std::nullopt;
    if (shape.kind == ir::ShapeKind::Array) return inArray(*shape.target, address, shape.length);
    if (managesStorage(shape) && address >= start_ && address + shape.size <= end_ && isBuilt(address))
      return Found{&shape, address};
    for (const ir::Field& field : shape.fields) {
      if (isBase && field.isVirtual) continue;
      if (const std::optional<Found> found =
              in(*field.shape, address + field.offset, field.kind == ir::FieldKind::Base))
        return found;
    }
    return std::nullopt;
  }

  // Raw memory is often cleared before an object is built in it, so there zeros prove nothing.
  bool isBuilt(Pointer address) {
    const AllocationKind kind = memory_.allocationAt(address).kind;
    const bool isRaw = kind == AllocationKind::Malloc || kind == AllocationKind::OperatorNew;
    return memory_.hasPointerAt(address) || (!isRaw && memory_.stateAt(address) == ByteState::Data);
  }

  Pointer start_;
  Pointer end_;
  Memory& memory_;
};

}  // namespace

void requireApart(Name function, Bytes target, Bytes source, bool mayCoincide, Memory& memory, Recorder& recorder) {
  if (allocationOf(target.start) != allocationOf(source.start) || target.size == 0 || source.size == 0) return;
  memory.requireUsable(source.start, source.size, Access::Read);
  if (target.start >= source.start + source.size || source.start >= target.start + target.size) return;
  const Fault fault{.kind = FaultKind::OverlappingCopy,
                    .address = target.start,
                    .other = source.start,
                    .text = std::string(function)};
  if (mayCoincide && target.start == source.start) return recorder.warn(fault);
  recorder.fail(fault);
}

void checkPlain(Name function, Bytes bytes, Access access, Memory& memory, Recorder& recorder) {
  const Allocation& allocation = memory.allocationAt(bytes.start);
  if (allocation.shape == nullptr || bytes.size > allocation.size) return;
  const auto found = StorageOwnerSearch(bytes, memory)
                         .inArray(*allocation.shape, makePointer(allocationOf(bytes.start)), allocation.count());
  if (!found) return;
  recorder.warn({.kind = FaultKind::ClassAsBytes,
                 .access = access,
                 .address = found->address,
                 .shape = found->shape,
                 .text = std::string(function)});
  // The unused capacity of a short string goes along with the rest of it.
  memory.beginLifetime(bytes.start, static_cast<std::uint32_t>(bytes.size));
}

}  // namespace playground
