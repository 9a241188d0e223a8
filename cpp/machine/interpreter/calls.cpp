// Entering and leaving functions, and which of that is recorded.
#include <cassert>

#include "machine/interpreter/machine.h"
#include "program/roles.h"
#include "source/limits.h"

namespace playground {
namespace {

// The startup and main are not nested calls.
constexpr std::uint32_t kMaxUserFrames = kMaxCallDepth + 2;
// The library puts a few frames between two of the program's, and may also recurse on its own.
constexpr std::uint32_t kMaxFrames = 25 * kMaxCallDepth;

// Whether a value passed as one can be received as the other.
bool isAbiCompatible(ir::Scalar left, ir::Scalar right) {
  return sizeOf(left) == sizeOf(right) && isFloating(left) == isFloating(right) &&
         (left == ir::Scalar::Pointer) == (right == ir::Scalar::Pointer);
}

bool isClass(const ir::Shape* shape) { return shape != nullptr && shape->kind == ir::ShapeKind::Class; }

// A call through a cast works if the arguments and the result have the same form, whatever their types are called.
bool isCallCompatible(const ir::Function& function, const ir::Node& call, std::span<ir::Node* const> arguments) {
  if (function.body == nullptr || arguments.size() != function.parameters.size() + (function.hasThis ? 1 : 0))
    return false;
  arguments = arguments.last(function.parameters.size());
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const ir::Local& parameter = *function.parameters[i];
    const ir::Scalar wanted = parameter.kind == ir::LocalKind::Argument ? ir::Scalar::Pointer : parameter.shape->scalar;
    if (!isAbiCompatible(arguments[i]->scalar, wanted)) return false;
  }
  if (isClass(call.shape) || isClass(function.result)) {
    return isClass(call.shape) && isClass(function.result) && call.shape->size == function.result->size;
  }
  return call.scalar == ir::Scalar::None ||
         (function.result != nullptr && isAbiCompatible(call.scalar, function.result->scalar));
}

}  // namespace

void Machine::call(const Instruction& instruction, Routine& callee, Dispatch dispatch) {
  if (callee.function->body == nullptr) return callIntrinsic(instruction, *callee.function);
  const Value destination = registers()[instruction.b];
  const std::uint32_t base = frame().base + instruction.a;
  prepare(callee, base);
  registers_[base + callee.argumentCount] = destination;
  enter(callee, base, frame().base + instruction.c, dispatch);
  frame().isForBase = instruction.flag;
}

void Machine::callVirtual(const Instruction& instruction) {
  Pointer& object = registers()[instruction.a];
  const ir::VirtualTable& table = tableOf(object, Access::Call);
  const ir::Node& node = *siteOf(instruction.site).operation;
  const auto fail = [&](FaultKind kind) {
    recorder_.fail({.kind = kind,
                    .access = Access::Call,
                    .address = object,
                    .shape = table.dynamicType,
                    .function = node.function});
  };
  if (static_cast<std::size_t>(instruction.number) >= table.entries.size()) fail(FaultKind::WrongTypeCall);
  const ir::VirtualEntry& entry = table.entries[instruction.number];
  if (entry.function == nullptr) fail(FaultKind::PureVirtualCall);
  if (entry.function != node.function && !isCallCompatible(*entry.function, node, node.operands))
    fail(FaultKind::WrongTypeCall);
  object = advance(object, entry.thisAdjustment);
  call(instruction, routineOf(*entry.function), Dispatch::Virtual);
  if (entry.resultBase != nullptr || entry.resultAdjustment != 0) frame().covariant = &entry;
}

void Machine::callIndirect(const Instruction& instruction) {
  const Pointer pointer = registers()[instruction.c];
  const Allocation& target = memory_.allocationAt(pointer);
  if (target.kind != AllocationKind::Function) {
    const FaultKind kind = pointer == 0 ? FaultKind::NullDereference : FaultKind::WrongTypeAccess;
    recorder_.fail({.kind = kind, .access = Access::Call, .address = pointer});
  }
  const ir::Function& function = *siteOf(target.origin).function;
  const ir::Node& node = *siteOf(instruction.site).operation;
  if (!isCallCompatible(function, node, std::span(node.operands).subspan(1))) {
    recorder_.fail(
        {.kind = FaultKind::WrongTypeCall, .access = Access::Call, .address = pointer, .function = &function});
  }
  call(instruction, routineOf(function), Dispatch::Indirect);
}

void Machine::callIntrinsic(const Instruction& instruction, const ir::Function& function) {
  Intrinsic& intrinsic = intrinsics_[&function];
  if (intrinsic == nullptr && function.origin != ir::Origin::User) intrinsic = findIntrinsic(function.identifier);
  if (intrinsic == nullptr) failUndefined(function);
  const EventPosition start = recorder_.end();
  IntrinsicCall call{{registers() + instruction.a, siteOf(instruction.site).operation->operands},
                     memory_,
                     recorder_,
                     ptrs_,
                     vectorEdits_,
                     files_,
                     idleTime_,
                     frames_.size()};
  const Value result = intrinsic(call);
  registers()[instruction.c] = result;
  frame().headerLine = recorder_.headerLine;
  if (instruction.isUser && recorder_.hasUnshownChange(start)) recorder_.step(recorder_.lastChange());
  if (!call.wantsExit) return;
  recorder_.recording.exitCall = recorder_.site;
  startDriver(kExitInstruction, result);
}

void Machine::callDestructor(const ir::Function& destructor, Pointer object, Dispatch dispatch) {
  if (destructor.body == nullptr) failUndefined(destructor);
  Routine& callee = routineOf(destructor);
  const std::uint32_t base = frame().base + frame().routine->registerCount;
  prepare(callee, base);
  registers_[base] = object;
  enter(callee, base, base, dispatch);
}

// Makes sure of the routine's code, and of its registers from `base` on.
void Machine::prepare(Routine& routine, std::uint32_t base) {
  if (routine.code.empty()) lower(routine, bytecode_);
  const std::size_t needed = std::size_t{base} + routine.registerCount;
  if (needed <= registers_.size()) return;
  if (needed * sizeof(Value) > kMaxMemoryBytes) recorder_.failLimit(FaultKind::MemoryLimit, kMaxMemoryBytes);
  registers_.resize(needed);
}

void Machine::enter(const Routine& callee, std::uint32_t base, std::uint32_t result, Dispatch dispatch) {
  const ir::Function& function = *callee.function;
  const bool isUsers = callee.author != Author::Library;
  if (isUsers && userDepth_ == kMaxUserFrames) failCallDepth(function, kMaxCallDepth);
  if (frames_.size() >= kMaxFrames) failCallDepth(function, kMaxFrames);
  recorder_.work();
  if (isUsers) ++userDepth_;

  const Pointer object = function.hasThis ? registers_[base] : 0;
  if (callee.author == Author::User) {
    if (recorder_.site == kNoSite) recorder_.site = callee.entry;
    if (function.hasThis && !memory_.isLive(object))
      recorder_.warn(
          {.kind = FaultKind::CallOnNoObject, .access = Access::Call, .address = object, .function = &function});
  }
  const Routine& caller = *frame().routine;
  const bool isRecorded =
      isUsers || caller.author != Author::Library || callee.isOfSmartPointer || caller.isOfSmartPointer;
  frames_.push_back({.routine = &callee,
                     .next = callee.code.data(),
                     .base = base,
                     .result = result,
                     .cleanupBase = cleanups_.size(),
                     .callSite = recorder_.site,
                     .site = recorder_.site,
                     .isRecorded = isRecorded});
  if (!isRecorded) return;
  recorder_.origin = callee.entry;
  frame().call = recorder_.record(EventKind::Call, object, static_cast<std::uint64_t>(dispatch));
  if (isUsers) return;
  if (dispatch == Dispatch::Indirect) {
    recorder_.step(frame().call);
  } else if (!callee.isOfSmartPointer || !isAssignment(function)) {  // `p = p` is worth a question
    frame().afterCall = recorder_.end();
  }
}

void Machine::failCallDepth(const ir::Function& callee, std::uint32_t limit) {
  recorder_.fail({.kind = FaultKind::StackOverflow, .number = limit, .function = &callee});
}

void Machine::failUndefined(const ir::Function& callee) {
  recorder_.fail({.kind = FaultKind::Unsupported, .text = "calling `" + callee.name + "`, which has no definition"});
}

void Machine::entered() {
  const Routine& routine = *frame().routine;
  const ir::FunctionKind kind = routine.function->kind;
  if (routine.author == Author::User || isCopyOrMove(kind) || kind == ir::FunctionKind::Destructor)
    recorder_.step(frame().call);
}

void Machine::bind(Pointer address) {
  if (!frame().isRecorded) return;
  const bool isStillQuiet = frame().afterCall == recorder_.end();
  recorder_.record(EventKind::Bind, address);
  if (isStillQuiet) frame().afterCall = recorder_.end();
}

void Machine::leaveFrame(EventKind how, Value value) {
  const Frame& ending = frame();
  assert(leavesFrame(how) && cleanups_.size() == ending.cleanupBase);
  const Routine& routine = *ending.routine;
  if (routine.author != Author::Library) --userDepth_;
  if (how == EventKind::Return) {
    Value& result = registers_[ending.result] = value;
    if (const ir::VirtualEntry* entry = ending.covariant; entry != nullptr && value != 0)
      result = advance(entry->resultBase != nullptr ? virtualBase(value, *entry->resultBase) : value,
                       entry->resultAdjustment);
  }
  if (ending.isRecorded) recordLeaving(how, value);
  frames_.pop_back();
}

void Machine::recordLeaving(EventKind how, Value value) {
  const Frame& ending = frame();
  if (ending.afterCall == recorder_.end()) return recorder_.recording.events.truncate(ending.call);

  const Routine& routine = *ending.routine;
  const ir::Shape* result = how == EventKind::Return ? routine.function->result : nullptr;
  const bool isScalar = result != nullptr && result->scalar != ir::Scalar::None;
  recorder_.origin = routine.entry;
  const EventPosition event =
      recorder_.record(how, isClass(result) ? value : 0, isScalar ? toBits(value, result->scalar) : 0);
  if (routine.author == Author::User) return recorder_.step(event);

  // What other code wrote or printed is shown in one step, as it returns to the user's.
  const Routine& caller = *frames_[frames_.size() - 2].routine;
  const bool staysInLibrary = routine.author == Author::Library && caller.author == Author::Library;
  if (how == EventKind::Return && !staysInLibrary && recorder_.hasUnshownChange(ending.call))
    stepOutOfLibrary(*routine.function, event);
}

// An output statement is one step: a `<<` takes in the steps of those before it, and of the strings made for them.
void Machine::stepOutOfLibrary(const ir::Function& function, EventPosition event) {
  const ir::Shape* made = isConstructor(function.kind) ? function.owner : function.result;
  const bool isOutput = function.identifier == "operator<<";
  if (!isOutput && (made == nullptr || made->role != role::kText)) return recorder_.step(event);
  if (recorder_.site == kNoSite) return;

  const std::uint32_t statementStart = frames_[frames_.size() - 2].stepsBeforeStatement;
  if (outputSteps_.end != recorder_.stepCount()) outputSteps_.begin = recorder_.stepCount();
  outputSteps_.begin = std::max(outputSteps_.begin, statementStart);
  if (isOutput) recorder_.reopenSteps(outputSteps_.begin);
  recorder_.step(event);
  outputSteps_.end = recorder_.stepCount();
}

}  // namespace playground
