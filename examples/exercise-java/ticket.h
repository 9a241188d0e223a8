#pragma once
#include "java_lang.h"
using namespace java::lang;

// class Ticket {
//   String owner;
//   int seat;
//   public int hashCode() { return seat; }
//   public String toString() { return owner; }
//   void giveTo(String other) { owner = other; }
// }
struct __Ticket_VT;
struct __Ticket {
  __Ticket_VT* __vptr;
  String owner;
  int32_t seat;
};
using Ticket = __rt::Ptr<__Ticket>;

// 1. Delete a ticket as a ticket.
// 2. Give it a class of its own, named "Ticket".
// 3. Override two methods, and add the third.
struct __Ticket_VT {
  Class __isa = __Object::__class();
  void (*__delete)(__Ticket*) = (void (*)(__Ticket*))
      __rt::__delete<__Object>;
  int32_t (*hashCode)(Object) = __Object::hashCode;
  bool (*equals)(Object, Object) = __Object::equals;
  Class (*getClass)(Object) = __Object::getClass;
  String (*toString)(Object) = __Object::toString;
};

inline Ticket new_Ticket(const char* owner, int seat) {
  static __Ticket_VT vtable;
  return new __Ticket{&vtable, __rt::literal(owner),
                      seat};
}
