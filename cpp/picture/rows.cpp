#include "picture/rows.h"

#include <algorithm>

#include "narration/values.h"
#include "narration/wording.h"
#include "picture/cells.h"
#include "program/lecture_names.h"
#include "program/roles.h"

namespace playground::picture {
namespace {

using narration::say;
using replay::Part;

constexpr std::uint32_t kDeepestRow = 6;
constexpr std::uint32_t kMostUnfolded = 10;
constexpr std::uint32_t kShownBeforeFold = 3;
constexpr std::uint32_t kShownWhenFolded = kShownBeforeFold + 2;
constexpr std::uint32_t kMostSlots = 256;
constexpr std::uint32_t kOpenedAtOnce = 100;
constexpr std::size_t kMostRows = 1000;
constexpr std::uint64_t kFoldPart = 1ULL << 40U;

Row innerRow(const Row& outer, std::uint64_t part, std::string name) {
  return {.key = keyWithin(outer.key, part), .depth = outer.depth + 1, .name = std::move(name)};
}

Row foldRow(const Row& outer, std::uint32_t shown, bool isSecond) {
  return innerRow(outer, kFoldPart + 2 * shown + (isSecond ? 1 : 0), "");
}

bool isForStudents(const Part& member) {
  const ir::Field& field = *member.field;
  return field.span.isUser() || field.kind == ir::FieldKind::Base || field.role == role::kPayload ||
         field.name == lecture::kVptr || (field.isPublic && field.role.empty() && field.name != "__padding");
}

// A wrapper that may be empty has the number of the payload that lives, counted from the last, or 0.
std::optional<Part> livePayload(const replay::Memory& memory, const ir::Shape& wrapper, Pointer address) {
  const std::optional<Part> engaged = replay::partNamed(wrapper, "__engaged");
  if (!engaged) return replay::partWithRole(wrapper, role::kPayload);
  const std::uint64_t number = memory.readRemains(address + engaged->offset, ir::Scalar::U8).value_or(0);
  const std::vector<Part> members = replay::membersOf(wrapper);
  if (number == 0 || number >= members.size()) return std::nullopt;
  return members[members.size() - 1 - number];
}

RowCell sizeCell(const Row& row, std::uint32_t count) {
  return {.text = count == 0 ? "empty" : say("size {}", count), .address = row.address, .size = row.size};
}

}  // namespace

RowKey keyWithin(RowKey outer, std::uint64_t part) {
  constexpr RowKey kOdd = 0x9E3779B97F4A7C15;
  const RowKey mixed = (outer * kOdd + part + 1) * kOdd;
  return (mixed ^ (mixed >> 29U)) | 1U;
}

void RowWriter::addValue(Row row, const ir::Shape& shape, Pointer address) {
  if (rows_.size() >= kMostRows) return;
  if (row.shape == nullptr) {
    row.type = shape.name;
    row.shape = &shape;
    row.address = address;
    row.size = shape.size;
    row.isDestroyed = memory_.isLive(address) && memory_.stateAt(address) == ByteState::Destroyed;
  }
  if (const analysis::PointerClass* smart = scene_.view.run.pointers.find(&shape)) {
    row.address = address;
    return addSmartPointer(std::move(row), *smart);
  }
  const std::optional<Part> payload =
      shape.role == role::kWrapper ? livePayload(memory_, shape, address) : std::nullopt;
  const std::optional<Part> target =
      shape.role == role::kIterator ? replay::partWithRole(shape, role::kTarget) : std::nullopt;
  if (payload) return addValue(std::move(row), *payload->shape, address + payload->offset);
  if (shape.role == role::kSequence || shape.role == role::kLinked) {
    row.address = address;
    return shape.role == role::kSequence ? addSequence(std::move(row), shape) : addLinked(std::move(row), shape);
  }
  if (shape.role == role::kWrapper) {
    row.addCell(sizeCell(row, 0));
  } else if (target) {
    row.addCell(pointerCell(scene_, *target->shape, address + target->offset, ArrowKind::Raw));
  } else if (shape.scalar == ir::Scalar::Pointer) {
    row.addCell(pointerCell(scene_, shape, address, ArrowKind::Raw));
  } else if (RowCell cell = valueCell(scene_, shape, address); !cell.text.empty()) {
    row.addCell(std::move(cell));
  }
  rows_.push_back(row);
  if (row.cellCount > 0 || shape.role == role::kOpaque || row.depth >= kDeepestRow) return;
  if (shape.kind == ir::ShapeKind::Array) return addArray(row, *shape.target, address, shape.length);
  addAllMembers(row, shape, address);
}

void RowWriter::addContents(AllocationId id) {
  const Allocation& allocation = memory_.allocation(id);
  const Part object = scene_.view.run.catalog.objectIn(id);
  const Pointer address = makePointer(id, static_cast<std::int32_t>(object.offset));
  const Row whole{.key = keyWithin(0, id), .depth = kAboveTop};
  if (object.shape == nullptr) return;
  const ir::Shape& shape = *object.shape;
  if (analysis::isArray(allocation)) {
    const ir::Shape array{
        .kind = ir::ShapeKind::Array, .size = allocation.size, .target = &shape, .length = allocation.count()};
    RowCell text = valueCell(scene_, array, address);
    if (text.text.empty()) return addArray(whole, shape, address, array.length);
    rows_.push_back({.key = whole.key, .address = address, .size = array.size});
    rows_.back().addCell(std::move(text));
  } else if (shape.kind == ir::ShapeKind::Class && shape.role.empty() &&
             scene_.view.run.pointers.find(&shape) == nullptr) {
    addAllMembers(whole, shape, address);
  } else {
    addValue(innerRow(whole, 0, ""), shape, address);
  }
}

void RowWriter::addMembers(const Row& outer, const ir::Shape& shape, Pointer address,
                           const FunctionRef<bool(const Part&)>& isShown) {
  std::uint64_t index = 0;
  for (const Part& member : replay::membersOf(shape)) {
    ++index;
    if (!isShown(member)) continue;
    const ir::Field& field = *member.field;
    const Name name = field.kind == ir::FieldKind::Base ? Name(member.shape->templateName)
                      : field.role == role::kPayload    ? field.name.substr(2)
                                                        : field.name;
    addValue(innerRow(outer, index, std::string(name)), *member.shape, address + member.offset);
  }
}

void RowWriter::addAllMembers(const Row& outer, const ir::Shape& shape, Pointer address) {
  addMembers(outer, shape, address, &isForStudents);
}

void RowWriter::addSmartPointer(Row row, const analysis::PointerClass& type) {
  const Part& first = type.leadingField();
  const bool showsCounter = type.home == analysis::CountHome::Apart && !type.isTargetInCounter;
  const bool isStandard = first.field->name.starts_with("__") && !type.isHomeMade;
  const ArrowKind kind = type.ownership == analysis::Ownership::Weak ? ArrowKind::Weak : ArrowKind::Owning;
  row.addCell(pointerCell(scene_, *first.shape, row.address + first.offset, kind)).label =
      isStandard ? "ptr" : first.field->name;
  if (showsCounter) {
    RowCell& counter =
        row.addCell(pointerCell(scene_, *type.counter.shape, row.address + type.counter.offset, ArrowKind::Counter));
    counter.label = isStandard ? "control" : type.counter.field->name;
    counter.isCounter = true;
  }
  rows_.push_back(row);
  if (!type.isHomeMade) return;
  addMembers(row, *type.shape, row.address, [&](const Part& member) {
    return !member.contains(first.offset) && !(showsCounter && member.contains(type.counter.offset));
  });
}

void RowWriter::addSequence(Row row, const ir::Shape& shape) {
  const Part begin = *replay::partWithRole(shape, role::kBegin);
  const std::uint32_t count = replay::elementsOf(memory_, shape, row.address);
  if (memory_.stateAt(row.address) != ByteState::Destroyed) row.addCell(sizeCell(row, count));
  rows_.push_back(row);
  if (row.depth >= kDeepestRow) return;
  // An initializer_list's elements are drawn where they lie.
  if (shape.destructor == nullptr) {
    rows_.back().cells[0] = pointerCell(scene_, *begin.shape, row.address + begin.offset, ArrowKind::Raw);
    return;
  }
  addArray(row, *begin.shape->target, memory_.pointerAt(row.address + begin.offset), count);
}

void RowWriter::addLinked(Row row, const ir::Shape& shape) {
  const Part begin = *replay::partWithRole(shape, role::kBegin);
  const ir::Shape& node = *begin.shape->target;
  const std::optional<Part> next = replay::partWithRole(node, role::kNext);
  const std::optional<Part> payload = replay::partWithRole(node, role::kPayload);
  const std::uint32_t length = replay::elementsOf(memory_, shape, row.address);
  std::vector<Pointer> nodes;
  for (Pointer at = memory_.pointerAt(row.address + begin.offset); next && nodes.size() < length && memory_.isLive(at);
       at = memory_.pointerAt(at + next->offset)) {
    nodes.push_back(at);
  }
  if (memory_.stateAt(row.address + begin.offset) != ByteState::Destroyed) row.addCell(sizeCell(row, length));
  rows_.push_back(row);
  if (nodes.empty() || row.depth >= kDeepestRow) return;
  const std::optional<Part> key =
      shape.templateName.ends_with("map") ? replay::partNamed(*payload->shape, "first") : std::nullopt;
  const auto newest = static_cast<std::uint32_t>(std::ranges::max_element(nodes) - nodes.begin());
  addFolded(
      row, static_cast<std::uint32_t>(nodes.size()), newest,
      [&](std::uint32_t index) {
        const Pointer element = nodes[index] + payload->offset;
        const std::string name = key ? narration::valueText(memory_, *key->shape, element + key->offset) : "";
        const std::size_t own = rows_.size();
        const Part value = name.empty() ? Part{payload->shape} : *replay::partNamed(*payload->shape, "second");
        addValue(innerRow(row, allocationOf(nodes[index]), name.empty() ? say("[{}]", index) : say("[{}]", name)),
                 *value.shape, element + value.offset);
        // An iterator points to the node, which this row stands for.
        if (own == rows_.size()) return;
        rows_[own].address = nodes[index];
        rows_[own].size = node.size;
      },
      [&](Row& fold, std::uint32_t first) {
        for (const Pointer hidden : std::span(nodes).subspan(first, fold.folded))
          fold.foldedBytes.emplace_back(hidden + payload->offset, payload->shape->size);
      });
}

void RowWriter::addArray(const Row& outer, const ir::Shape& element, Pointer first, std::uint32_t count) {
  const replay::Block* block = memory_.find(allocationOf(first));
  if (block == nullptr || element.size == 0) return;
  const std::uint32_t written = (block->lastWritten - static_cast<std::uint32_t>(offsetOf(first))) / element.size;
  const auto addressOf = [&](std::uint32_t index) { return first + Pointer{index} * element.size; };
  const auto add = [&](std::uint32_t index) {
    addValue(innerRow(outer, index, say("[{}]", index)), element, addressOf(index));
  };
  const std::vector<std::uint32_t> chosen = slotsInUse(element, first, count);
  Row rest = foldRow(outer, kShownBeforeFold, true);
  if (chosen.empty() || isOpened(rest) || isOpened(foldRow(outer, kShownBeforeFold, false))) {
    return addFolded(outer, count, written, add, [&](Row& fold, std::uint32_t index) {
      fold.foldedBytes = {{addressOf(index), fold.folded * element.size}};
    });
  }
  for (std::uint32_t index = 0; index < count; ++index) {
    if (std::ranges::count(chosen, index) > 0)
      add(index);
    else
      rest.foldedBytes.emplace_back(addressOf(index), element.size);
  }
  rest.folded = count - kShownWhenFolded;
  rows_.push_back(std::move(rest));
}

std::vector<std::uint32_t> RowWriter::slotsInUse(const ir::Shape& element, Pointer first, std::uint32_t count) const {
  const analysis::PointerClass* smart = scene_.view.run.pointers.find(&element);
  const bool isPointer = smart != nullptr || element.scalar == ir::Scalar::Pointer;
  if (!isPointer || count <= kMostUnfolded || count > kMostSlots) return {};
  const std::uint32_t within = smart == nullptr ? 0 : smart->leadingField().offset;
  std::vector<std::uint32_t> slots;
  for (std::uint32_t index = 0; index < count && slots.size() <= kShownWhenFolded; ++index) {
    if (memory_.pointerAt(first + Pointer{index} * element.size + within) != 0) slots.push_back(index);
  }
  if (slots.empty() || slots.size() > kShownWhenFolded) return {};
  for (std::uint32_t index = 0; slots.size() < kShownWhenFolded; ++index) {
    if (std::ranges::count(slots, index) == 0) slots.push_back(index);
  }
  return slots;
}

bool RowWriter::isOpened(const Row& fold) const {
  return std::ranges::count(scene_.visibility.options.unfolded, fold.key) > 0;
}

void RowWriter::addFolded(const Row& outer, std::uint32_t count, std::uint32_t focus,
                          const FunctionRef<void(std::uint32_t)>& add,
                          const FunctionRef<void(Row& fold, std::uint32_t first)>& locate) {
  std::uint32_t shown = kShownBeforeFold;
  while (isOpened(foldRow(outer, shown, false)) || isOpened(foldRow(outer, shown, true))) shown += kOpenedAtOnce;
  if (count <= shown + kMostUnfolded - kShownBeforeFold) shown = count;
  for (std::uint32_t index = 0; index < shown; ++index) add(index);
  if (shown == count) return;
  if (focus < shown || focus >= count) focus = count - 1;
  const auto addFold = [&](std::uint32_t first, std::uint32_t end, bool isSecond) {
    rows_.emplace_back(foldRow(outer, shown, isSecond)).folded = end - first;
    locate(rows_.back(), first);
  };
  // Always three rows, so that the box keeps its size wherever the focus is.
  if (focus <= shown + 1) {
    add(shown);
    add(shown + 1);
    addFold(shown + 2, count, true);
  } else if (focus + 2 >= count) {
    addFold(shown, count - 2, false);
    add(count - 2);
    add(count - 1);
  } else {
    addFold(shown, focus, false);
    add(focus);
    addFold(focus + 1, count, true);
  }
}

Extent measure(const Box& box) {
  using narration::widthOf;
  constexpr std::uint32_t kFoldText = 9;
  Extent extent{.rows = static_cast<std::uint32_t>(box.rows.size()),
                .title = widthOf(box.title) + (box.subtitle.empty() ? 0 : 1 + widthOf(box.subtitle))};
  for (const Row& row : box.rows) {
    extent.include({.name = row.folded > 0 ? kFoldText : widthOf(row.name) + 2 * row.depth, .type = widthOf(row.type)});
    if (row.cellCount > 1) ++extent.counterCells;
    if (row.cellCount == 0) continue;
    const bool isPointer =
        !row.cells[0].label.empty() || (row.shape != nullptr && row.shape->kind == ir::ShapeKind::Pointer);
    extent.include({.text = std::max(widthOf(row.cells[0].text), isPointer ? widthOf("null") : 1)});
  }
  return extent;
}

}  // namespace playground::picture
