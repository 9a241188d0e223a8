// bytecode.h: what the machine runs. Each call has a window of 64-bit registers, which starts with its arguments.
//
// An integer in a register is extended by its own sign, and a float is held as a double.
//
// Whatever must happen on the way out of a scope is pushed, when it falls due, on the machine's one cleanup stack,
// tagged with the scope's `level` of nesting in its function. Leave runs what is there for that level and deeper; a
// throw runs it all. A temporary that was never made pushed nothing, so conditional ones need no flags.
#pragma once

#include <cstdint>
#include <deque>
#include <unordered_map>
#include <vector>

#include "lowering/site.h"

namespace playground {

using Register = std::uint32_t;

// `a` and `b` are registers, and a result goes to `a`. Shapes, locals and the like are in the instruction's Site.
enum class Opcode : std::uint8_t {
  // ---- Values
  Constant,  // `number`
  Move,      // b
  Negate,    // b
  Binary,    // b `operation` register c
  Convert,   // b, which is a `from`

  // ---- Addresses, each as the ir::Op of its name
  AliasGlobal,    // a local, at a, becomes the global in slot `number`
  StaticAddress,  // of the global, function or table in slot `number`
  Offset,         // b, `number`
  BaseCast,       // b, `number`
  VirtualBase,    // b
  IsWhole,
  SetTables,
  Index,           // b, register c; an element has `number` bytes
  IndexVariable,   // b, `number` times register c, in a variable-length array. If `flag`, c is checked against it
  Extent,          // b
  CheckIndex,      // register c is below `number`, the length of the array at b
  CheckSubscript,  // element c from the pointer b does not leave a member array
  Difference,      // b, register c
  DynamicCast,     // b
  TypeInfo,        // b
  Adopt,           // a
  Downcast,        // a
  CheckBinding,    // a reference is bound to a. If `flag`, it is a parameter, and a warning is placed at the call

  // ---- Memory
  Load,           // from b
  LoadToCopy,     // a byte from b that goes straight to a Store, and so need not have a value
  Store,          // b to a. It is a step if `flag`
  Count,          // b to a, a reference count
  Zero,           // `number` bytes at a
  Copy,           // `number` bytes from b to a
  BeginLifetime,  // an object is about to be built in the `number` bytes at a

  // ---- Lifetimes, at level c
  Local,           // allocates one; `number` is its Visibility. The lengths of a variable-length array start at b
  Parameter,       // likewise, and stores in it what a held
  Bind,            // the local names a
  PushDestroy,     // the `number` bytes at a are complete, and so due for destruction; only on a throw if `flag`
  PushDestroyAll,  // likewise the whole allocation
  GrowDestroy,     // `number` more bytes of the array at a are complete
  CancelDestroy,   // a is no longer this function's to destroy
  New,             // b elements if `flag`. A throw frees them
  Delete,          // a
  Defer,           // the code after the next instruction, up to its Resume, is a cleanup; only on a throw if `flag`
  Resume,
  Leave,

  // ---- Jumps, to instruction c
  Jump,
  JumpBack,
  JumpUnless,         // a
  JumpIfEqual,        // a and `number`
  JumpIfInitialized,  // the static in slot `number`
  Initialized,        // no jump: that static, at a, now is

  // ---- Calls: the window starts at a, the result goes to register c, and a class is built at b
  Call,          // the routine with index `number`; for a base if `flag`
  CallVirtual,   // entry `number`
  CallIndirect,  // the function pointer in register c
  Entered,       // the parameters are in place
  Return,        // a
  MissingReturn,

  // ---- Exceptions
  NewException,  // at level c
  Throw,         // a
  Rethrow,
  Try,     // at level c. From instruction `number` on there is one Jump for each handler
  Catch,   // at level c; yields the object
  Unwind,  // never in a function: a frame is sent here while an exception passes through it

  // ---- Steps
  BeginStatement,  // if `flag`, it is inside an expression, and is recorded as part of the statement around that
  EndStatement,    // with the value a, unless `scalar` is None. It is a step where there was no other
  BeginTurn,       // a remembers how many steps there have been
  EndTurn,

  // ---- Only in the machine's own driver code
  Exit,        // with the status a
  NextStatic,  // makes the newest static due for destruction, or jumps to c if there is none
  Halt,
};

enum class Visibility : std::uint8_t {
  Shown,
  Quiet,   // the compiler's own, in the user's function: a store to it is no step
  Silent,  // the library's, and unable to own anything: it has no events
};

struct Instruction {
  Opcode opcode = Opcode::Halt;
  ir::Scalar scalar = ir::Scalar::None;
  ir::Scalar from = ir::Scalar::None;
  ir::Operator operation = ir::Operator::Add;
  bool flag = false;
  bool isUser = false;  // its Site has a place in the user's text
  Register a = 0;
  Register b = 0;
  std::uint32_t c = 0;
  SiteId site = kNoSite;
  std::int64_t number = 0;
};

enum class Author : std::uint8_t { User, CompilerForUser, Library };

struct Routine {
  const ir::Function* function = nullptr;
  SiteId entry = kNoSite;
  Author author = Author::Library;
  bool isOfSmartPointer = false;    // a member of a class whose role is to own, or to point weakly
  std::uint32_t argumentCount = 0;  // `this` included. The register after them receives a class result's address
  std::uint32_t registerCount = 0;
  std::vector<Instruction> code{};  // empty until it is first called
};

// A program's routines, lowered as they are needed.
class Bytecode {
 public:
  std::uint32_t indexOf(const ir::Function& function);
  Routine& routine(std::uint32_t index) { return routines_[index]; }
  // Numbers each global, function and table.
  std::uint32_t slotOf(const void* entity);
  SiteId add(const Site& site);
  std::vector<Site>& sites() { return sites_; }

 private:
  std::deque<Routine> routines_;
  std::unordered_map<const ir::Function*, std::uint32_t> indices_;
  std::unordered_map<const void*, std::uint32_t> slots_;
  std::vector<Site> sites_{Site{}};
};

// Fills in the code of a routine whose function has a body.
void lower(Routine& routine, Bytecode& bytecode);

// What an array is finally made of; any other shape itself.
const ir::Shape& innermostElement(const ir::Shape& shape);

}  // namespace playground
