#include "picture/boxes.h"

#include <algorithm>

#include "narration/names.h"
#include "narration/wording.h"
#include "picture/cells.h"
#include "picture/rows.h"
#include "program/roles.h"

namespace playground::picture {
namespace {

using analysis::Entry;
using replay::Part;

// `this` is in no memory, so its row is made by hand.
Row selfRow(const Scene& scene, const replay::Frame& frame) {
  const ir::Shape& owner = *frame.owner();
  Row row{.key = keyWithin(keyWithin(0, frame.id), 0), .name = owner.isLambda ? "captures" : "this"};
  row.addCell(cellPointingTo(scene, frame.self, &owner, ArrowKind::Raw));
  return row;
}

std::string nameOf(const ir::Local& local) {
  if (!local.name.empty() && local.span.isUser()) return std::string(local.name);
  return local.kind == ir::LocalKind::Hidden ? "unnamed" : "temporary";
}

BoxState stateOf(const analysis::StepView& view, const Entry& entry, bool hasEnded) {
  if (hasEnded) return BoxState::Deleted;
  return entry.lost.step <= view.step() ? BoxState::Leaked : BoxState::Live;
}

// How many owners there really are, if a home-made pointer has spoiled the count.
std::optional<std::int64_t> trueCountOf(const analysis::StepView& view, const Entry& entry, const Box& box) {
  if (entry.miscounted > view.step() || box.state == BoxState::Deleted) return std::nullopt;
  const std::int64_t owners =
      std::ranges::count_if(view.run.ledger.holdersAt(entry.id, view.step()), &analysis::Holder::isOwner);
  return box.count && box.count != owners ? std::optional(owners) : std::nullopt;
}

}  // namespace

Box globalsBox(const Scene& scene) {
  const replay::Memory& memory = scene.view.memory();
  Box box{.title = "globals"};
  RowWriter writer(scene, box.rows);
  for (const AllocationId id : memory.state().globals) {
    if (!scene.visibility.isDrawnGlobal(id)) continue;
    const ir::Global& global = *scene.view.run.site(memory.allocation(id).origin).global;
    writer.addValue({.key = keyWithin(0, id), .name = global.name}, *global.shape, makePointer(id));
  }
  return box;
}

bool isFrameDrawn(const Scene& scene, std::size_t index) {
  const replay::Memory& memory = scene.view.memory();
  if (replay::belongsToUser(memory.frames()[index].function)) return true;
  return std::ranges::any_of(memory.variablesOf(index),
                             [&](const replay::Variable& variable) { return scene.visibility.isDrawn(variable); });
}

Box frameBox(const Scene& scene, std::size_t index) {
  const replay::Memory& memory = scene.view.memory();
  const replay::Frame& frame = memory.frames()[index];
  const ir::Function* function = frame.function;
  const bool isUsers = replay::belongsToUser(function);
  Box box{.id = {BoxKind::Frame, frame.id},
          .title = function != nullptr && !function->name.empty() ? function->name : "start-up"};
  if (function != nullptr && function->origin != ir::Origin::User && function->kind != ir::FunctionKind::Startup) {
    box.subtitle = isUsers ? "the compiler's" : "the library's";
  }
  const bool isEmptyLambda = frame.owner() != nullptr && frame.owner()->isLambda && frame.owner()->fields.empty();
  if (isUsers && function->hasThis && !isEmptyLambda) box.rows.push_back(selfRow(scene, frame));
  RowWriter writer(scene, box.rows);
  for (const replay::Variable& variable : memory.variablesOf(index)) {
    if (!scene.visibility.isDrawn(variable)) continue;
    const ir::Local& local = *variable.local;
    const RowKey key = keyWithin(keyWithin(0, frame.id), variable.address);
    writer.addValue({.key = key, .name = nameOf(local), .isTemporary = local.kind == ir::LocalKind::Temporary},
                    local.shape->isVariable ? *memory.allocationAt(variable.address).shape : *local.shape,
                    variable.address);
  }
  return box;
}

Box objectBox(const Scene& scene, const Entry& entry) {
  const analysis::StepView& view = scene.view;
  Box box{.id = {BoxKind::Object, entry.id}, .title = narration::titleOf(view.run, entry.id), .ordinal = entry.ordinal};
  box.isThrown = view.run.allocation(entry.id).kind == AllocationKind::Exception;
  if (box.isThrown) box.subtitle = "thrown";
  box.state = stateOf(view, entry, entry.ended <= view.step());
  box.reachable = box.state == BoxState::Live;
  box.inCycle = box.state == BoxState::Leaked && entry.cycle != 0;
  // What a container of nodes left behind is many blocks, and no one of them shows its elements.
  if (entry.owner == nullptr || entry.owner->role != role::kLinked) RowWriter(scene, box.rows).addContents(entry.id);
  if (entry.countedBy != nullptr && entry.countedBy->home == analysis::CountHome::InObject) {
    const Part& count = entry.countedBy->count;
    const Pointer address = makePointer(entry.id) + entry.countedAt + count.offset;
    box.count = view.memory().readRemains(address, count.shape->scalar);
    box.trueCount = trueCountOf(view, entry, box);
    for (Row& row : box.rows) row.cells[0].isCount = row.cells[0].address == address;
  }
  return box;
}

Box counterBox(const Scene& scene, const Entry& entry) {
  const analysis::StepView& view = scene.view;
  const replay::Memory& memory = view.memory();
  const Pointer start = makePointer(entry.id, static_cast<std::int32_t>(entry.countedAt));
  Box box{.id = {BoxKind::Counter, entry.id},
          .title = counterTitle(view, entry),
          .counted = countedTitle(view, entry),
          .state = stateOf(view, entry, !memory.isLive(start))};
  box.reachable = box.state == BoxState::Live;
  const auto read = [&](const Part& part) { return memory.readRemains(start + part.offset, part.shape->scalar); };
  const std::optional<Part> count = view.run.catalog.countIn(entry);
  const std::optional<Part> weak = view.run.catalog.weakCountIn(entry);
  if (count) box.count = read(*count);
  box.trueCount = trueCountOf(view, entry, box);
  if (weak) box.weakCount = read(*weak).value_or(0);
  const ir::Shape* shape = memory.allocation(entry.id).shape;
  if (shape == nullptr || !shape->span.isUser()) return box;
  RowWriter(scene, box.rows)
      .addMembers({.key = keyWithin(0, entry.id), .depth = kAboveTop}, *shape, makePointer(entry.id),
                  [&](const Part& member) {
                    const auto holds = [&](const std::optional<Part>& part) {
                      return part && member.contains(entry.countedAt + part->offset);
                    };
                    return !holds(count) && !holds(weak);
                  });
  return box;
}

std::string countedTitle(const analysis::StepView& view, const Entry& counter) {
  if (counter.object == 0) return "";
  const bool isOnHeap = view.run.catalog.find(counter.object) != nullptr;
  return isOnHeap ? narration::titleOf(view.run, counter.object) : narration::labelOfAllocation(view, counter.object);
}

std::string counterTitle(const analysis::StepView& view, const Entry& counter) {
  const char* noun = narration::counterNoun(view.run, counter.id);
  if (counter.object == 0) return narration::say("null's {}", noun);
  return narration::say("{} of {}", noun, countedTitle(view, counter));
}

}  // namespace playground::picture
