// Where each part of a class lies, by the Itanium C++ ABI that 64-bit Linux uses.
#include "semantics/classes/classes.h"

namespace playground::semantics {
namespace {

std::int64_t alignUp(std::int64_t offset, std::int64_t alignment) {
  return (offset + alignment - 1) / alignment * alignment;
}

// Two objects of one empty class may not share an address. Only those at a part's very start can collide.
void gatherEmpties(const Class* record, std::vector<const Class*>& empties) {
  if (record == nullptr) return;
  if (record->dataSize == 0) empties.push_back(record);
  for (const Base& base : record->bases) {
    if (base.offset == 0 && !base.isVirtual) gatherEmpties(base.record, empties);
  }
  if (!record->fields.empty() && record->fields[0]->offset == 0)
    gatherEmpties(record->fields[0]->type->innermostElement()->record, empties);
}

class LayoutBuilder {
 public:
  explicit LayoutBuilder(Class& record) : record_(record) {}

  // `used` is how many of its bytes a later part must keep clear of.
  std::int64_t place(const Class* part, std::int64_t size, std::int64_t used, std::int64_t alignment) {
    std::vector<const Class*> empties;
    gatherEmpties(part, empties);
    const auto collides = [&](std::int64_t offset) {
      return std::ranges::any_of(empties,
                                 [&](const Class* empty) { return contains(taken_, std::pair(empty, offset)); });
    };
    std::int64_t offset = used == 0 && part != nullptr && !collides(0) ? 0 : alignUp(record_.dataSize, alignment);
    while (collides(offset)) offset += alignment;
    for (const Class* empty : empties) taken_.emplace_back(empty, offset);
    if (used != 0) record_.dataSize = offset + used;
    record_.size = std::max(record_.size, offset + size);
    record_.alignment = std::max(record_.alignment, alignment);
    if (part != nullptr) record_.depth = std::max(record_.depth, part->depth + 1);
    return offset;
  }

  void place(Base& base) {
    const Class& part = *base.record;
    base.offset = place(&part, part.dataSize == 0 ? part.size : part.dataSize, part.dataSize, part.baseAlignment);
  }

 private:
  Class& record_;
  std::vector<std::pair<const Class*, std::int64_t>> taken_;
};

// The size and alignment of a field, or of the union that it begins.
std::pair<std::int64_t, std::int64_t> roomFor(const Class& record, const Field& first) {
  if (first.sharesWith == nullptr) return {sizeOf(first.type), std::max(first.alignment, alignmentOf(first.type))};
  std::int64_t size = 0;
  std::int64_t alignment = 1;
  for (const Field* field : record.fields) {
    if (field->sharesWith != &first) continue;
    size = std::max(size, sizeOf(field->type));
    alignment = std::max({alignment, field->alignment, alignmentOf(field->type)});
  }
  return {alignUp(size, alignment), alignment};
}

// POD in the sense of C++98, which is what the ABI goes by.
bool isPlainData(const Class& record) {
  const auto isPlainField = [](const Field* field) {
    const Class* part = field->type->innermostElement()->record;
    return field->access == ast::Access::Public && field->initializer == nullptr && !field->type->isReference() &&
           (part == nullptr || part->isPlainData);
  };
  const auto isSpecial = [](const Function* method) {
    return method->source && (method->purpose == Purpose::Constructor || method->purpose == Purpose::Destructor ||
                              method->copyOrMove != CopyOrMove::None);
  };
  return record.bases.empty() && !record.hasTable() && std::ranges::all_of(record.fields, isPlainField) &&
         std::ranges::none_of(record.methods, isSpecial);
}

// Visits each base once, before its own bases and with the one through which it is first reached. That is the ABI's
// "inheritance graph order". `anchor` is the virtual base that it lies in, if any, and its offset is from that.
using BaseVisitor = FunctionRef<void(const Base& base, const Class* anchor, std::int64_t offset)>;
void forEachBase(const Class& record, const Class* anchor, std::int64_t offset, std::vector<const Class*>& seen,
                 BaseVisitor visit) {
  for (const Base& base : record.bases) {
    if (base.isVirtual && contains(seen, base.record)) continue;
    if (base.isVirtual) seen.push_back(base.record);
    const Class* within = base.isVirtual ? base.record : anchor;
    const std::int64_t at = base.isVirtual ? 0 : offset + base.offset;
    visit(base, within, at);
    forEachBase(*base.record, within, at, seen, visit);
  }
}

// A virtual base that lies where a class has its table pointer, and so takes no room of its own.
struct SharedBase {
  const Class* record;
  const Class* anchor;
  std::int64_t offset;
};

// Gives the virtual bases in the order in which they are laid out. Each is shared with the first base that asks for it.
std::vector<const Class*> surveyVirtualBases(const Class& record, std::vector<SharedBase>& shared) {
  std::vector<const Class*> order;
  forEachBase(record, nullptr, 0, order, [&](const Base& base, const Class* anchor, std::int64_t offset) {
    const Base* primary = base.record->primaryBase;
    if (primary != nullptr && primary->isVirtual) shared.push_back({primary->record, anchor, offset});
  });
  return order;
}

template <typename Record>
auto& virtualBaseOf(Record& record, const Class* base) {
  return *std::ranges::find(record.virtualBases, base, &Base::record);
}

void placeVirtualBases(Class& record, LayoutBuilder& builder) {
  std::vector<SharedBase> shared;
  if (record.primaryBase != nullptr && record.primaryBase->isVirtual)
    shared.push_back({record.primaryBase->record, nullptr, 0});
  const std::vector<const Class*> order = surveyVirtualBases(record, shared);
  const auto sharing = [&](const Class* base) { return std::ranges::find(shared, base, &SharedBase::record); };
  for (const Class* base : order) {
    if (sharing(base) == shared.end()) builder.place(virtualBaseOf(record, base));
  }
  // A base is built before any that it may share with, so backwards each anchor has its place by then.
  for (auto base = record.virtualBases.rbegin(); base != record.virtualBases.rend(); ++base) {
    const auto share = sharing(base->record);
    if (share == shared.end()) continue;
    base->offset = share->offset + (share->anchor != nullptr ? virtualBaseOf(record, share->anchor).offset : 0);
  }
}

}  // namespace

Subobject locate(const Class& whole, Subobject derived, const Base& base) {
  return {base.record, base.isVirtual ? virtualBaseOf(whole, base.record).offset : derived.offset + base.offset};
}

void choosePrimaryBase(Class& record) {
  for (const Base& base : record.bases) {
    record.isPolymorphic |= base.record->isPolymorphic;
    if (record.primaryBase == nullptr && !base.isVirtual && base.record->hasTable()) record.primaryBase = &base;
  }
  if (record.primaryBase != nullptr || record.virtualBases.empty()) return;
  // Otherwise a virtual base that is only a table pointer will do, and best one that no other base shares.
  std::vector<SharedBase> shared;
  for (const Class* base : surveyVirtualBases(record, shared)) {
    if (!base->hasTable() || base->dataSize != kPointerSize) continue;
    const bool isFree = std::ranges::count(shared, base, &SharedBase::record) == 0;
    if (isFree || record.primaryBase == nullptr) record.primaryBase = &virtualBaseOf(record, base);
    if (isFree) return;
  }
}

void layOut(Class& record) {
  LayoutBuilder builder(record);
  if (record.primaryBase != nullptr) {
    Base first = *record.primaryBase;
    builder.place(first);
  } else if (record.hasTable()) {
    builder.place(nullptr, kPointerSize, kPointerSize, kPointerSize);
  }
  for (Base& base : record.bases) {
    if (&base != record.primaryBase && !base.isVirtual) builder.place(base);
  }
  for (Field* field : record.fields) {
    if (field->sharesWith != nullptr && field->sharesWith != field) {
      field->offset = field->sharesWith->offset;
      continue;
    }
    const auto [size, alignment] = roomFor(record, *field);
    field->offset = builder.place(field->type->innermostElement()->record, size, size, alignment);
  }
  record.baseAlignment = record.alignment;
  if (!record.virtualBases.empty()) {
    const ScopedValue withoutThem(record.dataSize, record.dataSize);
    placeVirtualBases(record, builder);
  }
  record.size = alignUp(std::max<std::int64_t>(record.size, 1), record.alignment);
  record.isPlainData = isPlainData(record);
  if (record.isPlainData && record.dataSize != 0) record.dataSize = record.size;

  int outerLevels = record.depth - 1;
  const NestingGuard nesting(outerLevels, record.span, "Bases and members");
  // Repeated bases can double the parts of a class at each level, and every walk over them with it.
  constexpr std::int64_t kMostBases = 1000;
  for (const Base& base : record.bases) record.baseCount += base.record->baseCount + 1;
  if (record.baseCount > kMostBases)
    fail("limit", record.span,
         "This class is past the playground's limit of " + std::to_string(kMostBases) + " bases.");
}

}  // namespace playground::semantics
