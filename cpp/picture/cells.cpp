#include "picture/cells.h"

#include <algorithm>

#include "program/roles.h"
#include "trace/values.h"
#include "trace/wording.h"

namespace playground::picture {
namespace {

using trace::Entry;
using trace::EntryKind;

bool hasEnded(const trace::Trace& trace, Pointer target, const std::optional<BoxId>& box) {
  const trace::Memory& memory = trace.memory();
  if (!memory.isLive(target)) return true;
  if (box && box->kind == BoxKind::Counter) return false;
  const Entry* entry = trace.catalog.find(allocationOf(target));
  return entry != nullptr && entry->hasObject() && entry->ended <= trace.replayer.step();
}

// Whether it is to the object itself, perhaps seen as a base, rather than to a field or an element.
bool isToWhole(const trace::Trace& trace, Pointer target, const ir::Shape* pointee) {
  const trace::Part object = trace.catalog.objectIn(allocationOf(target));
  const auto offset = static_cast<std::uint32_t>(offsetOf(target)) - object.offset;
  if (object.shape == nullptr || pointee == nullptr) return offset == 0;
  const std::vector<trace::Part> path = trace::pathTo(*object.shape, offset);
  if (path[0].offset != 0) return false;
  for (const trace::Part& part : path) {
    if (part.field != nullptr && part.field->kind == ir::FieldKind::Member) break;
    if (part.shape == pointee && part.offset == offset) return true;
  }
  return offset == 0 && std::ranges::count(path, pointee, &trace::Part::shape) == 0;
}

std::optional<std::string> textInPlaceOfArrow(const Cast& cast, Pointer target) {
  const trace::Trace& trace = cast.trace;
  const Allocation& allocation = trace.memory().allocationAt(target);
  if (allocationOf(target) == 0) return "null";
  if (allocation.kind == AllocationKind::Literal) return trace::textAt(trace.memory(), target);
  if (allocation.kind == AllocationKind::Function) return trace.site(allocation.origin).function->name;
  const Entry* entry = trace.catalog.find(allocationOf(target));
  if (allocation.kind == AllocationKind::Table ||
      (trace::isVtable(allocation.shape) && entry != nullptr && !cast.isDrawn(*entry)))
    return "vtable";
  if (entry != nullptr && entry->kind != EntryKind::Storage && !cast.isDrawn(*entry)) {
    return entry->kind == EntryKind::Counter ? "…" : trace.catalog.titleOf(entry->id);
  }
  if (allocation.kind == AllocationKind::Global && entry == nullptr && !cast.isDrawnGlobal(allocationOf(target))) {
    return trace.site(allocation.origin).global->name;
  }
  return std::nullopt;
}

}  // namespace

RowCell valueCell(const Cast& cast, const ir::Shape& shape, Pointer address) {
  return {.text = trace::valueText(cast.trace.memory(), shape, address), .address = address, .size = shape.size};
}

ArrowKind arrowKindAt(const trace::Trace& trace, Pointer address) {
  const trace::SmartPointer smart = trace.pointers.around(trace.memory(), address);
  if (!smart) return ArrowKind::Raw;
  const trace::PointerClass& type = *smart.type;
  if (type.home == trace::CountHome::Apart && !type.isTargetInCounter && address == smart.address + type.counter.offset)
    return ArrowKind::Counter;
  return type.ownership == trace::Ownership::Weak ? ArrowKind::Weak : ArrowKind::Owning;
}

std::optional<BoxId> heapBoxAt(const Cast& cast, Pointer target, ArrowKind kind) {
  const Entry* entry = cast.trace.catalog.find(cast.hostOf(allocationOf(target)));
  if (entry == nullptr || !cast.isDrawn(*entry) || !cast.standsAlone(entry->id)) return std::nullopt;
  const bool isCounter =
      entry->kind == EntryKind::Counter || (entry->kind == EntryKind::CountedObject && kind == ArrowKind::Counter);
  return BoxId{isCounter ? BoxKind::Counter : BoxKind::Object, entry->id};
}

RowCell cellPointingTo(const Cast& cast, Pointer target, const ir::Shape* pointee, ArrowKind kind) {
  const trace::Trace& trace = cast.trace;
  if (std::optional<std::string> text = textInPlaceOfArrow(cast, target)) return {.text = std::move(*text)};
  const std::optional<BoxId> box = heapBoxAt(cast, target, kind);
  const bool isOwnBox = box && box->number == allocationOf(target) && trace.memory().find(box->number) != nullptr;
  const bool isDangling = hasEnded(trace, target, box);
  if (isDangling && !isOwnBox) return {.text = std::string(kDanglingText), .isDangling = true};
  Arrow arrow{isDangling && kind != ArrowKind::Weak ? ArrowKind::Dangling : kind, target, pointee};
  if (!isOwnBox) return {.arrow = arrow};
  const trace::Part object = trace.catalog.objectIn(box->number);
  // The library points to the wrapping that it has put around an object.
  const bool isToWrapping = box->kind == BoxKind::Counter || (offsetOf(target) == 0 && object.offset != 0);
  if (!isToWrapping && !isToWhole(trace, target, pointee)) return {.arrow = arrow};
  arrow.to = RowId{*box};
  const bool isToClass = !isToWrapping && pointee != nullptr && pointee->kind == ir::ShapeKind::Class;
  if (isToClass && object.shape != nullptr && object.shape != pointee && !trace::isVtable(object.shape))
    arrow.staticType = pointee->name;
  return {.arrow = arrow};
}

RowCell pointerCell(const Cast& cast, const ir::Shape& shape, Pointer address, ArrowKind kind) {
  const trace::Memory& memory = cast.trace.memory();
  const std::optional<Pointer> target = memory.read(address, ir::Scalar::Pointer);
  RowCell cell = target ? cellPointingTo(cast, *target, shape.target, kind)
                        : RowCell{.text = memory.stateAt(address) == ByteState::Destroyed ? "" : "?"};
  cell.address = address;
  cell.size = sizeof(Pointer);
  if (cell.arrow) cell.arrow->isReference = shape.kind == ir::ShapeKind::Reference;
  return cell;
}

std::string textForUndrawn(const Cast& cast, const Arrow& arrow) {
  const trace::Memory& memory = cast.trace.memory();
  if (arrow.pointee == nullptr) return "…";
  const bool isInStorage = memory.allocationAt(arrow.target).kind == AllocationKind::Buffer &&
                           static_cast<std::uint32_t>(offsetOf(arrow.target)) < memory.allocationAt(arrow.target).size;
  if (isInStorage && memory.stateAt(arrow.target) == ByteState::Destroyed) return "removed";
  if (arrow.pointee->name == "char" && !arrow.isReference) return trace::textAt(memory, arrow.target);
  const std::string value = arrow.isReference ? trace::valueText(memory, *arrow.pointee, arrow.target) : "";
  return value.empty() ? "…" : value;
}

}  // namespace playground::picture
