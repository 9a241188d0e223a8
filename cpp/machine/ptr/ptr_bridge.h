// ptr_bridge.h: does to the program's memory what the compiled ptr.h did to its stand-ins.
#pragma once

#include <vector>

#include "machine/memory/memory.h"
#include "machine/ptr/compiled_ptr.h"

namespace playground {

// A member of Ptr, as the program calls it.
struct PtrCall {
  PtrMember member = PtrMember::Constructor;
  Pointer self = 0;
  bool isTraced = false;
  bool hasTable = false;
  Pointer other = 0;    // the Ptr that is copied or assigned
  Pointer address = 0;  // a constructor's argument, or the other's address once converted
};

class PtrBridge {
 public:
  PtrBridge(Memory& memory, Recorder& recorder, Bytecode& bytecode);

  // Stops at the deletion of an object and returns that, or else null. `depth` is that of the member's frame.
  Pointer begin(const PtrCall& call, std::size_t depth);
  // Does the rest, once the program has deleted the object.
  void resume(std::size_t depth);

 private:
  struct PendingEffect {
    std::size_t depth;
    PtrEffect effect;
  };

  PtrState stateOf(Pointer ptr);
  void apply(const PtrEffect& effect, const PtrCall& call);

  Memory& memory_;
  Recorder& recorder_;
  SiteId fieldSite_;
  SiteId countSite_;
  Pointer newCounter_ = 0;
  std::vector<PtrEffect> effects_;
  std::vector<PendingEffect> pending_;
};

}  // namespace playground
