// files.h: all that a stream can read or write, other than the output: standard input, the project's files, and the
// text of string streams. Nothing here touches a disk.
//
// Texts and positions lie outside the program's memory, so to read a character records nothing. The library says when a
// read is over, and that is recorded as one Transfer.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "machine/recorder.h"
#include "source/project.h"

namespace playground {

class Files {
 public:
  // An open file. 0 is standard input, 1 and 2 are the output, and -1 is one that is not open.
  using Number = std::int32_t;
  // The bits of std::ios::openmode.
  enum Mode : std::uint8_t { Append = 1, AtEnd = 2, In = 8, Out = 16, Truncate = 32 };

  Files(const Project& project, Recorder& recorder);

  Number open(std::string_view path, unsigned mode);
  Number openText(std::string_view text, unsigned mode);
  void close(Number file);
  // An empty `to` removes it.
  bool rename(std::string_view from, std::string_view to);

  // The byte that far ahead, or -1 past the end. Stops the run if more input may come.
  int peek(Number file, std::uint64_t ahead);
  // Whether a peek has gone past the end since this was last cleared.
  bool hasMetEnd(Number file, bool clears);
  std::string_view take(Number file, std::uint64_t count);
  // `origin` is 0 for the start, 1 for the current place and 2 for the end. Returns the new place, or -1.
  std::int64_t seek(Number file, std::int64_t offset, int origin, bool isOfWriting);
  // Records a read of what was taken last, or its failure.
  void noteRead(Number file, Pointer target, TransferKind kind);
  void replaceNext(Number file, char character);

  // A file shows what was written to it only once that has been flushed.
  bool write(Number file, std::string_view text);
  void flush(Number file);
  [[nodiscard]] bool isNamed(Number file) { return at(file).source >= kFirstNamedSource; }
  std::string_view textOf(Number file) { return *at(file).text; }

 private:
  using Text = std::shared_ptr<std::string>;

  struct Stored {
    std::string path;
    Text text;
  };

  struct Opened {
    Text text = std::make_shared<std::string>();
    unsigned mode = 0;
    std::uint32_t source = kClosedSource;
    std::size_t read = 0;
    std::size_t written = 0;  // a string stream's; a file has one place for both
    std::string unflushed{};
    bool hasMetEnd = false;
  };

  // The number comes from the program's memory, so it may be any.
  Opened& at(Number file) { return opened_[file >= 0 && file + 1U < opened_.size() ? file + 1 : 0]; }
  std::string_view restOf(Number file);
  Number add(Opened opened);
  Stored* find(std::string_view path);
  bool hasFolderFor(std::string_view path);
  void warnOfMissing(std::string_view path, bool isToCreate);
  void noteTypedLines(std::size_t reached);

  const Project& project_;
  Recorder& recorder_;
  std::vector<Opened> opened_;
  std::vector<Number> spare_;
  std::vector<Stored> stored_;  // filled when a file is first sought
  std::string taken_;
  std::size_t typedUntil_ = 0;
};

}  // namespace playground
