// sources.h: the files of one run, and where a byte of one lies on the screen.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "source/project.h"
#include "source/span.h"

namespace playground {

struct SourceFile {
  std::string_view name;  // as written in an #include
  std::string_view text;
};

constexpr FileId libraryFileId(std::size_t headerIndex) { return static_cast<FileId>(kFirstLibraryFile + headerIndex); }
constexpr std::size_t libraryHeaderIndex(FileId file) { return file - kFirstLibraryFile; }

// Counted as an editor in a browser counts: in UTF-16 units, with LF, CRLF and a lone CR each ending a line.
struct SourcePosition {
  std::uint32_t line = 1;
  std::uint32_t column = 1;  // a byte order mark takes none
  std::uint32_t offset = 0;  // from the start of the text, as a JavaScript string would index it
};

class Sources {
 public:
  // The texts must outlive this object.
  Sources(const Project& project, std::span<const SourceFile> libraryHeaders);

  [[nodiscard]] std::string_view name(FileId file) const { return files_.at(indexOf(file)).name; }
  [[nodiscard]] std::string_view text(FileId file) const { return files_.at(indexOf(file)).text; }
  [[nodiscard]] std::string_view text(Span span) const;
  // Whether the file is the project's own `java_lang.h`, or the source file that goes with that.
  [[nodiscard]] bool isOwnJavaRuntime(FileId file) const;
  // kNoFile if the project has none of that name.
  [[nodiscard]] FileId userFileNamed(std::string_view name) const;
  [[nodiscard]] SourcePosition position(FileId file, std::uint32_t byte) const;
  [[nodiscard]] std::uint32_t line(Span span) const { return position(span.file, span.begin).line; }
  // For a message: "line 12", and with several files "line 12 of `list.cpp`".
  [[nodiscard]] std::string lineInWords(Span span) const;

 private:
  // The position of each line's start, and of every so many bytes along a long one.
  struct Landmark {
    std::uint32_t byte;
    SourcePosition position;
  };

  [[nodiscard]] std::size_t indexOf(FileId file) const {
    return isLibraryFile(file) ? firstHeader_ + libraryHeaderIndex(file) : file;
  }
  const std::vector<Landmark>& landmarks(FileId file) const;

  std::vector<SourceFile> files_;  // an empty one for kNoFile, the project's, then the library's
  std::size_t firstHeader_;
  mutable std::vector<std::vector<Landmark>> landmarks_;
};

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

}  // namespace playground
