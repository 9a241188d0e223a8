// locals.h: where a function keeps its locals.
//
// Each has a register of its own, which holds its address. The exception is a scalar of the library's whose address
// does not escape: nobody will see it, so the register holds its value.
#pragma once

#include <unordered_map>

#include "lowering/bytecode.h"

namespace playground {

class Locals {
 public:
  explicit Locals(const Routine& routine);

  [[nodiscard]] Register registerOf(const ir::Local* local) const { return slots_.at(local).index; }
  [[nodiscard]] bool isInRegister(const ir::Local* local) const { return slots_.at(local).holdsValue; }
  [[nodiscard]] bool isInRegister(const ir::Node& address) const {
    return address.op == ir::Op::LocalAddress && isInRegister(address.local);
  }
  [[nodiscard]] Register firstFree() const { return firstFree_; }

 private:
  struct Slot {
    Register index;
    bool holdsValue;
  };

  Slot& assign(const ir::Local* local, Register index);
  void analyzeEscapes(const ir::Node& body);

  std::unordered_map<const ir::Local*, Slot> slots_;
  Register firstFree_;
  bool isUsers_;
};

// The value that a scalar's initializer gives it, or null if the initializer needs the scalar's address.
const ir::Node* initialValue(const ir::Node& initializer);

Visibility visibilityOf(const ir::Local& local, bool isInUsersText);

}  // namespace playground
