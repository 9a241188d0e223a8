#include "narration/values.h"

#include <array>
#include <bit>
#include <cstdio>

#include "narration/wording.h"
#include "program/roles.h"
#include "replay/anatomy.h"

namespace playground::narration {
namespace {

// More than `quoted` keeps, at four bytes to a character.
constexpr std::uint64_t kMostTextBytes = 200;

std::string floatText(double value) {
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%g", value);
  return text.data();
}

std::optional<std::uint64_t> fieldOf(const Memory& memory, const ir::Shape& shape, Pointer address, Name role) {
  const replay::Part field = *replay::partWithRole(shape, role);
  return memory.readRemains(address + field.offset, field.shape->scalar);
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
  if (shape.isPlainChar) return quoted(std::string(1, static_cast<char>(bits)), '\'');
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

bool isUnset(const Memory& memory, const ir::Shape& shape, Pointer address) {
  if (shape.role == role::kText)
    return !fieldOf(memory, shape, address, role::kBegin) || !fieldOf(memory, shape, address, role::kLength);
  return shape.scalar != ir::Scalar::None && !memory.readRemains(address, shape.scalar);
}

std::string valueText(const Memory& memory, const ir::Shape& shape, Pointer address) {
  if (isUnset(memory, shape, address)) return std::string(kUnsetText);
  if (shape.role == role::kText)
    return textAt(memory, *fieldOf(memory, shape, address, role::kBegin),
                  *fieldOf(memory, shape, address, role::kLength));
  if (shape.kind == ir::ShapeKind::Array)
    return shape.target->isPlainChar && holdsText(memory, address, shape.length) ? textAt(memory, address) : "";
  if (shape.scalar == ir::Scalar::None) return "";
  const std::uint64_t bits = *memory.readRemains(address, shape.scalar);
  if (shape.scalar != ir::Scalar::Pointer) return scalarText(shape, bits);
  const bool isLiteral = allocationOf(bits) != 0 && memory.allocationAt(bits).kind == AllocationKind::Literal;
  return isLiteral ? textAt(memory, bits) : "";
}

}  // namespace playground::narration
