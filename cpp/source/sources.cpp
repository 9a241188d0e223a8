#include "source/sources.h"

#include <algorithm>
#include <cassert>
#include <iterator>

#include "source/say.h"

namespace playground {
namespace {

constexpr std::uint32_t kLandmarkSpacing = 128;

// Moves `position` past the byte at `index`.
void stepOverByte(std::string_view text, std::uint32_t index, SourcePosition& position) {
  const auto byte = static_cast<unsigned char>(text[index]);
  const bool isContinuation = (byte & 0xC0U) == 0x80U;
  if (isContinuation) return;
  const std::uint32_t units = byte >= 0xF0U ? 2 : 1;
  position.offset += units;
  if (byte == '\n' || (byte == '\r' && text.substr(index + 1, 1) != "\n")) {
    ++position.line;
    position.column = 1;
  } else if (index > 0 || !text.starts_with(kByteOrderMark)) {
    position.column += units;
  }
}

}  // namespace

Sources::Sources(const Project& project, std::span<const SourceFile> libraryHeaders)
    : files_(1), firstHeader_(kUserFile + project.files.size()) {
  for (const ProjectFile& file : project.files) files_.push_back({file.name, file.text});
  files_.insert(files_.end(), libraryHeaders.begin(), libraryHeaders.end());
  landmarks_.resize(files_.size());
}

bool Sources::isOwnJavaRuntime(FileId file) const {
  return isUserFile(file) && name(file).substr(name(file).rfind('/') + 1).starts_with("java_lang.");
}

FileId Sources::userFileNamed(std::string_view name) const {
  for (FileId file = kUserFile; file < firstHeader_; ++file) {
    if (files_[file].name == name) return file;
  }
  return kNoFile;
}

std::string_view Sources::text(Span span) const {
  assert(span.begin <= span.end);
  const std::string_view whole = text(span.file);
  return whole.substr(std::min<std::size_t>(span.begin, whole.size()), span.end - span.begin);
}

SourcePosition Sources::position(FileId file, std::uint32_t byte) const {
  const std::string_view whole = text(file);
  const std::vector<Landmark>& marks = landmarks(file);
  const auto isBefore = [](std::uint32_t sought, const Landmark& mark) { return sought < mark.byte; };
  Landmark here = *std::prev(std::upper_bound(marks.begin(), marks.end(), byte, isBefore));
  for (; here.byte < byte && here.byte < whole.size(); ++here.byte) stepOverByte(whole, here.byte, here.position);
  return here.position;
}

std::string Sources::lineInWords(Span span) const {
  return say(name(span.file).empty() ? "line {}" : "line {} of `{}`", line(span), name(span.file));
}

const std::vector<Sources::Landmark>& Sources::landmarks(FileId file) const {
  std::vector<Landmark>& marks = landmarks_.at(indexOf(file));
  if (!marks.empty()) return marks;
  const std::string_view whole = text(file);
  Landmark here{0, {}};
  marks.push_back(here);
  while (here.byte < whole.size()) {
    stepOverByte(whole, here.byte++, here.position);
    if (here.position.line != marks.back().position.line || here.byte - marks.back().byte >= kLandmarkSpacing) {
      marks.push_back(here);
    }
  }
  return marks;
}

}  // namespace playground
