#include "picture/boxes.h"

#include <algorithm>

#include "picture/cells.h"
#include "picture/rows.h"
#include "program/roles.h"
#include "trace/wording.h"

namespace playground::picture {
namespace {

using trace::Entry;
using trace::Part;

// `this` is in no memory, so its row is made by hand.
Row selfRow(const Cast& cast, const trace::Frame& frame) {
  const ir::Shape& owner = *frame.owner();
  Row row{.key = keyWithin(keyWithin(0, frame.id), 0), .name = owner.isLambda ? "captures" : "this"};
  row.addCell(cellPointingTo(cast, frame.self, &owner, ArrowKind::Raw));
  return row;
}

std::string nameOf(const ir::Local& local) {
  if (!local.name.empty() && local.span.isUser()) return std::string(local.name);
  return local.kind == ir::LocalKind::Hidden ? "unnamed" : "temporary";
}

std::optional<Part> weakCountIn(const trace::Trace& trace, const Entry& entry) {
  if (entry.countedBy != nullptr) return entry.countedBy->weakCount;
  const ir::Shape* shape = trace.memory().allocation(entry.id).shape;
  return shape != nullptr ? trace::partWithRole(*shape, role::kWeakCount) : std::nullopt;
}

BoxState stateOf(const trace::Trace& trace, const Entry& entry, bool hasEnded) {
  if (hasEnded) return BoxState::Deleted;
  return entry.lost.step <= trace.replayer.step() ? BoxState::Leaked : BoxState::Live;
}

}  // namespace

Box globalsBox(const Cast& cast) {
  const trace::Memory& memory = cast.trace.memory();
  Box box{.title = "globals"};
  RowWriter writer(cast, box.rows);
  for (const AllocationId id : memory.state().globals) {
    if (!cast.isDrawnGlobal(id)) continue;
    const ir::Global& global = *cast.trace.site(memory.allocation(id).origin).global;
    writer.addValue({.key = keyWithin(0, id), .name = global.name}, *global.shape, makePointer(id));
  }
  return box;
}

bool isFrameDrawn(const Cast& cast, std::size_t index) {
  const trace::Memory& memory = cast.trace.memory();
  if (trace::belongsToUser(memory.frames()[index].function)) return true;
  return std::ranges::any_of(memory.variablesOf(index),
                             [&](const trace::Variable& variable) { return cast.isDrawn(variable); });
}

Box frameBox(const Cast& cast, std::size_t index) {
  const trace::Memory& memory = cast.trace.memory();
  const trace::Frame& frame = memory.frames()[index];
  const ir::Function* function = frame.function;
  const bool isUsers = trace::belongsToUser(function);
  Box box{.id = {BoxKind::Frame, frame.id},
          .title = function != nullptr && !function->name.empty() ? function->name : "start-up"};
  if (function != nullptr && function->origin != ir::Origin::User && function->kind != ir::FunctionKind::Startup) {
    box.subtitle = isUsers ? "the compiler's" : "the library's";
  }
  const bool isEmptyLambda = frame.owner() != nullptr && frame.owner()->isLambda && frame.owner()->fields.empty();
  if (isUsers && function->hasThis && !isEmptyLambda) box.rows.push_back(selfRow(cast, frame));
  RowWriter writer(cast, box.rows);
  for (const trace::Variable& variable : memory.variablesOf(index)) {
    if (!cast.isDrawn(variable)) continue;
    const ir::Local& local = *variable.local;
    const RowKey key = keyWithin(keyWithin(0, frame.id), variable.address);
    writer.addValue({.key = key, .name = nameOf(local), .isTemporary = local.kind == ir::LocalKind::Temporary},
                    *local.shape, variable.address);
  }
  return box;
}

Box objectBox(const Cast& cast, const Entry& entry) {
  const trace::Trace& trace = cast.trace;
  Box box{.id = {BoxKind::Object, entry.id}, .title = trace.catalog.titleOf(entry.id)};
  if (trace.memory().allocation(entry.id).kind == AllocationKind::Exception) box.subtitle = "thrown";
  box.state = stateOf(trace, entry, entry.ended <= trace.replayer.step());
  box.reachable = box.state == BoxState::Live;
  box.inCycle = box.state == BoxState::Leaked && entry.cycle != 0;
  if (entry.countedBy != nullptr && entry.countedBy->home == trace::CountHome::InObject) {
    const Part& count = entry.countedBy->count;
    box.count = trace.memory().readRemains(makePointer(entry.id) + entry.countedAt + count.offset, count.shape->scalar);
  }
  // What a container of nodes left behind is many blocks, and no one of them shows its elements.
  if (entry.owner == nullptr || entry.owner->role != role::kLinked) RowWriter(cast, box.rows).addContents(entry.id);
  return box;
}

Box counterBox(const Cast& cast, const Entry& entry) {
  const trace::Trace& trace = cast.trace;
  const trace::Memory& memory = trace.memory();
  const Pointer start = makePointer(entry.id, static_cast<std::int32_t>(entry.countedAt));
  Box box{.id = {BoxKind::Counter, entry.id},
          .title = counterTitle(trace, entry),
          .state = stateOf(trace, entry, !memory.isLive(start))};
  box.reachable = box.state == BoxState::Live;
  const auto read = [&](const Part& part) { return memory.readRemains(start + part.offset, part.shape->scalar); };
  const std::optional<Part> count = countIn(trace, entry);
  const std::optional<Part> weak = weakCountIn(trace, entry);
  if (count) box.count = read(*count);
  if (weak) box.weakCount = read(*weak).value_or(0);
  const ir::Shape* shape = memory.allocation(entry.id).shape;
  if (shape == nullptr || !shape->span.isUser()) return box;
  RowWriter(cast, box.rows)
      .addMembers({.key = keyWithin(0, entry.id), .depth = kAboveTop}, *shape, makePointer(entry.id),
                  [&](const Part& member) {
                    const auto holds = [&](const std::optional<Part>& part) {
                      return part && member.contains(entry.countedAt + part->offset);
                    };
                    return !holds(count) && !holds(weak);
                  });
  return box;
}

std::string counterTitle(const trace::Trace& trace, const Entry& entry) {
  const ir::Shape* shape = trace.memory().allocation(entry.id).shape;
  const char* noun = shape != nullptr && shape->kind == ir::ShapeKind::Class ? "control block" : "counter";
  if (entry.object == 0) return trace::say("null's {}", noun);
  return trace::say("{} of {}", noun,
                    trace.catalog.find(entry.object) != nullptr ? trace.catalog.titleOf(entry.object)
                                                                : trace::asTitle(trace.names.allocation(entry.object)));
}

bool hasWeakCount(const trace::Trace& trace, const Entry& entry) { return weakCountIn(trace, entry).has_value(); }

std::optional<Part> countIn(const trace::Trace& trace, const Entry& entry) {
  if (entry.countedBy != nullptr) return entry.countedBy->count;
  const ir::Shape* shape = trace.memory().allocation(entry.id).shape;
  if (shape == nullptr || !entry.hasCounter()) return std::nullopt;
  return trace::isInteger(*shape) ? Part{shape} : trace::partWithRole(*shape, role::kStrongCount);
}

}  // namespace playground::picture
