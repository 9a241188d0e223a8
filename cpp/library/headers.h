// headers.h: the text of the headers that programs can include, built into the engine.
#pragma once

#include <span>

#include "source/sources.h"

namespace playground {

using LibraryHeader = SourceFile;

std::span<const LibraryHeader> libraryHeaders();

}  // namespace playground
