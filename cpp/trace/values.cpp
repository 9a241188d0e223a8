#include "trace/values.h"

#include <array>
#include <bit>
#include <cstdio>

#include "program/roles.h"
#include "trace/anatomy.h"
#include "trace/wording.h"

namespace playground::trace {
namespace {

// More than `quoted` keeps, at four bytes to a character.
constexpr std::uint64_t kMostTextBytes = 200;

std::string floatText(double value) {
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%g", value);
  return text.data();
}

// An array of characters reads as text if it is set as far as a terminator.
bool holdsText(const Memory& memory, Pointer address, std::uint32_t length) {
  for (std::uint32_t i = 0; i < std::min<std::uint64_t>(length, kMostTextBytes); ++i) {
    const std::optional<std::uint64_t> byte = memory.readRemains(address + i, ir::Scalar::U8);
    if (!byte || *byte == 0) return byte.has_value();
  }
  return length > kMostTextBytes;
}

}  // namespace

std::string scalarText(const ir::Shape& shape, std::uint64_t bits) {
  for (const ir::Enumerator& enumerator : shape.enumerators) {
    if (enumerator.value == static_cast<std::int64_t>(bits)) return std::string(enumerator.name);
  }
  if (shape.kind == ir::ShapeKind::Character && shape.name == "char")
    return quoted(std::string(1, static_cast<char>(bits)), '\'');
  switch (shape.scalar) {
    case ir::Scalar::Bool:
      return bits != 0 ? "true" : "false";
    case ir::Scalar::F32:
      return floatText(std::bit_cast<float>(static_cast<std::uint32_t>(bits)));
    case ir::Scalar::F64:
      return floatText(std::bit_cast<double>(bits));
    case ir::Scalar::U64:
      return std::to_string(bits);
    default:
      return std::to_string(static_cast<std::int64_t>(bits));
  }
}

std::uint32_t elementsOf(const Memory& memory, const ir::Shape& shape, Pointer address) {
  if (const std::optional<Part> length = partWithRole(shape, role::kLength)) {
    return memory.read(address + length->offset, length->shape->scalar).value_or(0);
  }
  const Part begin = *partWithRole(shape, role::kBegin);
  const Pointer first = memory.pointerAt(address + begin.offset);
  const Pointer end = memory.pointerAt(address + partWithRole(shape, role::kEnd)->offset);
  const bool isWhole = allocationOf(first) == allocationOf(end) && first <= end;
  return isWhole ? (end - first) / std::max(begin.shape->target->size, 1U) : 0;
}

std::string textAt(const Memory& memory, Pointer address, std::uint64_t length) {
  const Allocation& allocation = memory.allocationAt(address);
  const bool isTerminated = length == UINT64_MAX;
  std::string text;
  for (std::uint32_t i = 0; i < std::min(length, kMostTextBytes); ++i) {
    std::optional<std::uint64_t> byte = memory.readRemains(address + i, ir::Scalar::U8);
    if (const std::uint32_t at = offsetOf(address) + i;
        allocation.kind == AllocationKind::Literal && at < allocation.size) {
      byte = memory.recording().sites[allocation.origin].global->bytes[at];
    }
    if (!byte) return i == 0 ? "…" : quoted(text + "…");
    if (*byte == 0 && isTerminated) break;
    text += static_cast<char>(*byte);
  }
  return quoted(text);
}

std::string valueText(const Memory& memory, const ir::Shape& shape, Pointer address) {
  if (shape.role == role::kText) {
    const std::optional<std::uint64_t> begin =
        memory.readRemains(address + partWithRole(shape, role::kBegin)->offset, ir::Scalar::Pointer);
    const std::optional<std::uint64_t> length =
        memory.readRemains(address + partWithRole(shape, role::kLength)->offset, ir::Scalar::U64);
    return begin && length ? textAt(memory, *begin, *length) : "?";
  }
  if (shape.kind == ir::ShapeKind::Array) {
    return shape.target->name == "char" && holdsText(memory, address, shape.length) ? textAt(memory, address) : "";
  }
  if (shape.scalar == ir::Scalar::None) return "";
  const std::optional<std::uint64_t> bits = memory.readRemains(address, shape.scalar);
  if (!bits) return "?";
  if (shape.scalar != ir::Scalar::Pointer) return scalarText(shape, *bits);
  return allocationOf(*bits) != 0 && memory.allocationAt(*bits).kind == AllocationKind::Literal ? textAt(memory, *bits)
                                                                                                : "";
}

}  // namespace playground::trace
