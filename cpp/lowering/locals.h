// locals.h: where a function keeps its locals.
//
// Each has a register of its own, which holds its address. The exception is a scalar of the library's whose address
// nothing keeps: nobody will see it, so the register holds its value.
#pragma once

#include <unordered_map>

#include "lowering/bytecode.h"

namespace playground {

class Locals {
 public:
  explicit Locals(const Routine& routine);

  [[nodiscard]] Register homeOf(const ir::Local* local) const { return homes_.at(local).home; }
  [[nodiscard]] bool isInRegister(const ir::Local* local) const { return homes_.at(local).holdsValue; }
  [[nodiscard]] bool isInRegister(const ir::Node& address) const {
    return address.op == ir::Op::LocalAddress && isInRegister(address.local);
  }
  [[nodiscard]] Register firstFree() const { return firstFree_; }

 private:
  struct Home {
    Register home;
    bool holdsValue;
  };

  Home& place(const ir::Local* local, Register home);
  void survey(const ir::Node& body);

  std::unordered_map<const ir::Local*, Home> homes_;
  Register firstFree_;
  bool isUsers_;
};

// The value that a scalar's initializer gives it, or null if the initializer needs the scalar's address.
const ir::Node* initialValue(const ir::Node& initializer);

Visibility visibilityOf(const ir::Local& local, bool isInUsersText);

}  // namespace playground
