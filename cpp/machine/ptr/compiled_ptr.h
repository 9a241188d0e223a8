// compiled_ptr.h: runs one member of runtime/ptr.h, as compiled into the engine, and lists what it did.
//
// The program's memory is the only truth about a Ptr. For each operation, real Ptr objects are given stand-ins for the
// program's objects and counters, and the real member runs on those. A stand-in reports what is done to it, and on
// which line, so the header needs no hooks. To delete an object is only noted, since the program's destructor has to
// run on the machine's own stack.
#pragma once

#include <cstdint>
#include <vector>

#include "machine/pointer.h"

namespace playground {

enum class PtrMember : std::uint8_t { Constructor, CopyConstructor, ConvertingConstructor, Destructor, Assignment };

constexpr bool needsConstructedSelf(PtrMember member) {
  return member == PtrMember::Destructor || member == PtrMember::Assignment;
}

struct PtrState {
  Pointer addr = 0;
  Pointer counter = 0;
  std::uint64_t count = 0;
};

struct PtrOperation {
  PtrMember member = PtrMember::Constructor;
  bool hasTable = false;  // T has a __vptr
  PtrState self{};
  PtrState other{};  // the argument; of the constructor from an address, only `addr`
};

struct PtrEffect {
  enum class Kind : std::uint8_t {
    Enter,          // `text` is what TRACE would print
    NewCounter,     // later effects call it kNewCounter
    SetAddr,        // to `target`
    SetCounter,     // to `target`
    Count,          // the counter `target` becomes `count`
    DeleteObject,   // `target`
    DeleteCounter,  // `target`
  };
  static constexpr Pointer kNewCounter = UINT64_MAX;

  Kind kind = Kind::Enter;
  Pointer target = 0;
  std::uint64_t count = 0;
  const char* text = nullptr;
  std::uint32_t line = 0;
};

// Replaces the contents of `effects`.
void runCompiledPtr(const PtrOperation& operation, std::vector<PtrEffect>& effects);

}  // namespace playground
