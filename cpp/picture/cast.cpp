#include "picture/cast.h"

#include <algorithm>

#include "program/roles.h"

namespace playground::picture {
namespace {

constexpr std::size_t kMostBoxes = 32'000;
constexpr int kDeepestStorage = 16;

}  // namespace

Cast::Cast(const trace::Trace& trace, ViewOptions options) : trace(trace), options(std::move(options)) {
  if (trace.catalog.entries().size() > kMostBoxes) lastDrawn_ = trace.catalog.entries()[kMostBoxes].id;
  for (AllocationId id = 1; id < trace.recording.allocations.size() && !hasGlobals_; ++id)
    hasGlobals_ = isDrawnGlobal(id);
}

bool Cast::isDrawn(const trace::Entry& entry) const {
  if ((entry.kind == trace::EntryKind::Storage && !entry.isOrphan) || entry.id > lastDrawn_) return false;
  if (entry.kind == trace::EntryKind::Static && !trace::isVtable(trace.memory().allocation(entry.id).shape))
    return false;
  return options.showRuntime || !entry.isRuntime;
}

bool Cast::isOmitted(const trace::Entry& entry) const {
  return entry.id > lastDrawn_ && entry.hasObject() && !entry.isRuntime;
}

bool Cast::isDrawn(const trace::Variable& variable) const {
  const ir::Local& local = *variable.local;
  const ir::Shape& shape = *local.shape;
  const bool isUsers = local.span.isUser();
  if (isUsers && !local.name.empty() && local.kind != ir::LocalKind::Temporary) return true;
  if (variable.isAlias && !isUsers) return false;
  // An initializer_list only points to its array, which is drawn.
  if (shape.role == role::kSequence && shape.destructor == nullptr) return false;
  if (!isUsers || shape.role == role::kIterator) return traitsOf(&shape).matters;
  const ir::Node* maker = trace.site(trace.memory().allocationAt(variable.address).origin).operation;
  const bool isNamedByOthers = local.kind == ir::LocalKind::Hidden || (maker != nullptr && maker->isExtended);
  return traitsOf(&shape).matters || (isNamedByOthers && shape.kind != ir::ShapeKind::Reference);
}

bool Cast::isDrawnGlobal(AllocationId id) const {
  const Allocation& allocation = trace.memory().allocation(id);
  if (allocation.kind != AllocationKind::Global || trace.catalog.find(id) != nullptr) return false;
  return trace.site(allocation.origin).global->span.isUser();
}

bool Cast::standsAlone(AllocationId id) const {
  const trace::Entry* entry = trace.catalog.find(id);
  return entry == nullptr || entry->kind != trace::EntryKind::Storage ||
         (entry->isOrphan && entry->lost.step <= trace.replayer.step());
}

AllocationId Cast::hostOf(AllocationId id) const {
  for (int depth = 0; depth < kDeepestStorage; ++depth) {
    const trace::Block* block = trace.memory().find(id);
    if (block == nullptr || block->container == 0 || standsAlone(id)) break;
    id = allocationOf(block->container);
  }
  return id;
}

Cast::Traits Cast::traitsOf(const ir::Shape* shape) const {
  if (shape == nullptr) return {.isElastic = true};
  if (const auto known = traits_.find(shape); known != traits_.end()) return known->second;
  traits_[shape] = {};
  const bool isText = shape->kind == ir::ShapeKind::Character && shape->name == "char";
  Traits traits{.isElastic = trace::isContainer(*shape) || shape->role == role::kWrapper ||
                             shape->kind == ir::ShapeKind::Enum || isText,
                .matters = trace.pointers.find(shape) != nullptr ||
                           (shape->kind == ir::ShapeKind::Class && shape->span.isUser())};
  const auto include = [&](const ir::Shape* part) {
    const Traits inner = traitsOf(part);
    traits = {traits.isElastic || inner.isElastic, traits.matters || inner.matters};
  };
  if (shape->kind == ir::ShapeKind::Array) include(shape->target);
  if (shape->role == role::kSequence || shape->role == role::kLinked)
    include(trace::partWithRole(*shape, role::kBegin)->shape->target);
  for (const ir::Field& field : shape->fields) include(field.shape);
  return traits_[shape] = traits;
}

}  // namespace playground::picture
