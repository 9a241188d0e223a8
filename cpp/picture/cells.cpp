#include "picture/cells.h"

#include <algorithm>

#include "narration/names.h"
#include "narration/values.h"
#include "narration/wording.h"
#include "program/roles.h"

namespace playground::picture {
namespace {

using analysis::Entry;
using analysis::EntryKind;

RowCell unsetCell() { return {.text = std::string(narration::kUnsetText), .isUnset = true}; }

bool hasEnded(const analysis::StepView& view, Pointer target, const std::optional<BoxId>& box) {
  const replay::Memory& memory = view.memory();
  if (!memory.isLive(target)) return true;
  if (box && box->kind == BoxKind::Counter) return false;
  const Entry* entry = view.run.catalog.find(allocationOf(target));
  return entry != nullptr && entry->hasObject() && entry->ended <= view.step();
}

// Whether it is to the object itself, perhaps seen as a base, rather than to a field or an element.
bool isToWhole(const analysis::StepView& view, Pointer target, const ir::Shape* pointee) {
  const replay::Part object = view.run.catalog.objectIn(allocationOf(target));
  const auto offset = static_cast<std::uint32_t>(offsetOf(target)) - object.offset;
  if (object.shape == nullptr || pointee == nullptr) return offset == 0;
  const std::vector<replay::Part> path = replay::pathTo(*object.shape, offset);
  if (path[0].offset != 0) return false;
  for (const replay::Part& part : path) {
    if (part.field != nullptr && part.field->kind == ir::FieldKind::Member) break;
    if (part.shape == pointee && part.offset == offset) return true;
  }
  return offset == 0 && std::ranges::count(path, pointee, &replay::Part::shape) == 0;
}

std::optional<std::string> textInPlaceOfArrow(const Scene& scene, Pointer target) {
  const analysis::StepView& view = scene.view;
  const Allocation& allocation = view.memory().allocationAt(target);
  if (allocation.kind == AllocationKind::Literal) return narration::textAt(view.memory(), target);
  if (allocation.kind == AllocationKind::Function) return view.run.site(allocation.origin).function->name;
  const Entry* entry = view.run.catalog.find(allocationOf(target));
  if (allocation.kind == AllocationKind::Table ||
      (analysis::isVtable(allocation.shape) && entry != nullptr && !scene.visibility.isDrawn(*entry)))
    return "vtable";
  if (entry != nullptr && entry->kind != EntryKind::Storage && !scene.visibility.isDrawn(*entry)) {
    return entry->kind == EntryKind::Counter ? "…" : narration::titleOf(view.run, entry->id);
  }
  if (allocation.kind == AllocationKind::Global && entry == nullptr &&
      !scene.visibility.isDrawnGlobal(allocationOf(target))) {
    return view.run.site(allocation.origin).global->name;
  }
  return std::nullopt;
}

}  // namespace

RowCell valueCell(const Scene& scene, const ir::Shape& shape, Pointer address) {
  const replay::Memory& memory = scene.view.memory();
  return {.text = narration::valueText(memory, shape, address),
          .address = address,
          .size = shape.size,
          .isUnset = narration::isUnset(memory, shape, address)};
}

ArrowKind arrowKindAt(const analysis::StepView& view, Pointer address) {
  const analysis::SmartPointer smart = view.run.pointers.around(address);
  if (!smart) return ArrowKind::Raw;
  const analysis::PointerClass& type = *smart.type;
  if (type.home == analysis::CountHome::Apart && !type.isTargetInCounter &&
      address == smart.address + type.counter.offset)
    return ArrowKind::Counter;
  return type.ownership == analysis::Ownership::Weak ? ArrowKind::Weak : ArrowKind::Owning;
}

std::optional<BoxId> heapBoxAt(const Scene& scene, Pointer target, ArrowKind kind) {
  const Entry* entry = scene.view.run.catalog.find(scene.hostOf(allocationOf(target)));
  if (entry == nullptr || !scene.visibility.isDrawn(*entry) || !scene.standsAlone(entry->id)) return std::nullopt;
  const bool isCounter =
      entry->kind == EntryKind::Counter || (entry->kind == EntryKind::CountedObject && kind == ArrowKind::Counter);
  return BoxId{isCounter ? BoxKind::Counter : BoxKind::Object, entry->id};
}

RowCell cellPointingTo(const Scene& scene, Pointer target, const ir::Shape* pointee, ArrowKind kind) {
  const analysis::StepView& view = scene.view;
  if (allocationOf(target) == 0) return {.text = "null", .isNull = true};
  if (std::optional<std::string> text = textInPlaceOfArrow(scene, target)) return {.text = std::move(*text)};
  const std::optional<BoxId> box = heapBoxAt(scene, target, kind);
  const bool isOwnBox = box && box->number == allocationOf(target) && view.memory().find(box->number) != nullptr;
  const bool isDangling = hasEnded(view, target, box);
  if (isDangling && !isOwnBox) return {.text = std::string(kDanglingText), .isDangling = true};
  Arrow arrow{isDangling && kind != ArrowKind::Weak ? ArrowKind::Dangling : kind, target, pointee};
  if (!isOwnBox) return {.arrow = arrow};
  const replay::Part object = view.run.catalog.objectIn(box->number);
  // The library points to the wrapping that it has put around an object.
  const bool isToWrapping = box->kind == BoxKind::Counter || (offsetOf(target) == 0 && object.offset != 0);
  if (!isToWrapping && !isToWhole(view, target, pointee)) return {.arrow = arrow};
  arrow.to = RowId{*box};
  const bool isToClass = !isToWrapping && pointee != nullptr && pointee->kind == ir::ShapeKind::Class;
  if (isToClass && object.shape != nullptr && object.shape != pointee && !analysis::isVtable(object.shape))
    arrow.staticType = pointee->name;
  return {.arrow = arrow};
}

RowCell pointerCell(const Scene& scene, const ir::Shape& shape, Pointer address, ArrowKind kind) {
  const replay::Memory& memory = scene.view.memory();
  const std::optional<Pointer> target = memory.read(address, ir::Scalar::Pointer);
  RowCell cell;
  if (target) {
    cell = cellPointingTo(scene, *target, shape.target, kind);
  } else if (memory.stateAt(address) != ByteState::Destroyed) {
    cell = unsetCell();
  }
  cell.address = address;
  cell.size = sizeof(Pointer);
  if (cell.arrow) cell.arrow->isReference = shape.kind == ir::ShapeKind::Reference;
  return cell;
}

std::string textForUndrawn(const Scene& scene, const Arrow& arrow) {
  const replay::Memory& memory = scene.view.memory();
  if (arrow.pointee == nullptr) return "…";
  const bool isInStorage = memory.allocationAt(arrow.target).kind == AllocationKind::Buffer &&
                           static_cast<std::uint32_t>(offsetOf(arrow.target)) < memory.allocationAt(arrow.target).size;
  if (isInStorage && memory.stateAt(arrow.target) == ByteState::Destroyed) return "removed";
  if (arrow.pointee->isPlainChar && !arrow.isReference) return narration::textAt(memory, arrow.target);
  const std::string value = arrow.isReference ? narration::valueText(memory, *arrow.pointee, arrow.target) : "";
  return value.empty() ? "…" : value;
}

}  // namespace playground::picture
