#include "machine/intrinsics/files.h"

#include <strings.h>

#include <algorithm>
#include <utility>

#include "source/limits.h"
#include "source/say.h"

namespace playground {
namespace {

constexpr std::size_t kFileBufferBytes = 8191;
constexpr std::size_t kMostTypedLines = 10'000;
// More than a sentence quotes.
constexpr std::size_t kMostToldBytes = 200;
constexpr std::size_t kWrittenBytesPerWork = 8;

std::shared_ptr<std::string> asUnixText(std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  auto clean = std::make_shared<std::string>();
  for (std::size_t end = 0; (end = text.find("\r\n")) != text.npos; text.remove_prefix(end + 1))
    clean->append(text.substr(0, end));
  clean->append(text);
  return clean;
}

// Without `./`, `folder/../` and doubled slashes.
std::string plainPath(std::string_view path) {
  std::string plain;
  for (std::size_t slash = 0; (slash = path.find('/')) != path.npos; path.remove_prefix(slash + 1)) {
    const std::string_view folder = path.substr(0, slash + 1);
    if (folder == "../" && plain.size() > 1 && !plain.ends_with("../")) {
      plain.resize(plain.rfind('/', plain.size() - 2) + 1);
    } else if (folder != "./" && (folder != "/" || plain.empty())) {
      plain += folder;
    }
  }
  return plain.append(path);
}

std::string lastNameIn(std::string_view path) { return std::string(path.substr(path.find_last_of("/\\") + 1)); }

}  // namespace

Files::Files(const Project& project, Recorder& recorder) : project_(project), recorder_(recorder), opened_(4) {
  at(0) = {asUnixText(project.input), In, kInputSource};
}

// ---- Opening and closing

Files::Number Files::add(Opened opened) {
  if (spare_.empty()) {
    spare_.push_back(static_cast<Number>(opened_.size() - 1));
    opened_.emplace_back();
  }
  const Number file = spare_.back();
  spare_.pop_back();
  at(file) = std::move(opened);
  return file;
}

Files::Stored* Files::find(std::string_view path) {
  if (stored_.empty()) {
    for (const ProjectFile& file : project_.files) {
      // A submission must not read the test that it is being put to.
      if (!project_.runsTest() || file.name != project_.main) stored_.push_back({file.name, asUnixText(file.text)});
    }
  }
  recorder_.work(static_cast<std::int64_t>(stored_.size()));
  const auto found = std::ranges::find(stored_, plainPath(path), &Stored::path);
  return found != stored_.end() && !path.empty() ? &*found : nullptr;
}

bool Files::hasFolderFor(std::string_view path) {
  const std::string plain = plainPath(path);
  const std::string folder = plain.substr(0, plain.rfind('/') + 1);
  const auto isInside = [&](const Stored& file) { return file.path.starts_with(folder); };
  return folder != plain && (folder == "/tmp/" || folder == "../" || std::ranges::any_of(stored_, isInside));
}

void Files::warnOfMissing(std::string_view path, bool isToCreate) {
  Fault warning{
      .name = "missing-file",
      .text = say("The project has no {} `{}`, so it cannot be opened", isToCreate ? "folder for" : "file", path),
      .remedy = "add that to the project, unless the program is meant to do without it."};
  for (const Stored& file : stored_) {
    if (!path.empty() && strcasecmp(lastNameIn(file.path).c_str(), lastNameIn(path).c_str()) == 0)
      warning.remedy = say("if `{}` is meant, give that path, in the same letter case.", file.path);
  }
  recorder_.warn(std::move(warning));
}

Files::Number Files::open(std::string_view path, unsigned mode) {
  if ((mode & Append) != 0) mode |= Out;
  if ((mode & (In | Out | Append)) == Out) mode |= Truncate;
  const bool isValid = (mode & Truncate) != 0 ? (mode & (Out | Append)) == Out : (mode & (In | Out)) != 0;
  if (!isValid) return -1;
  const bool mayCreate = (mode & (Truncate | Append)) != 0;
  Stored* file = find(path);
  if (file == nullptr && mayCreate && hasFolderFor(path)) {
    stored_.push_back({plainPath(path), asUnixText("")});
    file = &stored_.back();
  }
  if (file == nullptr) {
    warnOfMissing(path, mayCreate);
    return -1;
  }
  if ((mode & Truncate) != 0) file->text->clear();
  std::vector<std::string>& names = recorder_.recording.fileNames;
  const auto source = static_cast<std::uint32_t>(kFirstNamedSource + names.size());
  names.push_back(file->path);
  recorder_.transfer({.source = source, .kind = TransferKind::Opened}, "");
  const bool startsAtEnd = (mode & AtEnd) != 0 || (mode & (Append | In)) == Append;
  return add({file->text, mode, source, startsAtEnd ? file->text->size() : 0});
}

Files::Number Files::openText(std::string_view text, unsigned mode) {
  recorder_.work(static_cast<std::int64_t>(text.size() / kWrittenBytesPerWork));
  return add({std::make_shared<std::string>(text), mode & (In | Out), kStringSource, 0,
              (mode & (Append | AtEnd)) != 0 ? text.size() : 0});
}

void Files::close(Number file) {
  if (file == 0 || at(file).source == kClosedSource) return;
  flush(file);
  at(file) = {};
  spare_.push_back(file);
}

bool Files::rename(std::string_view from, std::string_view to) {
  const Stored* file = find(from);
  if (file == nullptr || (!to.empty() && !hasFolderFor(to))) return false;
  Stored renamed{plainPath(to), file->text};
  // No name finds a file that has none.
  for (const std::string_view gone : {from, to}) {
    if (Stored* old = find(gone)) old->path.clear();
  }
  stored_.push_back(std::move(renamed));
  return true;
}

// ---- Reading

void Files::noteTypedLines(std::size_t reached) {
  Recording& recording = recorder_.recording;
  const std::string& input = *at(0).text;
  while (typedUntil_ <= reached && recording.typed.size() < kMostTypedLines) {
    const std::size_t end = std::min(input.find('\n', typedUntil_), input.size());
    recording.typed.push_back({input.substr(typedUntil_, end - typedUntil_),
                               static_cast<std::uint32_t>(recording.output.size()), recorder_.end()});
    recorder_.markChange(recorder_.record(EventKind::Transfer));
    typedUntil_ = end + 1;
  }
}

int Files::peek(Number file, std::uint64_t ahead) {
  Opened& opened = at(file);
  if (!opened.unflushed.empty()) flush(file);
  const std::uint64_t place = opened.read + ahead;
  if ((opened.mode & In) != 0 && place < opened.text->size()) {
    if (file == 0) noteTypedLines(static_cast<std::size_t>(place));
    return static_cast<unsigned char>((*opened.text)[static_cast<std::size_t>(place)]);
  }
  if (file == 0 && project_.isInputOpen) recorder_.fail({.kind = FaultKind::Waiting});
  opened.hasMetEnd = true;
  return -1;
}

bool Files::hasMetEnd(Number file, bool clears) {
  bool& hasMet = at(file).hasMetEnd;
  return std::exchange(hasMet, hasMet && !clears);
}

std::string_view Files::restOf(Number file) {
  const std::string_view text = textOf(file);
  return text.substr(std::min(at(file).read, text.size()));
}

std::string_view Files::take(Number file, std::uint64_t count) {
  const std::string_view text = restOf(file).substr(0, static_cast<std::size_t>(count));
  at(file).read += text.size();
  taken_ = text.substr(0, kMostToldBytes);
  return text;
}

std::int64_t Files::seek(Number file, std::int64_t offset, int origin, bool isOfWriting) {
  flush(file);
  Opened& opened = at(file);
  std::size_t& place = isOfWriting && !isNamed(file) ? opened.written : opened.read;
  const std::uint64_t wanted = offset + std::uint64_t{origin == 0 ? 0 : origin == 1 ? place : opened.text->size()};
  const bool isAllowed = isNamed(file) ? wanted <= kMaxMemoryBytes
                                       : wanted <= opened.text->size() && (opened.mode & (isOfWriting ? Out : In)) != 0;
  if (!isAllowed) return -1;
  place = static_cast<std::size_t>(wanted);
  return static_cast<std::int64_t>(wanted);
}

void Files::noteRead(Number file, Pointer target, TransferKind kind) {
  const Opened& opened = at(file);
  if (kind == TransferKind::NoNumber) {
    const std::string_view rest = restOf(file).substr(0, kMostToldBytes);
    taken_ += rest.substr(0, rest.find_first_of(" \t\n"));
  }
  if ((opened.mode & In) == 0) kind = TransferKind::NotOpen;
  recorder_.transfer({.target = target, .source = opened.source, .kind = kind}, taken_);
  taken_.clear();
}

void Files::replaceNext(Number file, char character) {
  if (isNamed(file) || restOf(file).empty())
    recorder_.fail({.kind = FaultKind::Unsupported, .text = "putting back into a file what was not read from it"});
  (*at(file).text)[at(file).read] = character;
}

// ---- Writing

bool Files::write(Number file, std::string_view text) {
  if (file == 1 || file == 2) {
    recorder_.print(file, text);
    return true;
  }
  Opened& opened = at(file);
  if (text.empty() || (opened.mode & Out) == 0) return text.empty();
  recorder_.work(static_cast<std::int64_t>(text.size() / kWrittenBytesPerWork));
  recorder_.transfer({.source = opened.source, .kind = TransferKind::Written}, text.substr(0, kMostToldBytes));
  opened.unflushed += text;
  if (!isNamed(file) || opened.unflushed.size() >= kFileBufferBytes) flush(file);
  return true;
}

void Files::flush(Number file) {
  Opened& opened = at(file);
  if (opened.unflushed.empty()) return;
  std::string& text = *opened.text;
  std::size_t& place = isNamed(file) ? opened.read : opened.written;
  if ((opened.mode & Append) != 0) place = text.size();
  const std::size_t end = place + opened.unflushed.size();
  if (end > kMaxMemoryBytes) recorder_.failLimit(FaultKind::MemoryLimit, kMaxMemoryBytes);
  if (end > text.size()) {
    recorder_.work(static_cast<std::int64_t>((end - text.size()) / kWrittenBytesPerWork));
    text.resize(end);
  }
  opened.unflushed.copy(&text[place], end - place);
  opened.unflushed.clear();
  place = end;
}

}  // namespace playground
