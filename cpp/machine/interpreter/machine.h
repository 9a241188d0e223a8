// machine.h: runs bytecode.
//
// The program's calls are frames on the machine's own stack, never the host's. So whatever needs a destructor run only
// pushes its frame, and arranges to be executed again when that returns: Leave and Unwind do one cleanup at a time.
#pragma once

#include <unordered_map>
#include <vector>

#include "lowering/bytecode.h"
#include "machine/interpreter/cleanup_stack.h"
#include "machine/intrinsics/intrinsics.h"
#include "machine/memory/memory.h"

namespace playground {

class Machine {
 public:
  Machine(const ir::Program& program, const Project& project, std::uint32_t maxSteps);
  Recording run();

 private:
  struct Frame {
    const Routine* routine = nullptr;
    const Instruction* next = nullptr;
    const ir::VirtualEntry* covariant = nullptr;  // through which it was called, if that adjusts its result
    std::uint32_t base = 0;                       // of its registers
    std::uint32_t result = 0;                     // the index of the register that receives it
    std::uint32_t cleanupBase = 0;
    SiteId callSite = kNoSite;
    SiteId site = kNoSite;  // for its instructions that have no place in the user's text
    std::uint32_t headerLine = 0;
    std::uint32_t stepsBeforeStatement = 0;
    EventPosition call = 0;
    EventPosition afterCall = 0;  // if the log still ends here at the return, the call is left out
    bool isRecorded = false;
    bool isForBase = false;  // see ir::Op::Call
  };

  // An exception that has been thrown and not yet caught.
  struct ActiveException {
    Pointer exception = 0;
    std::uint32_t tryIndex = 0;  // in the cleanup stack
    std::uint32_t handler = 0;
    std::int32_t offset = 0;  // see matchHandler
    std::size_t depth = 0;    // of the frame that is being unwound
  };

  struct StaticSlot {
    Pointer address = 0;
    bool isInitialized = false;
  };

  Frame& frame() { return frames_.back(); }
  Value* registers() { return registers_.data() + frame().base; }
  // Lowering adds sites, so the reference lasts only until the next call.
  const Site& siteOf(SiteId id) { return bytecode_.sites()[id]; }
  [[gnu::always_inline]] void push(const Cleanup& cleanup) { cleanups_.push(frame().cleanupBase, cleanup); }

  // machine.cpp
  void loop();
  void endStatement(const Instruction& instruction, Value value);
  [[noreturn]] void failIndex(Pointer array, Value index, std::uint32_t length, const ir::Shape& element);
  void warnOfNullReference(const Instruction& instruction, Pointer referent);
  Value difference(const Instruction& instruction, Pointer left, Pointer right);

  // calls.cpp
  void call(const Instruction& instruction, Routine& callee, Dispatch dispatch);
  void callVirtual(const Instruction& instruction);
  void callIndirect(const Instruction& instruction);
  void callIntrinsic(const Instruction& instruction, const ir::Function& function);
  void callDestructor(const ir::Function& destructor, Pointer object, Dispatch dispatch);
  void prepare(Routine& routine, std::uint32_t base);
  void enter(const Routine& callee, std::uint32_t base, std::uint32_t result, Dispatch dispatch);
  [[noreturn]] void failCallDepth(const ir::Function& callee, std::uint32_t limit);
  [[noreturn]] void failUndefined(const ir::Function& callee);
  void entered();
  void bind(Pointer address);
  void leaveFrame(EventKind how, Value value);
  void recordLeaving(EventKind how, Value value);
  void stepOutOfLibrary(const ir::Function& function, EventPosition event);
  Routine& routineOf(const ir::Function& function) { return bytecode_.routine(bytecode_.indexOf(function)); }

  // lifetimes.cpp
  Pointer allocateLocal(const Instruction& instruction);
  void pushDestroy(const Instruction& instruction, Pointer address, std::uint32_t size);
  Pointer allocateNew(const Instruction& instruction, Value count);
  void beginDelete(const Instruction& instruction, Pointer address);
  void leave(const Instruction& instruction);
  bool runCleanup(const Cleanup& cleanup, const Instruction& resumeAt);
  bool destroyLast(Cleanup objects, const Instruction& resumeAt);

  // polymorphism.cpp
  const ir::VirtualTable& tableOf(Pointer object, Access access);
  Pointer dynamicCast(Pointer object, const ir::Shape* target);
  void checkDowncast(Pointer object, const ir::Shape& target);
  Pointer typeInfoOf(Pointer object);
  Pointer virtualBase(Pointer object, const ir::Shape& base);
  const Frame& frameOfWholeObject();
  void setTables();

  // variable_arrays.cpp
  const ir::Shape* withLengths(const ir::Shape* written, const Value* lengths);
  const ir::Shape& shapeWithin(Pointer array, const ir::Shape& written, int outer = 0);
  Pointer indexVariable(const Instruction& instruction, Pointer array, Value index);

  // statics.cpp
  StaticSlot& slot(std::int64_t index);
  Pointer staticAddress(std::int64_t index, SiteId origin);
  bool beginInitializing(std::int64_t index);
  void markInitialized(const Instruction& instruction, Pointer address);
  Pointer addressOnDemand(const void* entity, const Site& site);
  void startDriver(std::uint32_t instruction, Value value);
  void beginExit(Value status);
  bool nextStatic();

  // exceptions.cpp
  void throwException(Pointer exception, bool isAgain);
  ActiveException findHandler(Pointer exception);
  void unwind(const Instruction& instruction);
  Pointer beginCatch(const Instruction& instruction);
  void endCatch(const Cleanup& cleanup);

  Bytecode bytecode_;
  Recorder recorder_;
  Memory memory_;
  PtrBridge ptrs_;
  VectorEdits vectorEdits_{recorder_};
  Files files_;
  Value idleTime_ = 0;
  Routine driver_;  // calls the program, then destroys its statics
  std::vector<Frame> frames_;
  std::vector<Value> registers_;
  CleanupStack cleanups_;
  std::uint32_t userDepth_ = 0;  // how many frames are not the library's
  std::unordered_map<const ir::Function*, Intrinsic> intrinsics_;
  // The latest steps that an output statement could take in, as indices in Recording::steps.
  struct {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
  } outputSteps_;

  std::vector<StaticSlot> slots_;
  std::vector<Cleanup> statics_;  // due for destruction at exit
  bool isExiting_ = false;

  std::vector<ActiveException> unwinding_;
  std::vector<Pointer> caught_;
  std::unordered_map<Pointer, std::uint32_t> exceptionUses_;  // how many throws and handlers still need each
};

// The instructions of Machine::driver_ at which a run starts, and at which it goes on after exit().
constexpr std::uint32_t kStartInstruction = 0;
constexpr std::uint32_t kExitInstruction = 1;

}  // namespace playground
