// headers.h: the text of the headers that programs can include, built into the engine.
#pragma once

#include <span>
#include <string_view>

namespace playground {

struct LibraryHeader {
  std::string_view name;  // as written in an #include
  std::string_view text;
};

std::span<const LibraryHeader> libraryHeaders();

}  // namespace playground
