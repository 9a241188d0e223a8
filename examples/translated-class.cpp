// A Java class, translated
#include "java_lang.h"
using namespace java::lang;

// class Pet { String name; toString() gives name }
struct __Pet;
struct __Pet_VT;
using Pet = __rt::Ptr<__Pet>;

struct __Pet {
  __Pet_VT* __vptr = &__vtable;
  String name;

  static String toString(Pet __this) {
    return __this->name;
  }
  static Class __class() {
    static Class k = new __Class(__rt::literal("Pet"),
                                 __Object::__class());
    return k;
  }
  static __Pet_VT __vtable;
};

struct __Pet_VT {
  Class __isa = __Pet::__class();
  void (*__delete)(__Pet*) = __rt::__delete<__Pet>;
  int32_t (*hashCode)(Object) = __Object::hashCode;
  bool (*equals)(Object, Object) = __Object::equals;
  Class (*getClass)(Object) = __Object::getClass;
  String (*toString)(Pet) = __Pet::toString;
};
__Pet_VT __Pet::__vtable;

int main() {
  Pet pet = new __Pet;
  pet->name = __rt::literal("Rex");
  Object object = pet;
  pet = nullptr;
  std::cout << object->__vptr->toString(object) << "\n";
}

/* Lesson
Watch: `object` is only an `Object`, yet both `toString` and the deletion
  arrive at `Pet`'s own functions.
About: A Java class becomes a data layout, a vtable and a `Ptr` to the layout.
  The vtable begins with the slots of `Object`, in their order. `Pet`
  inherits three methods and overrides one. `__delete` is never inherited:
  each class fills that slot for its own layout.
Try: Inherit it anyway: fill the slot with
  `(void (*)(__Pet*))&__rt::__delete<__Object>`. What becomes of the name?
Expect: ok
*/
