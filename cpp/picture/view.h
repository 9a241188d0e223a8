// view.h: what is shown of a run. web/engine/types.ts says what each field means, and engine/view_json.cpp sends it.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "analysis/standing.h"
#include "narration/summary.h"

namespace playground::picture {

using narration::BoxId;
using narration::BoxKind;
using replay::StepNumber;

// A hash of the way from a variable or an object to one of its rows.
using RowKey = std::uint64_t;

struct RowId {
  BoxId box{};
  RowKey key = 0;  // 0 for the box as a whole

  bool operator==(const RowId&) const = default;
};

struct ViewOptions {
  bool showRuntime = false;
  std::vector<RowKey> unfolded{};

  bool operator==(const ViewOptions&) const = default;
};

enum class ArrowKind : std::uint8_t { Owning, Counter, Raw, Weak, Dangling };

struct Arrow {
  ArrowKind kind = ArrowKind::Raw;
  Pointer target = 0;
  const ir::Shape* pointee = nullptr;
  std::optional<RowId> to{};  // at first set only if it is a whole heap box
  std::optional<RowId> movedFrom{};
  Name staticType{};
  bool inCycle = false;
  bool isReference = false;

  bool operator==(const Arrow&) const = default;
};

struct RowCell {
  Name label{};
  std::string text{};
  std::optional<Arrow> arrow{};
  Pointer address = 0;
  std::uint32_t size = 0;
  bool isCounter = false;
  bool isCount = false;  // of the object that it lies in
  bool isDangling = false;
  bool isNull = false;
  bool isUnset = false;
  bool changed = false;

  bool operator==(const RowCell&) const = default;
};

struct Row {
  RowKey key = 0;
  std::uint32_t depth = 0;
  std::string name{};
  Name type{};
  const ir::Shape* shape = nullptr;
  Pointer address = 0;
  std::uint32_t size = 0;
  std::array<RowCell, 2> cells{};
  std::uint32_t cellCount = 0;
  std::uint32_t folded = 0;
  std::vector<std::pair<Pointer, std::uint32_t>> foldedBytes{};  // stretches, by start and size
  std::vector<Arrow> foldedArrows{};
  bool isTemporary = false;
  bool isDestroyed = false;
  bool isLeftOut = false;
  bool inUse = false;

  RowCell& addCell(RowCell cell) { return cells[cellCount++] = std::move(cell); }
  bool operator==(const Row&) const = default;
};

struct Extent {
  std::uint32_t rows = 0;
  std::uint32_t counterCells = 0;
  std::uint32_t title = 0;
  std::uint32_t name = 0;
  std::uint32_t type = 0;
  std::uint32_t text = 0;

  // Grows to hold `other` too.
  void include(const Extent& other) {
    *this = {std::max(rows, other.rows),   std::max(counterCells, other.counterCells),
             std::max(title, other.title), std::max(name, other.name),
             std::max(type, other.type),   std::max(text, other.text)};
  }
  bool operator==(const Extent&) const = default;
};

enum class BoxState : std::uint8_t { Live, Deleted, Leaked };

struct Box {
  BoxId id{};
  std::string title{};
  std::string subtitle{};
  std::string note{};
  std::string counted{};
  std::uint32_t ordinal = 0;
  BoxState state = BoxState::Live;
  std::vector<Row> rows{};
  Extent extent{};
  std::optional<std::int64_t> count{};
  std::optional<std::int64_t> weakCount{};
  std::optional<std::int64_t> previousCount{};
  std::optional<std::int64_t> trueCount{};
  bool changed = false;
  bool inCycle = false;
  bool atFault = false;
  bool reachable = true;
  bool isThrown = false;

  bool operator==(const Box&) const = default;
};

struct Edge {
  BoxId to{};
  std::uint32_t row = 0;
  ArrowKind kind = ArrowKind::Raw;
  StepNumber first = 0;
  StepNumber end = kNever;
};

struct BoxOutline {
  BoxId id{};
  std::string title{};
  std::uint32_t type = 0;
  Extent extent{};
  StepNumber first = 0;
  StepNumber last = 0;
  std::optional<BoxId> counts{};
  std::optional<BoxId> heldBy{};
  std::optional<std::uint32_t> slot{};
  bool sharesBlock = false;
  bool hasWeakCount = false;
  bool isGlobal = false;
  std::vector<Edge> edges{};
};

struct Link {
  std::uint32_t type = 0;
  std::uint32_t row = 0;
  Name name{};
};

struct Outline {
  std::vector<BoxOutline> heap;
  std::vector<Link> links;
  std::vector<Extent> frames;
  std::vector<Extent> tallestStack;
  bool hasRuntime = false;
  bool hasWeakPointers = false;
};

struct Snapshot {
  std::vector<Box> frames;
  std::vector<Box> heap;
  std::uint32_t omitted = 0;
  std::uint32_t headerLine = 0;
  std::string headerMember;
  bool followsLastLine = false;  // and is in no function of the user's but `main`
};

template <typename Visit>
void forEachRow(Snapshot& snapshot, Visit visit) {
  for (std::vector<Box>* boxes : {&snapshot.frames, &snapshot.heap}) {
    for (Box& box : *boxes) {
      for (Row& row : box.rows) visit(box, row);
    }
  }
}

enum class MarkKind : std::uint8_t { Allocate, Delete, Warning, Leak, Fault };

struct Mark {
  StepNumber step = 0;
  MarkKind kind = MarkKind::Allocate;
};

}  // namespace playground::picture
