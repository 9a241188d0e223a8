// fault.h: what went wrong in a run, as facts. Later layers put them into words.
#pragma once

#include <cstdint>
#include <string>

#include "lowering/site.h"
#include "machine/pointer.h"

namespace playground {

// Each comment gives the kind that the report shows, then the fields in use.
enum class FaultKind : std::uint8_t {
  // ---- An `access` of `size` bytes at `address`
  NullDereference,    // null-dereference
  UseAfterFree,       // use-after-free
  UseAfterDestroy,    // use-after-free, or dangling off the heap: the storage is there, but the object has ended
  Dangling,           // dangling: a dead local, temporary or exception
  OutOfBounds,        // out-of-bounds: outside its allocation
  SpareCapacity,      // out-of-bounds: in a container's storage, but past its elements
  RemovedElement,     // use-after-free: where a container had an element
  UninitializedRead,  // uninitialized-read
  WrongTypeAccess,    // wrong-type-access: a pointer read as a number or the reverse, or not an object at all
  WriteToConstant,    // write-to-constant: a string literal, or a const global or static

  IndexOutOfBounds,   // out-of-bounds: index `number` of the array at `address`, which has `size` elements of `shape`
  UnrelatedPointers,  // unrelated-pointers: `address` minus `other`, in different allocations
  // overlapping-copy: the function named `text` copies from `other` to `address`. A warning if `memcpy` is given one
  // address twice
  OverlappingCopy,

  // ---- Deallocating `address`. `access` says how; `shape` is the static type of a `delete`
  DoubleDelete,      // double-delete
  InvalidDelete,     // invalid-delete: not the heap, or not the start of a block
  MismatchedDelete,  // mismatched-delete: `access` does not suit the allocation's kind
  WrongTypeDelete,   // wrong-type-delete: the allocation's shape is another. A warning if the sizes agree

  DivisionByZero,     // division-by-zero
  DivisionOverflow,   // arithmetic-overflow: the least integer divided by -1
  BadAllocationSize,  // bad-allocation-size: `number` elements of `shape`, which is negative
  FullStack,          // stack-overflow: a local `shape` does not fit beside the `number` bytes in use
  UncaughtException,  // uncaught-exception: a `shape` at `address`. With `function`, it may not leave that one
  NothingToRethrow,   // uncaught-exception: `throw;` outside a handler
  PureVirtualCall,    // pure-virtual-call: `function`, on the `shape` at `address`
  WrongTypeCall,      // wrong-type-call: `function`, through a pointer or table with other parameters or result
  MissingReturn,      // missing-return: `function`
  BadFormat,          // bad-format: `text` is the conversion, such as "%d"; `number` is the ir::Scalar that was
                      // given for it, None if there was none. A warning if only its size is wrong
  Library,            // the library's own: kind `name`, message `text`, perhaps a `remedy`. It may be a warning
  Unsupported,        // unsupported: `text` completes "The playground does not support ..."
  Waiting,            // no fault, and no diagnostic: a read needs input that may yet be typed

  // ---- Limits; `number` is the limit
  StackOverflow,  // stack-overflow: a call of `function` is nested too deep
  StepLimit,
  WorkLimit,       // in operations of the library's
  RecordingLimit,  // in bytes
  MemoryLimit,
  OutputLimit,

  // ---- Only ever warnings
  SignedOverflow,      // signed-overflow: the result wrapped around
  ConversionOverflow,  // conversion-overflow: the double whose bits are `number` does not fit the integer type
  NullReference,       // null-reference: a reference is bound to `address`, which is null or a field of null
  ClassAsBytes,        // class-as-bytes: the function named `text` makes an `access` to all of the `shape` at `address`
  BadShift,            // bad-shift: by `number` bits, which is negative or too many
  CallOnNoObject,      // call-on-no-object: the member `function` is called on `address`, which is null or has ended
  BadDowncast,         // bad-downcast: the `shape` at `address` is cast to the class named `text`
  LeavesMemberArray,   // out-of-bounds: an access runs off the array `shape` at `address`, but stays in its object
  // invalid-iterator: a vector's iterator at `address` is used after the edit at `causeSite` and `causeStep`
  IteratorAfterErasure,
  IteratorAfterInsertion,
};

// Advance is an iterator's step from an element to the next.
enum class Access : std::uint8_t { Read, Write, Advance, Call, Delete, DeleteArray, Free, OperatorDelete };

struct Fault {
  FaultKind kind = FaultKind::Library;
  Access access = Access::Read;
  Pointer address = 0;
  Pointer other = 0;
  std::uint32_t size = 0;
  std::int64_t number = 0;
  const ir::Shape* shape = nullptr;
  const ir::Function* function = nullptr;
  std::string name{};  // the kind that the report shows, as above; "limit" for a limit
  std::string text{};
  std::string remedy{};
  SiteId causeSite = kNoSite;
  std::uint32_t causeStep = 0;

  // As in an Event.
  SiteId site = kNoSite;
  SiteId origin = kNoSite;
  std::uint32_t headerLine = 0;
  std::uint32_t step = 0;  // how many steps came before it

  // Calls that nest too deep are reported as a fault too, since they nearly always are one.
  [[nodiscard]] bool isLimit() const { return isOnlyLimit() || kind == FaultKind::StackOverflow; }
  [[nodiscard]] bool isOnlyLimit() const {
    return kind == FaultKind::StepLimit || kind == FaultKind::WorkLimit || kind == FaultKind::RecordingLimit ||
           kind == FaultKind::MemoryLimit || kind == FaultKind::OutputLimit;
  }
  // An access through null, or to an object that has ended.
  [[nodiscard]] bool isAccessToNoObject() const {
    return kind == FaultKind::NullDereference || kind == FaultKind::UseAfterFree ||
           kind == FaultKind::UseAfterDestroy || kind == FaultKind::Dangling;
  }
};

}  // namespace playground
