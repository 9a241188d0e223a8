#include "trials/classes/keepers.h"

#include <algorithm>

#include "blame/evaluation.h"
#include "machine/hierarchy.h"
#include "syntax/token.h"

namespace playground::trials {
namespace {

bool managesMemory(const ir::Function& function) {
  const auto isRaw = [](const replay::Part& member) {
    const ir::Shape* shape = member.shape;
    while (shape->kind == ir::ShapeKind::Array) shape = shape->target;
    return shape->kind == ir::ShapeKind::Pointer && member.field->name != "__vptr";
  };
  const auto usesHeap = [](const ir::Node& node) {
    return node.op == ir::Op::New || node.op == ir::Op::Delete ||
           (node.op == ir::Op::Call && node.function->owner == nullptr &&
            syntax::isAmong(node.function->identifier, "malloc calloc strdup free"));
  };
  return function.hasThis && function.body != nullptr &&
         std::ranges::any_of(replay::membersOf(*function.owner), isRaw) &&
         blame::findNode(function.body, usesHeap) != nullptr;
}

const ir::Shape* deleterOf(const ir::Program& program, const ir::Shape& type) {
  const auto deletes = [&](const ir::Node& node) {
    return node.op == ir::Op::Delete && isOrDerivesFrom(type, node.shape);
  };
  for (const ir::Function* function : program.functions) {
    if (function->owner != nullptr && function->owner != &type && blame::findNode(function->body, deletes) != nullptr)
      return function->owner;
  }
  return nullptr;
}

}  // namespace

Keepers::Keepers(const Run& run) : keepers_(run.recording().allocations.size()) {
  const Recording& recording = run.recording();
  const ir::Shape* atWork = nullptr;  // the class of the outermost member
  std::uint32_t depth = 0;            // of calls within that
  for (EventPosition position = 0; position < recording.events.end();) {
    const Event event = recording.events.read(position);
    if (event.kind == EventKind::Call) {
      const ir::Function* function = recording.sites[event.origin].function;
      if (atWork == nullptr && replay::belongsToUser(function) && function->hasThis && !function->owner->isLambda)
        atWork = function->owner;
      if (atWork != nullptr) ++depth;
    } else if (leavesFrame(event.kind)) {
      if (atWork != nullptr && --depth == 0) atWork = nullptr;
    } else if (event.kind == EventKind::Allocate || event.kind == EventKind::Free) {
      const Allocation& block = recording.allocations[allocationOf(event.address)];
      const bool isLeft = atWork == nullptr && block.kind == AllocationKind::New && block.freedStep == kNever;
      keepers_[allocationOf(event.address)] = isLeft ? deleterOf(run.program(), *block.shape) : atWork;
    }
  }
}

bool holds(const ir::Shape& whole, const ir::Shape* part) {
  if (whole.kind == ir::ShapeKind::Array) return holds(*whole.target, part);
  const auto hasIt = [&](const ir::Field& field) { return field.shape != nullptr && holds(*field.shape, part); };
  return &whole == part || std::ranges::any_of(whole.fields, hasIt);
}

std::vector<AllocationId> reachOf(const replay::Memory& memory, const ir::Shape& type, Pointer object) {
  std::vector<AllocationId> reached;
  std::vector<std::uint8_t> isSeen(memory.recording().allocations.size());
  isSeen[allocationOf(object)] = 1;
  const auto follow = [&](Pointer /*address*/, Pointer target) {
    const replay::Block* block = memory.find(allocationOf(target));
    if (block == nullptr || block->isFreed || !memory.allocation(block->id).isHeap() || isSeen[block->id] != 0) return;
    isSeen[block->id] = 1;
    reached.push_back(block->id);
  };
  const replay::Block* home = memory.find(allocationOf(object));
  if (home != nullptr) replay::Memory::forEachPointer(*home, follow, offsetOf(object), offsetOf(object) + type.size);
  for (std::size_t next = 0; next < reached.size(); ++next)
    replay::Memory::forEachPointer(*memory.find(reached[next]), follow);
  return reached;
}

const ir::Shape* ownerByHand(const ir::Program& program, const ir::Shape* within) {
  for (const ir::Function* function : program.functions) {
    if ((within == nullptr || holds(*within, function->owner)) && managesMemory(*function)) return function->owner;
  }
  return nullptr;
}

bool hasOwningPointer(const ir::Program& program) {
  return std::ranges::any_of(program.functions, [&](const ir::Function* function) {
    const ir::Shape* type = function->owner;
    return type != nullptr && !type->templateName.empty() && replay::declares(*type, "operator->") &&
           (function->kind == ir::FunctionKind::Destructor || ownerByHand(program, type) != nullptr);
  });
}

}  // namespace playground::trials
