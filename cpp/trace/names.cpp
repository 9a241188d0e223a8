#include "trace/names.h"

#include "program/roles.h"
#include "trace/wording.h"

namespace playground::trace {
namespace {

constexpr int kDeepestContainer = 4;
constexpr std::size_t kLongestExcerpt = 44;

// ".next", "[2].value": the way in from the first part of `path`. It does not go into the library's private parts.
std::string wayIn(const std::vector<Part>& path, const ir::Shape* shape) {
  std::string way;
  for (std::size_t i = 1; i < path.size() && path[i - 1].shape != shape; ++i) {
    const Part& outer = path[i - 1];
    const ir::Field* field = path[i].field;
    if (field == nullptr) {
      way += say("[{}]", (path[i].offset - outer.offset) / path[i].shape->size);
    } else if (field->kind == ir::FieldKind::Member && field->role != role::kPayload) {
      if (!outer.shape->span.isUser() && (!field->role.empty() || !field->isPublic)) break;
      way += say(".{}", field->name);
    }
  }
  return way;
}

// Puts `way` inside a name's closing backtick: "`v`" and "[2]" make "`v[2]`".
std::string extend(std::string name, const std::string& way) {
  if (way.empty()) return name;
  if (name.starts_with('`') && name.ends_with('`')) return name.insert(name.size() - 1, way);
  return say(way[0] == '.' ? "`{}` of {}" : "element `{}` of {}", way.substr(way[0] == '.' ? 1 : 0), name);
}

}  // namespace

const Variable* Names::variableAt(Pointer address) const {
  const std::vector<Variable>& variables = memory_.state().variables;
  for (auto variable = variables.rbegin(); variable != variables.rend(); ++variable) {
    const bool isUsers = !variable->isAlias || variable->local->span.isUser();
    if (isUsers && address - variable->address < std::max(variable->local->shape->size, 1U)) return &*variable;
  }
  return nullptr;
}

std::string Names::place(Pointer address, const ir::Shape* shape) const {
  const AllocationId id = allocationOf(address);
  const Allocation& whole = memory_.allocation(id);
  const auto offset = static_cast<std::uint32_t>(offsetOf(address));
  if (whole.shape == nullptr || offset >= whole.size) return allocation(id);

  const Variable* variable = whole.kind == AllocationKind::Local ? variableAt(address) : nullptr;
  if (variable != nullptr && variable->isAlias) {
    const auto within = static_cast<std::uint32_t>(address - variable->address);
    return extend(code(variable->local->name), wayIn(pathTo(*variable->local->shape, within), shape));
  }
  const std::vector<Part> path = pathTo(*whole.shape, offset);
  const Entry* entry = catalog_.find(id);
  const std::string way = wayIn(path, shape);
  if (entry != nullptr && entry->kind == EntryKind::Storage) return elementOfContainer(address, way);
  if (entry != nullptr && entry->kind == EntryKind::Counter) return extend(counter(id), way);
  const bool isArray = whole.kind == AllocationKind::NewArray || whole.count() > 1;
  if (!isArray) return extend(allocation(id), way);
  return extend(allocation(id), say("[{}]{}", offset / whole.shape->size, way));
}

std::string Names::elementOfContainer(Pointer address, const std::string& inner) const {
  const Block* storage = memory_.find(allocationOf(address));
  const Allocation& whole = memory_.allocationAt(address);
  const bool isKnown = storage != nullptr && memory_.isLive(storage->container);
  const std::string container = isKnown ? containerAt(storage->container) : "a container";
  if (whole.shape->role == role::kNode || !isKnown) return extend("an element of " + container, inner);
  return extend(container, say("[{}]{}", offsetOf(address) / whole.shape->size, inner));
}

std::string Names::containerAt(Pointer address) const {
  if (containersNamed_ == kDeepestContainer) return "a container";
  const ir::Shape* container = nullptr;
  if (const ir::Shape* whole = memory_.allocationAt(address).shape) {
    for (const Part& part : pathTo(*whole, offsetOf(address))) {
      if (isContainer(*part.shape)) container = part.shape;
    }
  }
  ++containersNamed_;
  std::string name = place(address, container);
  --containersNamed_;
  return name;
}

std::string Names::target(Pointer pointer, const ir::Shape* shape) const {
  const AllocationId id = allocationOf(pointer);
  if (id == 0) return "null";
  const Allocation& whole = memory_.allocation(id);
  const Entry* entry = catalog_.find(id);
  const auto offset = static_cast<std::uint32_t>(offsetOf(pointer));
  if (whole.size > 0 && offset >= whole.size) {
    return say(offset == whole.size ? "the end of {}" : "a place outside {}", allocation(id));
  }
  // A pointer to a base, or to a layout with the same leading fields, is still one to the object.
  const bool isToStart =
      entry != nullptr && entry->kind != EntryKind::Storage && offset == catalog_.objectIn(id).offset;
  if (isToStart && (shape == nullptr || shape->kind == ir::ShapeKind::Class || shape->kind == ir::ShapeKind::Void ||
                    shape == whole.shape)) {
    return allocation(id);
  }
  return place(pointer, shape);
}

std::string Names::allocation(AllocationId id) const {
  const Allocation& whole = memory_.allocation(id);
  const Site& origin = memory_.recording().sites[whole.origin];
  if (id == 0) return "null";
  if (whole.kind == AllocationKind::Literal) return "a string literal";
  if (whole.kind == AllocationKind::Function) return code(origin.function->name);
  if (whole.kind == AllocationKind::Table) return say("the vtable of `{}`", origin.table->dynamicType->name);
  if (whole.kind == AllocationKind::Global) return code(origin.global->name);
  if (whole.kind == AllocationKind::Local) {
    const ir::Local* local = origin.local;
    if (local == nullptr) return "a temporary";
    const bool isNamed = !local->name.empty() && local->span.isUser() && local->kind != ir::LocalKind::Hidden;
    if (!isNamed) return local->shape->isLambda ? "the lambda" : say("a temporary `{}`", local->shape->name);
    return say(local->kind == ir::LocalKind::Temporary ? "the parameter `{}`" : "`{}`", local->name);
  }
  const Entry* entry = catalog_.find(id);
  if (entry != nullptr && entry->kind == EntryKind::Counter) return counter(id);
  if (entry == nullptr || entry->kind != EntryKind::Storage) return code(catalog_.titleOf(id));
  const Block* storage = memory_.find(id);
  if (entry->isOrphan) return "the storage of " + oneOf(catalog_.ownerTypeOf(id));
  if (storage == nullptr || !memory_.isLive(storage->container)) return "a container's storage";
  return say(storage->isFreed ? "the old storage of {}" : "the storage of {}", containerAt(storage->container));
}

std::string Names::counter(AllocationId id) const {
  const Entry* entry = catalog_.find(id);
  const ir::Shape* shape = memory_.allocation(id).shape;
  const char* noun = shape != nullptr && shape->kind == ir::ShapeKind::Class ? "control block" : "counter";
  if (entry == nullptr || entry->countedBy == nullptr) return say("a new {}", noun);
  if (entry->countedBy->home == CountHome::InObject) return say("the count in {}", allocation(id));
  return entry->object == 0 ? say("null's {}", noun) : say("the {} of {}", noun, allocation(entry->object));
}

std::string Names::excerpt(Span span) const {
  std::string_view text = span.isUser() ? sources_.text(span) : "";
  if (text.ends_with(';')) text.remove_suffix(1);
  const bool isQuotable = !text.empty() && text.size() <= kLongestExcerpt && text.find_first_of("`\n\r") == text.npos;
  return isQuotable ? code(text) : "";
}

}  // namespace playground::trace
