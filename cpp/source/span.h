// span.h: a stretch of one source file, in bytes.
#pragma once

#include <cstdint>
#include <string_view>

namespace playground {

// An identifier or an operator's spelling. The text outlives the run that reads it.
using Name = std::string_view;

// The same as the standard's, which WebAssembly calls with two copies on the stack: four times the code, at each use.
[[gnu::always_inline]] constexpr bool operator==(const Name& name, const char* text) {
  const std::size_t length = Name::traits_type::length(text);
  return name.size() == length && Name::traits_type::compare(name.data(), text, length) == 0;
}

// The project's files are numbered from kUserFile, in their order. The library's headers are numbered from a fixed
// base, so that their trees can be kept from one project to the next.
using FileId = std::uint16_t;
constexpr FileId kNoFile = 0;    // code that the compiler wrote
constexpr FileId kUserFile = 1;  // the project's first file, which takes the blame for what has no place of its own
constexpr FileId kFirstLibraryFile = 256;

constexpr bool isUserFile(FileId file) { return file != kNoFile && file < kFirstLibraryFile; }
constexpr bool isLibraryFile(FileId file) { return file >= kFirstLibraryFile; }

struct Span {
  FileId file = kNoFile;
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  [[nodiscard]] bool isUser() const { return isUserFile(file); }
  [[nodiscard]] bool isLibrary() const { return isLibraryFile(file); }
  [[nodiscard]] bool overlaps(Span other) const { return file == other.file && begin < other.end && other.begin < end; }
  [[nodiscard]] bool beginsIn(Span other) const {
    return file == other.file && begin >= other.begin && begin < other.end;
  }
  // The empty spans at its two ends, where an edit inserts.
  [[nodiscard]] Span atBegin() const { return {file, begin, begin}; }
  [[nodiscard]] Span atEnd() const { return {file, end, end}; }
  bool operator==(const Span&) const = default;
};

}  // namespace playground
