// spelling.h: the words and numbers that all the listings share.
#pragma once

#include <array>
#include <cstdint>
#include <sstream>
#include <string>
#include <utility>

#include "program/arithmetic.h"
#include "source/sources.h"

namespace playground::dumps {

// Clang and GCC both write the argument into the signature, as in "[value = playground::Opcode::Load]".
template <auto value>
std::string spellEnumerator() {
  const std::string signature = __PRETTY_FUNCTION__;
  const std::size_t end = signature.find_first_of(";]", signature.find("value = "));
  const std::size_t start = signature.rfind(':', end) + 1;
  return signature.substr(start, end - start);
}

// An enumerator's name, taken from the compiler so that no table here can fall behind its enum.
template <typename Enum>
const std::string& spell(Enum value) {
  constexpr std::size_t kMostEnumerators = 96;
  static const auto kNames = []<std::size_t... index>(std::index_sequence<index...>) {
    return std::array{spellEnumerator<static_cast<Enum>(index)>()...};
  }
  (std::make_index_sequence<kMostEnumerators>());
  return kNames.at(static_cast<std::size_t>(value));
}

// A number as a register or a constant holds it.
inline std::string spellNumber(std::uint64_t bits, ir::Scalar scalar) {
  if (!isFloating(scalar)) return std::to_string(ir::asSigned(bits));
  std::ostringstream text;
  text << ir::asDouble(bits);
  return text.str();
}

inline std::string padded(std::string text, std::size_t width) {
  text.resize(std::max(width, text.size() + 1), ' ');
  return text;
}

// The column that starts each row: blank for what has no place in the user's text.
inline std::string lineColumn(Span span, const Sources& sources) {
  return padded(span.isUser() ? "L" + std::to_string(sources.line(span)) : "", 5);
}

// What a Node or a Site names, after a space; empty if nothing.
template <typename Holder>
std::string subjectOf(const Holder& holder) {
  if (holder.local != nullptr && !holder.local->name.empty()) return " " + std::string(holder.local->name);
  if (holder.global != nullptr) return holder.global->name.empty() ? " (literal)" : " " + holder.global->name;
  if (holder.function != nullptr && !holder.function->name.empty()) return " " + holder.function->name;
  if (holder.table != nullptr) return " (table of " + holder.table->dynamicType->name + ")";
  return holder.shape != nullptr ? " <" + holder.shape->name + ">" : "";
}

}  // namespace playground::dumps
