#include "trials/classes/contents.h"

#include "blame/evaluation.h"
#include "narration/values.h"
#include "program/roles.h"

namespace playground::trials {
namespace {

class ContentsReader {
 public:
  ContentsReader(const replay::Memory& memory, const FieldHabits& habits)
      : memory_(memory), habits_(habits), isSeen_(memory.recording().allocations.size()) {}

  Contents read(const ir::Shape& type, Pointer object) {
    object_ = object;
    isSeen_[allocationOf(object)] = 1;
    add({.shape = &type, .address = object}, {});
    // A list can be too long for recursion. Each root's blocks are read before the next root's.
    for (std::ptrdiff_t waiting = 0; !ahead_.empty();) {
      std::reverse(ahead_.begin() + waiting, ahead_.end());
      const Way way = ahead_.back();
      ahead_.pop_back();
      waiting = std::ssize(ahead_);
      follow(way.place, way.holder);
    }
    return std::move(contents_);
  }

 private:
  // The object of the student's that has the field at hand.
  struct Holder {
    const ir::Shape* shape = nullptr;
    Pointer address = 0;
  };
  struct Way {
    Datum place;
    Holder holder;
  };

  void add(Datum place, Holder holder) {
    const ir::Shape& shape = *place.shape;
    place.holder = holder.shape;
    place.isChanging = habits_.changing.has(place.field);
    if (place.home == Datum::Home::Object) place.root = place.address - object_;
    if (isVacant(memory_.stateAt(place.address))) return;
    if (shape.kind == ir::ShapeKind::Array) {
      place.shape = shape.target;
      addRow(place, shape.length, holder);
    } else if (shape.kind == ir::ShapeKind::Class && shape.role != role::kText) {
      addMembers(place, holder);
    } else if (shape.kind == ir::ShapeKind::Pointer) {
      addPointer(place, holder);
    } else if (shape.kind != ir::ShapeKind::Reference) {
      if (shape.scalar != ir::Scalar::None) place.bits = memory_.read(place.address, shape.scalar).value_or(0);
      place.text = narration::valueText(memory_, shape, place.address);
      contents_.push_back(std::move(place));
    }
  }

  void addMembers(const Datum& whole, Holder holder) {
    const bool isUsers = whole.shape->span.isUser();
    const Name kind = whole.shape->role;
    if (kind == role::kOpaque || kind == role::kIterator || kind == role::kWeak) return;
    const std::vector<replay::Part> members = replay::membersOf(*whole.shape);
    for (const replay::Part& member : members) {
      // Nothing tells which member of a union is in use.
      if (isUsers && std::ranges::count(members, member.offset, &replay::Part::offset) > 1) continue;
      const Name part = member.field->role;
      const bool leadsOn =
          part == role::kBegin || part == role::kNext || part == role::kPayload || part == role::kTarget;
      if (!isUsers && !leadsOn && whole.shape->identifier != "pair") continue;
      Datum place = whole;
      place.shape = member.shape;
      place.address += member.offset;
      place.isInTable |= part == role::kBegin;
      place.isLibrarys = !isUsers && part != role::kPayload && leadsOn;
      if (isUsers) place.field = member.field;
      add(place, isUsers ? Holder{whole.shape, whole.address} : holder);
    }
  }

  void addPointer(Datum place, Holder holder) {
    place.bits = memory_.stateAt(place.address) == ByteState::PointerHead ? memory_.pointerAt(place.address) : 0;
    const bool isUnset = narration::isUnset(memory_, *place.shape, place.address);
    place.text = isUnset ? narration::kUnsetText : place.bits == 0 ? "null" : "set";
    const Allocation& block = memory_.allocationAt(place.bits);
    if (block.isHeap() && memory_.isLive(makePointer(allocationOf(place.bits)))) {
      place.extent = block.count();
      // To start from a cursor would give another order.
      const bool isCursor = place.home == Datum::Home::Object &&
                            std::ranges::count(habits_.cursors, place.field->name) > 0 && !place.isLibrarys;
      if (block.shape != nullptr && !isCursor) ahead_.push_back({place, holder});
      for (const replay::Part& link : replay::membersOf(*place.shape->target))
        place.leadsToEnd |= link.shape == place.shape && memory_.pointerAt(place.bits + link.offset) == 0;
      place.leadsToEnd &= !isCursor;
    }
    if (!place.isLibrarys) contents_.push_back(std::move(place));
  }

  void follow(Datum place, Holder holder) {
    const AllocationId id = allocationOf(place.bits);
    if (std::exchange(isSeen_[id], 1) != 0) return;
    const Allocation& block = memory_.allocation(id);
    const bool isExact = place.isLibrarys;
    const bool isRow = analysis::isArray(block) || block.shape->kind != ir::ShapeKind::Class;
    place = {.field = place.field,
             .home = Datum::Home::Node,
             .isInTable = place.isInTable,
             .isSpare = place.isSpare,
             .root = place.root,
             .shape = block.shape,
             .address = makePointer(id)};
    if (isRow) return addRow(place, block.count(), holder, isExact);
    add(place, holder);
  }

  // In the library's storage all that is set is in use, so its elements can be counted as nodes can.
  void addRow(Datum place, std::uint32_t length, Holder holder, bool isExact = false) {
    const std::uint32_t used = isExact ? length : usedOf(place, length, holder);
    if (!isExact) place.home = Datum::Home::Row;
    place.isInTable = true;
    place.used = used < length ? used : 0;
    for (std::uint32_t index = 0; index < length; ++index, place.address += place.shape->size) {
      if (isExact && memory_.stateAt(place.address) == ByteState::Unset) break;
      place.isSpare |= index >= used;
      add(place, holder);
    }
  }

  // How many of a row's first elements are surely in use. None are if its holder's fields disagree, as a ring's do.
  [[nodiscard]] std::uint32_t usedOf(const Datum& row, std::uint32_t length, Holder holder) const {
    std::uint64_t used = length;
    for (const replay::Part& member : replay::membersOf(*holder.shape)) {
      std::uint64_t count = length;
      const Pointer at = holder.address + member.offset;
      if (habits_.changing.has(member.field)) {
        count = memory_.read(at, member.shape->scalar).value_or(0) + (habits_.startBelow.has(member.field) ? 1 : 0);
      } else if (member.shape->target == row.shape && member.shape->kind == ir::ShapeKind::Pointer &&
                 memory_.pointerAt(at) != row.address) {
        // It marks the end of what is in use, or leads to the heap in place of a small buffer within the object.
        const bool isWithin = row.address - holder.address < holder.shape->size;
        count = isWithin ? 0 : (memory_.pointerAt(at) - row.address) / row.shape->size;
      }
      // One less than the length may be a capacity that leaves room for a terminator, so any other count wins.
      if (count + 1 == length && used == length) used = count;
      if (count < length - 1) used = used + 1 >= length || used == count ? count : 0;
    }
    // A binary heap leaves out its first element.
    if (used != 0 && used < length && memory_.stateAt(row.address) == ByteState::Unset) ++used;
    if (!row.shape->isPlainChar || used == 0) return used;
    // Text ends with its terminator, unless that may be only the first of many spare zeros.
    const auto isZero = [&](std::uint32_t at) {
      return at < length && memory_.read(row.address + at, ir::Scalar::U8) == 0;
    };
    for (std::uint32_t index = 0; index <= used; ++index) {
      if (isZero(index)) return isZero(index + 1) ? index : index + 1;
    }
    return used;
  }

  const replay::Memory& memory_;
  const FieldHabits& habits_;
  Pointer object_ = 0;
  Contents contents_;
  std::vector<Way> ahead_;
  std::vector<std::uint8_t> isSeen_;  // by allocation
};

}  // namespace

FieldHabits::FieldHabits(const ir::Program& program) {
  const auto isWork = [](const ir::Node& node) {
    return node.op == ir::Op::Loop || node.op == ir::Op::New || node.op == ir::Op::Delete;
  };
  const auto note = [&](const ir::Node& node) {
    if (node.op == ir::Op::Store && node.operands[0]->op == ir::Op::Load && node.operands[1]->op == ir::Op::Offset)
      cursors.push_back(node.operands[1]->name);
    return false;
  };
  for (const ir::Function* function : program.functions) {
    if (function->kind == ir::FunctionKind::Ordinary && function->parameters.empty() &&
        blame::findNode(function->body, isWork) == nullptr)
      blame::findNode(function->body, note);
  }
}

void FieldHabits::see(const replay::Memory& memory, const Event& event) {
  const ir::Shape* whole = event.kind == EventKind::Store ? memory.allocationAt(event.address).shape : nullptr;
  if (whole == nullptr || !whole->span.isUser()) return;
  const replay::Part part = replay::pathTo(*whole, offsetOf(event.address)).back();
  if (part.field == nullptr || !replay::isInteger(*part.shape)) return;
  const std::optional<std::uint64_t> before = memory.read(event.address, part.shape->scalar);
  if (!before || !memory.frames().back().is(ir::FunctionKind::Ordinary) ||
      *before == replay::extended(event.value, part.shape->scalar))
    return;
  changing.add(part.field);
  if (*before == UINT64_MAX) startBelow.add(part.field);
}

Contents contentsOf(const replay::Memory& memory, const ir::Shape& type, Pointer object, const FieldHabits& habits) {
  return ContentsReader(memory, habits).read(type, object);
}

}  // namespace playground::trials
