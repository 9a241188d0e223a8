#include "engine/view_json.h"

#include <array>

#include "engine/report_json.h"

namespace playground {
namespace {

using namespace picture;

constexpr std::array kBoxKinds{"frame", "object", "counter"};
constexpr std::array kArrowKinds{"owning", "counter", "raw", "weak", "dangling"};
constexpr std::array kBoxStates{"live", "deleted", "leaked"};
constexpr std::array kMarkKinds{"allocate", "delete", "warning", "leak", "fault"};
constexpr std::array kStepKinds{"start",  "statement", "store",  "call",  "return", "allocate", "count",
                                "delete", "output",    "stream", "throw", "catch",  "fault",    "end"};

const char* spelling(const auto& spellings, auto value) { return spellings[static_cast<std::size_t>(value)]; }

void writeExtent(JsonWriter& json, std::string_view key, const Extent& extent) {
  json.open(key, '{')
      .number("rows", extent.rows)
      .number("counterCells", extent.counterCells)
      .number("title", extent.title);
  json.number("name", extent.name).number("type", extent.type).number("text", extent.text).close();
}

void writeRowId(JsonWriter& json, const RowId& id) {
  json.text("box", idText(id.box));
  if (id.key != 0) json.text("row", std::to_string(id.key));
}

void writeCell(JsonWriter& json, const RowCell& cell) {
  json.open("", '{').textIfAny("label", cell.label).text("text", cell.text);
  json.flag("isCounter", cell.isCounter).flag("isDangling", cell.isDangling).flag("changed", cell.changed);
  json.flag("isNull", cell.isNull).flag("isUnset", cell.isUnset).flag("isCount", cell.isCount);
  if (const std::optional<Arrow>& arrow = cell.arrow) {
    writeRowId(json.open("arrow", '{').text("kind", spelling(kArrowKinds, arrow->kind)), *arrow->to);
    json.flag("inCycle", arrow->inCycle).textIfAny("staticType", arrow->staticType);
    if (arrow->movedFrom) {
      writeRowId(json.open("movedFrom", '{'), *arrow->movedFrom);
      json.close();
    }
    json.close();
  }
  json.close();
}

void writeRow(JsonWriter& json, const Row& row) {
  json.open("", '{')
      .text("key", std::to_string(row.key))
      .number("depth", row.depth)
      .text("name", row.name)
      .text("type", row.type);
  json.flag("isTemporary", row.isTemporary)
      .flag("isDestroyed", row.isDestroyed)
      .flag("isLeftOut", row.isLeftOut)
      .flag("inUse", row.inUse);
  if (row.folded > 0) {
    json.number("folded", row.folded).open("foldedArrows", '[');
    for (const Arrow& arrow : row.foldedArrows)
      json.open("", '{').text("kind", spelling(kArrowKinds, arrow.kind)).text("box", idText(arrow.to->box)).close();
    json.close();
  }
  json.open("cells", '[');
  for (std::uint32_t i = 0; i < row.cellCount; ++i) writeCell(json, row.cells[i]);
  json.close().close();
}

void writeBox(JsonWriter& json, const Box& box) {
  json.open("", '{').text("id", idText(box.id)).text("kind", spelling(kBoxKinds, box.id.kind)).text("title", box.title);
  json.textIfAny("subtitle", box.subtitle).textIfAny("note", box.note).text("state", spelling(kBoxStates, box.state));
  json.flag("changed", box.changed)
      .flag("inCycle", box.inCycle)
      .flag("atFault", box.atFault)
      .boolean("reachable", box.reachable);
  json.flag("isThrown", box.isThrown).textIfAny("counted", box.counted);
  if (box.ordinal != 0) json.number("ordinal", box.ordinal);
  if (box.count) json.number("count", *box.count);
  if (box.weakCount) json.number("weakCount", *box.weakCount);
  if (box.trueCount) json.number("trueCount", *box.trueCount);
  if (box.previousCount) json.number("previousCount", *box.previousCount);
  writeExtent(json, "extent", box.extent);
  json.open("rows", '[');
  for (const Row& row : box.rows) writeRow(json, row);
  json.close().close();
}

// Both are in the order of allocation.
void writeHeap(JsonWriter& json, std::span<const Box> heap, std::span<const Box> known) {
  json.open("heap", '[');
  auto old = known.begin();
  const auto rank = [](const Box& box) { return std::pair(box.id.number, box.id.kind); };
  for (const Box& box : heap) {
    while (old != known.end() && rank(*old) < rank(box)) ++old;
    if (old != known.end() && *old == box) {
      json.number("", old - known.begin());
    } else {
      writeBox(json, box);
    }
  }
  json.close();
}

void writeBoxOutline(JsonWriter& json, const BoxOutline& box) {
  json.open("", '{').text("id", idText(box.id)).text("kind", spelling(kBoxKinds, box.id.kind)).text("title", box.title);
  if (box.type != 0) json.number("type", box.type);
  if (box.extent != Extent{}) writeExtent(json, "extent", box.extent);
  json.number("first", box.first).number("last", box.last);
  if (box.counts) json.text("counts", idText(*box.counts));
  if (box.heldBy) json.text("heldBy", idText(*box.heldBy));
  if (box.slot) json.number("slot", *box.slot);
  json.flag("sharesBlock", box.sharesBlock)
      .flag("hasWeakCount", box.hasWeakCount)
      .flag("isGlobal", box.isGlobal)
      .open("edges", '[');
  for (const Edge& edge : box.edges) {
    json.open("", '{')
        .text("to", idText(edge.to))
        .number("row", edge.row)
        .text("kind", spelling(kArrowKinds, edge.kind));
    json.number("first", edge.first).number("steps", edge.end - edge.first).close();
  }
  json.close().close();
}

}  // namespace

void writeSummary(JsonWriter& json, const Sources& sources, const narration::StepSummary& summary) {
  writePlace(json.number("step", summary.step).text("kind", spelling(kStepKinds, summary.kind)).open("place", '{'),
             sources, summary.span);
  json.close().number("depth", summary.depth).text("label", summary.label).text("sentence", summary.sentence);
  if (const std::optional<narration::CountSummary>& count = summary.count) {
    json.open("count", '{')
        .text("box", idText(count->box))
        .text("objectBox", idText(count->objectBox))
        .text("object", count->object)
        .number("from", count->from)
        .number("to", count->to)
        .close();
  }
  if (const std::optional<narration::Deletion>& deleted = summary.deleted) {
    json.open("deleted", '{')
        .text("box", idText(deleted->box))
        .text("kind", spelling(kBoxKinds, deleted->box.kind))
        .text("name", deleted->name)
        .close();
  }
}

void writeSnapshot(JsonWriter& json, const Snapshot& snapshot, std::span<const Box> known) {
  writeHeap(json, snapshot.heap, known);
  json.open("frames", '[');
  for (const Box& frame : snapshot.frames) writeBox(json, frame);
  json.close().number("omitted", snapshot.omitted).flag("followsLastLine", snapshot.followsLastLine);
  if (snapshot.headerLine != 0)
    json.open("header", '{').number("line", snapshot.headerLine).text("member", snapshot.headerMember).close();
}

void writeOutline(JsonWriter& json, const Outline& outline) {
  json.open("heap", '[');
  for (const BoxOutline& box : outline.heap) writeBoxOutline(json, box);
  json.close().open("links", '[');
  for (const Link& link : outline.links)
    json.open("", '{').number("type", link.type).number("row", link.row).text("name", link.name).close();
  json.close().open("frames", '[');
  for (const Extent& extent : outline.frames) writeExtent(json, "", extent);
  json.close().boolean("hasRuntime", outline.hasRuntime).boolean("hasWeakPointers", outline.hasWeakPointers);
  json.open("tallestStack", '[');
  for (const Extent& extent : outline.tallestStack) writeExtent(json, "", extent);
  json.close();
}

void writeMarks(JsonWriter& json, std::span<const Mark> marks) {
  json.open("", '[');
  for (const Mark& mark : marks)
    json.open("", '{').number("step", mark.step).text("kind", spelling(kMarkKinds, mark.kind)).close();
  json.close();
}

void writeAnchor(JsonWriter& json, const Sources& sources, const analysis::Anchor& anchor) {
  if (anchor.line.number == 0) {
    json.text("", "end");
    return;
  }
  json.open("", '{').textIfAny("file", sources.name(anchor.line.file)).number("line", anchor.line.number);
  if (anchor.visit != 1) json.number("visit", anchor.visit);
  if (anchor.operation != 0) json.number("operation", anchor.operation);
  json.close();
}

}  // namespace playground
