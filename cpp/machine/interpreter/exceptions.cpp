// Throwing, unwinding and catching. The handler is found first, so that an uncaught exception unwinds nothing.
#include "machine/hierarchy.h"
#include "machine/interpreter/machine.h"

namespace playground {
namespace {

constexpr Instruction kUnwindInstruction{.opcode = Opcode::Unwind};

}  // namespace

void Machine::throwException(Pointer exception, bool isAgain) {
  recorder_.step(recorder_.record(EventKind::Throw, exception, isAgain ? 1 : 0));
  unwinding_.push_back(findHandler(exception));
  ++exceptionUses_[exception];
  frame().site = recorder_.site;
  frame().next = &kUnwindInstruction;
}

Machine::ActiveException Machine::findHandler(Pointer exception) {
  const ir::Shape& thrown = *memory_.allocationAt(exception).shape;
  // An exception may not leave a destructor that runs because of another.
  const std::size_t unwindingDepth = unwinding_.empty() ? 0 : unwinding_.back().depth;
  std::uint32_t index = cleanups_.size();
  for (std::size_t depth = frames_.size();; --depth) {
    const Frame& searched = frames_[depth - 1];
    while (index > searched.cleanupBase) {
      if (cleanups_[--index].kind != CleanupKind::Try) continue;
      const auto handlers = std::span(siteOf(cleanups_[index].origin).operation->operands).subspan(1);
      for (std::uint32_t handler = 0; handler < handlers.size(); ++handler) {
        if (const auto offset = matchHandler(thrown, handlers[handler]->shape))
          return {exception, index, handler, *offset};
      }
    }
    const ir::Function* function = searched.routine->function;
    const bool isCalledByUnwinding = depth - 1 == unwindingDepth;
    if (function == nullptr || function->isNoexcept || isCalledByUnwinding) {
      const bool isAtTheTop = function == nullptr || function->kind == ir::FunctionKind::Startup;
      recorder_.fail({.kind = FaultKind::UncaughtException,
                      .address = exception,
                      .shape = &thrown,
                      .function = isAtTheTop ? nullptr : function});
    }
  }
}

void Machine::unwind(const Instruction& instruction) {
  unwinding_.back().depth = frames_.size();
  const std::uint32_t base = frame().cleanupBase;
  while (cleanups_.size() > base) {
    const std::uint32_t index = cleanups_.size() - 1;
    const Cleanup cleanup = cleanups_.take(base, index);
    if (index == unwinding_.back().tryIndex) {
      frame().next = cleanup.code + unwinding_.back().handler;
      return;
    }
    if (!runCleanup(cleanup, instruction)) return;
  }
  const SiteId callSite = frame().callSite;
  leaveFrame(EventKind::Unwind, 0);
  frame().site = callSite;
  frame().next = &kUnwindInstruction;
}

Pointer Machine::beginCatch(const Instruction& instruction) {
  const ActiveException thrown = unwinding_.back();
  unwinding_.pop_back();
  caught_.push_back(thrown.exception);
  push({.kind = CleanupKind::EndCatch, .level = instruction.c});
  const EventPosition event = recorder_.record(EventKind::Catch, thrown.exception);
  if (instruction.isUser) recorder_.step(event);

  const ir::Shape* shape = siteOf(instruction.site).shape;
  if (shape == nullptr || shape->kind != ir::ShapeKind::Pointer) return advance(thrown.exception, thrown.offset);
  const ir::Shape* pointee = memory_.allocationAt(thrown.exception).shape->target;
  const bool mayVary =
      pointee != shape->target && shape->target->kind == ir::ShapeKind::Class && hasVirtualBase(*pointee);
  if (thrown.offset == 0 && !mayVary) return thrown.exception;
  // The handler sees a pointer to a base, which is another value than the one thrown.
  const Pointer pointer = memory_.load(thrown.exception, ir::Scalar::Pointer);
  const std::vector<std::int32_t> offsets =
      baseOffsets(*pointee, *shape->target, pointer != 0 && mayVary ? &tableOf(pointer, Access::Read) : nullptr);
  const Pointer converted = memory_.allocate(AllocationKind::Local, shape, shape->size, Visibility::Silent);
  push({.kind = CleanupKind::Release, .level = instruction.c, .address = converted});
  memory_.store(converted, ir::Scalar::Pointer, pointer != 0 ? advance(pointer, offsets[0]) : 0);
  return converted;
}

void Machine::endCatch(const Cleanup& cleanup) {
  const Pointer exception = caught_.back();
  caught_.pop_back();
  if (--exceptionUses_[exception] != 0) return;
  exceptionUses_.erase(exception);
  const Allocation& allocation = memory_.allocationAt(exception);
  Cleanup ending{.kind = CleanupKind::Release,
                 .level = cleanup.level,
                 .origin = allocation.origin,
                 .size = allocation.size,
                 .address = exception,
                 .shape = allocation.shape};
  push(ending);
  ending.kind = CleanupKind::Destroy;
  if (allocation.shape->destructor != nullptr) push(ending);
}

}  // namespace playground
