#include "picture/scene.h"

#include <algorithm>

#include "program/roles.h"

namespace playground::picture {
namespace {

constexpr std::size_t kMostBoxes = 32'000;
constexpr int kDeepestStorage = 16;

}  // namespace

Visibility::Visibility(const analysis::Analysis& run, ViewOptions options) : options(std::move(options)), run_(run) {
  if (run_.catalog.entries().size() > kMostBoxes) lastDrawn_ = run_.catalog.entries()[kMostBoxes].id;
  for (AllocationId id = 1; id < run_.recording.allocations.size() && !hasGlobals_; ++id)
    hasGlobals_ = isDrawnGlobal(id);
  if (this->options.showRuntime) findRuntimeInUse();
}

void Visibility::findRuntimeInUse() {
  const auto isOwn = [&](const analysis::Entry& entry) {
    const ir::Shape* shape = run_.catalog.objectIn(entry.id).shape;
    return shape != nullptr && shape->span.isUser() && !run_.sources.isOwnJavaRuntime(shape->span.file);
  };
  // Beside the vtable of a class of the program's own, that of a string is only in the way.
  const bool hasOwnVtable = std::ranges::any_of(run_.catalog.entries(), [&](const analysis::Entry& entry) {
    return entry.kind == analysis::EntryKind::Static && isOwn(entry);
  });
  const auto isPrograms = [&](AllocationId id) {
    if (const analysis::Entry* entry = run_.catalog.find(id))
      return !entry->isRuntime && (!hasOwnVtable || isOwn(*entry));
    const Allocation& variable = run_.allocation(id);
    if (variable.kind != AllocationKind::Local) return isDrawnGlobal(id);
    const ir::Local& local = *run_.site(variable.origin).local;
    return local.span.isUser() && local.kind != ir::LocalKind::Temporary;
  };
  isRuntimeInUse_.resize(run_.catalog.entries().size() + 1);
  const EventPosition end = run_.lastStep() == 0 ? 0 : replay::recordedStep(run_.recording, run_.lastStep()).end;
  for (EventPosition position = 0; position < end;) {
    const Event event = run_.recording.events.read(position);
    if (event.kind != EventKind::Store || run_.site(event.origin).scalar != ir::Scalar::Pointer) continue;
    if (isPrograms(allocationOf(event.address)))
      isRuntimeInUse_[run_.catalog.numberOf(allocationOf(event.value))] = true;
  }
}

bool Visibility::isDrawn(const analysis::Entry& entry) const {
  if ((entry.kind == analysis::EntryKind::Storage && !entry.isOrphan) || entry.id > lastDrawn_) return false;
  if (entry.kind == analysis::EntryKind::Static && !analysis::isVtable(run_.allocation(entry.id).shape)) return false;
  return !entry.isRuntime || (options.showRuntime && isRuntimeInUse_[run_.catalog.numberOf(entry.id)]);
}

bool Visibility::isOmitted(const analysis::Entry& entry) const {
  return entry.id > lastDrawn_ && entry.hasObject() && !entry.isRuntime;
}

bool Visibility::isDrawn(const replay::Variable& variable) const {
  const ir::Local& local = *variable.local;
  const ir::Shape& shape = *local.shape;
  const bool isUsers = local.span.isUser();
  if (isUsers && !local.name.empty() && local.kind != ir::LocalKind::Temporary) return true;
  if (variable.isAlias && !isUsers) return false;
  // An initializer_list only points to its array, which is drawn.
  if (shape.role == role::kSequence && shape.destructor == nullptr) return false;
  if (!isUsers || shape.role == role::kIterator) return traitsOf(&shape).matters;
  const ir::Node* maker = run_.site(run_.allocation(allocationOf(variable.address)).origin).operation;
  const bool isNamedByOthers = local.kind == ir::LocalKind::Hidden || (maker != nullptr && maker->isExtended);
  return traitsOf(&shape).matters || (isNamedByOthers && shape.kind != ir::ShapeKind::Reference);
}

bool Visibility::isDrawnGlobal(AllocationId id) const {
  const Allocation& allocation = run_.allocation(id);
  if (allocation.kind != AllocationKind::Global || run_.catalog.find(id) != nullptr) return false;
  return run_.site(allocation.origin).global->span.isUser();
}

Visibility::Traits Visibility::traitsOf(const ir::Shape* shape) const {
  if (shape == nullptr) return {.isElastic = true};
  if (const auto known = traits_.find(shape); known != traits_.end()) return known->second;
  traits_[shape] = {};
  Traits traits{
      .isElastic = replay::isContainer(*shape) || shape->role == role::kWrapper || shape->kind == ir::ShapeKind::Enum ||
                   shape->isPlainChar,
      .matters = run_.pointers.find(shape) != nullptr || (shape->kind == ir::ShapeKind::Class && shape->span.isUser())};
  const auto include = [&](const ir::Shape* part) {
    const Traits inner = traitsOf(part);
    traits = {traits.isElastic || inner.isElastic, traits.matters || inner.matters};
  };
  if (shape->kind == ir::ShapeKind::Array) include(shape->target);
  if (shape->role == role::kSequence || shape->role == role::kLinked)
    include(replay::partWithRole(*shape, role::kBegin)->shape->target);
  for (const ir::Field& field : shape->fields) include(field.shape);
  return traits_[shape] = traits;
}

bool Scene::standsAlone(AllocationId id) const {
  const analysis::Entry* entry = view.run.catalog.find(id);
  return entry == nullptr || entry->kind != analysis::EntryKind::Storage ||
         (entry->isOrphan && entry->lost.step <= view.step());
}

AllocationId Scene::hostOf(AllocationId id) const {
  for (int depth = 0; depth < kDeepestStorage; ++depth) {
    const replay::Block* block = view.memory().find(id);
    if (block == nullptr || block->container == 0 || standsAlone(id)) break;
    id = allocationOf(block->container);
  }
  return id;
}

}  // namespace playground::picture
