// The run loop.
#include "machine/interpreter/machine.h"

#include <utility>

#include "machine/arithmetic.h"
#include "machine/execute.h"
#include "machine/intrinsics/member_arrays.h"

namespace playground {

Recording execute(const ir::Program& program, const Project& project, std::uint32_t maxSteps) {
  return Machine(program, project, maxSteps).run();
}

Machine::Machine(const ir::Program& program, const Project& project, std::uint32_t maxSteps)
    : recorder_(maxSteps), memory_(recorder_), ptrs_(memory_, recorder_, bytecode_), files_(project, recorder_) {
  driver_ = {.author = Author::CompilerForUser,
             .registerCount = 1,
             .code = {{.opcode = Opcode::Call, .number = bytecode_.indexOf(*program.startup)},
                      {.opcode = Opcode::Exit},
                      {.opcode = Opcode::NextStatic, .c = 5},
                      {.opcode = Opcode::Leave},
                      {.opcode = Opcode::Jump, .c = 2},
                      {.opcode = Opcode::Halt}}};
}

Recording Machine::run() {
  try {
    startDriver(kStartInstruction, 0);
    loop();
    recorder_.finish();
  } catch (const RunStopped&) {  // NOLINT(bugprone-empty-catch): the recording says why
  }
  recorder_.recording.sites = std::move(bytecode_.sites());
  return std::move(recorder_.recording);
}

// The current frame's state is kept in locals. `transfer` saves it, and loads that of the frame that goes on.
// Inlined into its one caller, it would have fewer registers to keep them in.
[[gnu::noinline]] void Machine::loop() {
  Frame* current = &frame();
  Value* r = registers();
  const Instruction* next = current->next;
  SiteId frameSite = current->site;
  const auto instructionAt = [&](std::int64_t index) { return current->routine->code.data() + index; };
  const auto transfer = [&](auto operation) {
    current->next = next;
    operation();
    current = &frame();
    r = registers();
    next = current->next;
    frameSite = current->site;
    recorder_.headerLine = current->headerLine;
  };
  for (;;) {
    const Instruction& in = *next++;
    recorder_.site = in.isUser ? in.site : frameSite;
    recorder_.origin = in.site;
    switch (in.opcode) {
      case Opcode::Constant:
        r[in.a] = static_cast<Value>(in.number);
        break;
      case Opcode::Move:
        r[in.a] = r[in.b];
        break;
      case Opcode::Negate:
        r[in.a] = negate(in.scalar, r[in.b], recorder_);
        break;
      case Opcode::Binary:
        r[in.a] = calculate(in.operation, in.scalar, r[in.b], r[in.c], recorder_);
        break;
      case Opcode::Convert:
        r[in.a] = convert(r[in.b], in.from, in.scalar, recorder_);
        break;

      case Opcode::AliasGlobal:
        slot(in.number).address = r[in.a];
        break;
      case Opcode::StaticAddress:
        r[in.a] = staticAddress(in.number, in.site);
        break;
      case Opcode::Offset:
        r[in.a] = advance(r[in.b], in.number);
        break;
      case Opcode::BaseCast:
        r[in.a] = r[in.b] != 0 ? advance(r[in.b], in.number) : 0;
        break;
      case Opcode::VirtualBase:
        r[in.a] = virtualBase(r[in.b], *siteOf(in.site).shape);
        break;
      case Opcode::IsWhole:
        r[in.a] = frameOfWholeObject().routine->function->owner == current->routine->function->owner ? 1 : 0;
        break;
      case Opcode::SetTables:
        setTables();
        break;
      case Opcode::Index:
        r[in.a] = advance(r[in.b], in.number, asSigned(r[in.c]));
        break;
      case Opcode::IndexVariable:
        r[in.a] = indexVariable(in, r[in.b], r[in.c]);
        break;
      case Opcode::Extent:
        r[in.a] = shapeWithin(r[in.b], *siteOf(in.site).shape).size;
        break;
      case Opcode::CheckIndex:
        if (r[in.c] >= static_cast<Value>(in.number)) failIndex(r[in.b], r[in.c], in.number, *siteOf(in.site).shape);
        break;
      case Opcode::CheckSubscript:
        checkSubscript(r[in.b], asSigned(r[in.c]), *siteOf(in.site).shape, memory_, recorder_);
        break;
      case Opcode::Difference:
        r[in.a] = difference(in, r[in.b], r[in.c]);
        break;
      case Opcode::DynamicCast:
        r[in.a] = dynamicCast(r[in.b], siteOf(in.site).shape);
        break;
      case Opcode::Downcast:
        checkDowncast(r[in.a], *siteOf(in.site).shape);
        break;
      case Opcode::CheckBinding:
        if (allocationOf(r[in.a]) == 0) warnOfNullReference(in, r[in.a]);
        break;
      case Opcode::TypeInfo:
        r[in.a] = typeInfoOf(r[in.b]);
        break;
      case Opcode::Adopt:
        memory_.adopt(r[in.a], *siteOf(in.site).shape);
        break;

      case Opcode::Load:
        r[in.a] = memory_.load(r[in.b], in.scalar);
        break;
      case Opcode::LoadToCopy:
        r[in.a] = memory_.loadToCopy(r[in.b], in.scalar);
        break;
      case Opcode::Store:
        memory_.store(r[in.a], in.scalar, r[in.b], in.flag);
        break;
      case Opcode::Count:
        memory_.storeCount(r[in.a], in.scalar, r[in.b]);
        break;
      case Opcode::Zero:
        memory_.fill(r[in.a], 0, in.number);
        break;
      case Opcode::Copy:
        memory_.copy(r[in.a], r[in.b], in.number, EventKind::Copy, in.isUser);
        break;
      case Opcode::BeginLifetime:
        memory_.beginLifetime(r[in.a], static_cast<std::uint32_t>(in.number));
        break;

      case Opcode::Local:
        r[in.a] = allocateLocal(in);
        break;
      case Opcode::Parameter: {
        const Value argument = std::exchange(r[in.a], allocateLocal(in));
        memory_.store(r[in.a], in.scalar, argument);
        break;
      }
      case Opcode::Bind:
        bind(r[in.a]);
        break;
      case Opcode::PushDestroy:
        pushDestroy(in, r[in.a], static_cast<std::uint32_t>(in.number));
        break;
      case Opcode::PushDestroyAll:
        pushDestroy(in, r[in.a], memory_.allocationAt(r[in.a]).size);
        break;
      case Opcode::GrowDestroy:
        cleanups_[*cleanups_.findDestroy(current->cleanupBase, r[in.a], in.c)].size += in.number;
        break;
      case Opcode::CancelDestroy:
        if (const auto index = cleanups_.findDestroy(current->cleanupBase, r[in.a], std::nullopt))
          cleanups_.take(current->cleanupBase, *index);
        break;
      case Opcode::New:
      case Opcode::NewException:
        r[in.a] = allocateNew(in, in.flag ? r[in.b] : 1);
        break;
      case Opcode::Delete:
        if (r[in.a] != 0) beginDelete(in, r[in.a]);
        break;
      case Opcode::Defer:
        push({.kind = CleanupKind::Deferred, .isOnlyOnThrow = in.flag, .level = in.c, .code = next + 1});
        break;
      case Opcode::Resume:
        next = cleanups_.take(current->cleanupBase, cleanups_.size() - 1).code;
        break;

      case Opcode::JumpBack:
        recorder_.work();
        [[fallthrough]];
      case Opcode::Jump:
        next = instructionAt(in.c);
        break;
      case Opcode::JumpUnless:
        if (r[in.a] == 0) next = instructionAt(in.c);
        break;
      case Opcode::JumpIfEqual:
        if (asSigned(r[in.a]) == in.number) next = instructionAt(in.c);
        break;
      case Opcode::JumpIfInitialized:
        if (!beginInitializing(in.number)) next = instructionAt(in.c);
        break;
      case Opcode::Initialized:
        markInitialized(in, r[in.a]);
        break;

      case Opcode::Entered:
        entered();
        break;
      case Opcode::Try:
        push({.kind = CleanupKind::Try, .level = in.c, .origin = in.site, .code = instructionAt(in.number)});
        break;
      case Opcode::Catch:
        r[in.a] = beginCatch(in);
        break;

      case Opcode::BeginStatement:
        current->stepsBeforeStatement = recorder_.stepCount();
        if (!in.flag) recorder_.record(EventKind::BeginStatement);
        break;
      case Opcode::EndStatement:
        endStatement(in, r[in.a]);
        break;
      case Opcode::BeginTurn:
        r[in.a] = recorder_.stepCount();
        break;
      case Opcode::EndTurn:
        if (r[in.a] == recorder_.stepCount()) recorder_.step(recorder_.record(EventKind::Turn));
        break;

      case Opcode::Exit:
        beginExit(r[in.a]);
        break;
      case Opcode::NextStatic:
        if (!nextStatic()) next = instructionAt(in.c);
        frameSite = current->site;
        break;
      case Opcode::Halt:
        return;

      // The rest may go on in another frame.
      case Opcode::Call:
        transfer([&] { call(in, bytecode_.routine(static_cast<std::uint32_t>(in.number)), Dispatch::Direct); });
        break;
      case Opcode::CallVirtual:
        transfer([&] { callVirtual(in); });
        break;
      case Opcode::CallIndirect:
        transfer([&] { callIndirect(in); });
        break;
      case Opcode::Return:
        transfer([&] { leaveFrame(EventKind::Return, r[in.a]); });
        break;
      case Opcode::Leave:
        transfer([&] { leave(in); });
        break;
      case Opcode::Throw:
        transfer([&] { throwException(r[in.a], false); });
        break;
      case Opcode::Rethrow:
        if (caught_.empty()) recorder_.fail({.kind = FaultKind::NothingToRethrow});
        transfer([&] { throwException(caught_.back(), true); });
        break;
      case Opcode::Unwind:
        transfer([&] { unwind(in); });
        break;
      case Opcode::MissingReturn:
        recorder_.fail({.kind = FaultKind::MissingReturn, .function = current->routine->function});
    }
  }
}

void Machine::endStatement(const Instruction& instruction, Value value) {
  if (frame().stepsBeforeStatement != recorder_.stepCount()) return;
  recorder_.step(recorder_.record(EventKind::EndStatement, 0, instruction.scalar != ir::Scalar::None ? value : 0));
}

void Machine::failIndex(Pointer array, Value index, std::uint32_t length, const ir::Shape& element) {
  recorder_.fail({.kind = FaultKind::IndexOutOfBounds,
                  .address = array,
                  .size = length,
                  .number = asSigned(index),
                  .shape = &element});
}

void Machine::warnOfNullReference(const Instruction& instruction, Pointer referent) {
  if (instruction.flag) recorder_.site = frame().callSite;
  recorder_.warn({.kind = FaultKind::NullReference, .address = referent});
}

Value Machine::difference(const Instruction& instruction, Pointer left, Pointer right) {
  if (allocationOf(left) != allocationOf(right)) {
    // A container was handed an iterator from before it grew.
    if (!instruction.isUser && allocationOf(left) != 0 && !memory_.isLive(left))
      memory_.failAccess(left, 0, Access::Read);
    recorder_.fail({.kind = FaultKind::UnrelatedPointers, .address = left, .other = right});
  }
  const std::int64_t elementSize = std::max(shapeWithin(left, *siteOf(instruction.site).shape).size, 1U);
  return static_cast<Value>((std::int64_t{offsetOf(left)} - offsetOf(right)) / elementSize);
}

}  // namespace playground
