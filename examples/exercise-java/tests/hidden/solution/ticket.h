#pragma once
#include "java_lang.h"
using namespace java::lang;

struct __Ticket_VT;
struct __Ticket;
using Ticket = __rt::Ptr<__Ticket>;

struct __Ticket {
  __Ticket_VT* __vptr;
  String owner;
  int32_t seat;

  static int32_t hashCode(Ticket __this) {
    return __this->seat;
  }
  static String toString(Ticket __this) {
    return __this->owner;
  }
  static void giveTo(Ticket __this, String other) {
    __this->owner = other;
  }
  static Class __class() {
    static Class k = new __Class(__rt::literal("Ticket"),
                                 __Object::__class());
    return k;
  }
};

struct __Ticket_VT {
  Class __isa = __Ticket::__class();
  void (*__delete)(__Ticket*) = __rt::__delete<__Ticket>;
  int32_t (*hashCode)(Ticket) = __Ticket::hashCode;
  bool (*equals)(Object, Object) = __Object::equals;
  Class (*getClass)(Object) = __Object::getClass;
  String (*toString)(Ticket) = __Ticket::toString;
  void (*giveTo)(Ticket, String) = __Ticket::giveTo;
};

inline Ticket new_Ticket(const char* owner, int seat) {
  static __Ticket_VT vtable;
  return new __Ticket{&vtable, __rt::literal(owner),
                      seat};
}
