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
    if (base.offset == 0) gatherEmpties(base.record, empties);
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
    base.offset = place(&part, part.dataSize == 0 ? part.size : part.dataSize, part.dataSize, part.alignment);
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
  return record.bases.empty() && !record.isPolymorphic() && std::ranges::all_of(record.fields, isPlainField) &&
         std::ranges::none_of(record.methods, isSpecial);
}

}  // namespace

void layOut(Class& record) {
  LayoutBuilder builder(record);
  if (record.isPolymorphic() && record.primaryBase == nullptr)
    builder.place(nullptr, kPointerSize, kPointerSize, kPointerSize);
  for (const bool isPrimary : {true, false}) {
    for (Base& base : record.bases) {
      if ((base.record == record.primaryBase) == isPrimary) builder.place(base);
    }
  }
  for (Field* field : record.fields) {
    if (field->sharesWith != nullptr && field->sharesWith != field) {
      field->offset = field->sharesWith->offset;
      continue;
    }
    const auto [size, alignment] = roomFor(record, *field);
    field->offset = builder.place(field->type->innermostElement()->record, size, size, alignment);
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
