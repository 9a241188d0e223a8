// summary.h: what is told of one step. web/engine/types.ts mirrors it, and says what each field means.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "replay/memory.h"

namespace playground::narration {

using replay::StepNumber;

enum class BoxKind : std::uint8_t { Frame, Object, Counter };

struct BoxId {
  BoxKind kind = BoxKind::Frame;
  std::uint32_t number = 0;  // a Frame::id, 0 for the globals; else an allocation

  bool operator==(const BoxId&) const = default;
};

enum class StepKind : std::uint8_t {
  Start,
  Statement,
  Store,
  Call,
  Return,
  Allocate,
  Count,
  Delete,
  Output,
  Stream,
  Throw,
  Catch,
  Fault,
  End
};

struct CountSummary {
  BoxId box{};
  BoxId objectBox{};
  std::string object{};
  std::int64_t from = 0;
  std::int64_t to = 0;
};

struct Deletion {
  BoxId box{};
  std::string name{};
};

struct StepSummary {
  StepNumber step = 0;
  StepKind kind = StepKind::Statement;
  Span span{};
  std::uint32_t depth = 0;
  std::string label{};
  std::string sentence{};
  std::optional<CountSummary> count{};
  std::optional<Deletion> deleted{};
};

}  // namespace playground::narration
