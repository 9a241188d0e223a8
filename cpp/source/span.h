// span.h: a stretch of one source file, in bytes.
#pragma once

#include <cstdint>
#include <string_view>

namespace playground {

// An identifier or an operator's spelling. The text outlives the run that reads it.
using Name = std::string_view;

using FileId = std::uint16_t;
constexpr FileId kNoFile = 0;    // code that the compiler wrote
constexpr FileId kUserFile = 1;  // every greater id is a library header

struct Span {
  FileId file = kNoFile;
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  [[nodiscard]] bool isUser() const { return file == kUserFile; }
  bool operator==(const Span&) const = default;
};

}  // namespace playground
