// java_lang.h: what a Java program, translated to C++, finds at run time.
//
// Translated code uses neither inheritance nor virtual functions. A Java class C becomes three things: a data layout
// __C, whose first field points to a vtable; the vtable's type __C_VT, a struct of function pointers that starts with
// its superclass's slots; and C itself, a Ptr to the layout. Each method is a static function whose first parameter
// is the receiver, and is called as `c->__vptr->method(c)`.
//
// Counting references stands in for the garbage collector: when a count reaches zero, Ptr calls the vtable's __delete.
// It may be a student's own Ptr, so nothing is asked of it but `->` and its constructors.
#pragma once

#include <cstdint>
#include <cstdio>
#include <iostream>
#include <string>
#include <type_traits>
#include <utility>

#include "ptr.h"

namespace java::lang {

struct __Object;
struct __Object_VT;
struct __String;
struct __String_VT;
struct __Class;
struct __Class_VT;

using Object = __rt::Ptr<__Object>;
using String = __rt::Ptr<__String>;
using Class = __rt::Ptr<__Class>;

// ---- Exceptions, thrown by value

class Throwable {};
class Exception : public Throwable {};
class RuntimeException : public Exception {};
class NullPointerException : public RuntimeException {};
class ClassCastException : public RuntimeException {};
class NegativeArraySizeException : public RuntimeException {};
class ArrayStoreException : public RuntimeException {};
class IndexOutOfBoundsException : public RuntimeException {};
class ArrayIndexOutOfBoundsException : public IndexOutOfBoundsException {};

// ---- Data layouts

struct __Object {
  __Object_VT* __vptr;

  __Object();

  static int32_t hashCode(Object __this);
  static bool equals(Object __this, Object other);
  static Class getClass(Object __this);
  static String toString(Object __this);

  static Class __class();
  static __Object_VT __vtable;
};

struct __String {
  __String_VT* __vptr;
  std::string data;

  __String(std::string data);

  static int32_t hashCode(String __this);
  static bool equals(String __this, Object other);
  static String toString(String __this);
  static int32_t length(String __this);
  static char charAt(String __this, int32_t index);

  static Class __class();
  static __String_VT __vtable;
};

struct __Class {
  __Class_VT* __vptr;
  String name;
  Class parent;
  Class component;  // of an array; otherwise null
  bool primitive;

  __Class(String name, Class parent, Class component = (__Class*)nullptr, bool primitive = false);

  static String toString(Class __this);
  static String getName(Class __this);
  static Class getSuperclass(Class __this);
  static bool isInstance(Class __this, Object object);
  static bool isArray(Class __this);
  static bool isPrimitive(Class __this);
  static Class getComponentType(Class __this);

  static Class __class();
  static __Class_VT __vtable;
};

}  // namespace java::lang

namespace __rt {

// Through raw() if there is one, since `->` may object to null.
template <typename Pointer>
auto __addressOf(const Pointer& pointer, int) -> decltype(pointer.raw()) {
  return pointer.raw();
}
template <typename Pointer>
auto __addressOf(const Pointer& pointer, long) {
  return pointer.operator->();
}
template <typename Pointer>
auto __raw(const Pointer& pointer) {
  return __addressOf(pointer, 0);
}

// What goes in a __delete slot. It takes a raw address: a Ptr parameter would take the count from 0 to 1 and back, and
// so ask for the deletion again.
template <typename T>
void __delete(T* addr) {
  delete addr;
}

}  // namespace __rt

namespace java::lang {

// ---- Vtables. An inherited method is cast to the subclass's signature, which is safe since the layouts start alike.

struct __Object_VT {
  Class __isa = __Object::__class();
  void (*__delete)(__Object*) = &__rt::__delete<__Object>;
  int32_t (*hashCode)(Object) = &__Object::hashCode;
  bool (*equals)(Object, Object) = &__Object::equals;
  Class (*getClass)(Object) = &__Object::getClass;
  String (*toString)(Object) = &__Object::toString;
};

struct __String_VT {
  Class __isa = __String::__class();
  void (*__delete)(__String*) = &__rt::__delete<__String>;
  int32_t (*hashCode)(String) = &__String::hashCode;
  bool (*equals)(String, Object) = &__String::equals;
  Class (*getClass)(String) = (Class(*)(String)) & __Object::getClass;
  String (*toString)(String) = &__String::toString;
  int32_t (*length)(String) = &__String::length;
  char (*charAt)(String, int32_t) = &__String::charAt;
};

struct __Class_VT {
  Class __isa = __Class::__class();
  void (*__delete)(__Class*) = &__rt::__delete<__Class>;
  int32_t (*hashCode)(Class) = (int32_t(*)(Class)) & __Object::hashCode;
  bool (*equals)(Class, Object) = (bool (*)(Class, Object)) & __Object::equals;
  Class (*getClass)(Class) = (Class(*)(Class)) & __Object::getClass;
  String (*toString)(Class) = &__Class::toString;
  String (*getName)(Class) = &__Class::getName;
  Class (*getSuperclass)(Class) = &__Class::getSuperclass;
  bool (*isInstance)(Class, Object) = &__Class::isInstance;
  bool (*isArray)(Class) = &__Class::isArray;
  bool (*isPrimitive)(Class) = &__Class::isPrimitive;
  Class (*getComponentType)(Class) = &__Class::getComponentType;
};

inline __Object_VT __Object::__vtable;
inline __String_VT __String::__vtable;
inline __Class_VT __Class::__vtable;

}  // namespace java::lang

namespace __rt {

// ---- What the translator calls

inline java::lang::Object null() { return (java::lang::__Object*)nullptr; }

inline java::lang::String literal(const char* text) { return new java::lang::__String(text); }

template <typename T>
void checkNotNull(const Ptr<T>& object) {
  if (!__raw(object)) throw java::lang::NullPointerException();
}

// Java's `(Target) object`, where Target is a Ptr type.
template <typename Target, typename T>
Target java_cast(const Ptr<T>& object) {
  using Layout = std::remove_pointer_t<decltype(__raw(std::declval<Target>()))>;
  if (__raw(object) && !java::lang::__Class::isInstance(Layout::__class(), object)) {
    throw java::lang::ClassCastException();
  }
  return Target(object);
}

// ---- Arrays

template <typename T>
struct Array_VT;

template <typename T>
struct Array {
  Array_VT<T>* __vptr;
  const int32_t length;
  T* __data;  // a block of its own, since the layout has one size whatever the length

  Array(int32_t length) : __vptr(&__vtable), length(length), __data(nullptr) {
    if (length < 0) throw java::lang::NegativeArraySizeException();
    __data = new T[length]();
  }
  Array(const Array&) = delete;
  Array& operator=(const Array&) = delete;
  ~Array() { delete[] __data; }

  T& operator[](int32_t index) const {
    if (index < 0 || index >= length) throw java::lang::ArrayIndexOutOfBoundsException();
    return __data[index];
  }

  // The destructor frees __data first; then the layout goes.
  static void __delete(Array* addr) { delete addr; }

  static java::lang::Class __class();
  static Array_VT<T> __vtable;
};

template <typename T>
struct Array_VT {
  using Reference = Ptr<Array<T>>;
  using Object = java::lang::Object;
  using Class = java::lang::Class;
  using String = java::lang::String;

  Class __isa = Array<T>::__class();
  void (*__delete)(Array<T>*) = &Array<T>::__delete;
  int32_t (*hashCode)(Reference) = (int32_t(*)(Reference)) & java::lang::__Object::hashCode;
  bool (*equals)(Reference, Object) = (bool (*)(Reference, Object)) & java::lang::__Object::equals;
  Class (*getClass)(Reference) = (Class(*)(Reference)) & java::lang::__Object::getClass;
  String (*toString)(Reference) = (String(*)(Reference)) & java::lang::__Object::toString;
};

template <typename T>
Array_VT<T> Array<T>::__vtable;

// Java's check before `array[i] = object`: an array seen as Object[] may really be a String[].
template <typename T, typename U>
void checkStore(const Ptr<Array<T>>& array, const Ptr<U>& object) {
  if (__raw(object) && !java::lang::__Class::isInstance(array->__vptr->__isa->component, object)) {
    throw java::lang::ArrayStoreException();
  }
}

// The class of an array of `component`. Java names it by a code for the element type: "[I", "[Ljava.lang.String;".
inline java::lang::Class __arrayOf(const java::lang::Class& component, const std::string& code) {
  return new java::lang::__Class(new java::lang::__String("[" + code), java::lang::__Object::__class(), component);
}

inline java::lang::Class __arrayOfPrimitive(const char* name, const char* code) {
  return __arrayOf(new java::lang::__Class(literal(name), null(), null(), true), code);
}

// Overloads that choose by the element type. One that Java lacks counts as Object.
inline java::lang::Class __arrayClass(bool*) { return __arrayOfPrimitive("boolean", "Z"); }
inline java::lang::Class __arrayClass(char*) { return __arrayOfPrimitive("char", "C"); }
inline java::lang::Class __arrayClass(int8_t*) { return __arrayOfPrimitive("byte", "B"); }
inline java::lang::Class __arrayClass(int16_t*) { return __arrayOfPrimitive("short", "S"); }
inline java::lang::Class __arrayClass(int32_t*) { return __arrayOfPrimitive("int", "I"); }
inline java::lang::Class __arrayClass(int64_t*) { return __arrayOfPrimitive("long", "J"); }
inline java::lang::Class __arrayClass(float*) { return __arrayOfPrimitive("float", "F"); }
inline java::lang::Class __arrayClass(double*) { return __arrayOfPrimitive("double", "D"); }
inline java::lang::Class __arrayClass(void*) {
  return __arrayOf(java::lang::__Object::__class(), "Ljava.lang.Object;");
}

template <typename Layout>
auto __arrayClass(Ptr<Layout>*) -> decltype(Layout::__class()) {
  const java::lang::Class component = Layout::__class();
  const std::string& name = component->name->data;
  return __arrayOf(component, __raw(component->component) ? name : "L" + name + ";");
}

template <typename T>
java::lang::Class Array<T>::__class() {
  static java::lang::Class k = __arrayClass(static_cast<T*>(nullptr));
  return k;
}

}  // namespace __rt

namespace java::lang {

// ---- java.lang.Object

inline __Object::__Object() : __vptr(&__vtable) {}

inline int32_t __Object::hashCode(Object __this) { return (int32_t)(intptr_t)__rt::__raw(__this); }

inline bool __Object::equals(Object __this, Object other) { return __rt::__raw(__this) == __rt::__raw(other); }

inline Class __Object::getClass(Object __this) { return __this->__vptr->__isa; }

inline String __Object::toString(Object __this) {
  char hash[16];
  std::snprintf(hash, sizeof hash, "@%x", (uint32_t)__this->__vptr->hashCode(__this));
  return new __String(__this->__vptr->__isa->name->data + hash);
}

inline Class __Object::__class() {
  static Class k = new __Class(__rt::literal("java.lang.Object"), __rt::null());
  return k;
}

// ---- java.lang.String

inline __String::__String(std::string data) : __vptr(&__vtable), data(std::move(data)) {}

inline int32_t __String::hashCode(String __this) {
  uint32_t hash = 0;
  for (char c : __this->data) hash = 31 * hash + (unsigned char)c;
  return (int32_t)hash;
}

inline bool __String::equals(String __this, Object other) {
  return __Class::isInstance(__class(), other) && __this->data == String(other)->data;
}

inline String __String::toString(String __this) { return __this; }

inline int32_t __String::length(String __this) { return (int32_t)__this->data.size(); }

inline char __String::charAt(String __this, int32_t index) {
  if (index < 0 || index >= (int32_t)__this->data.size()) throw IndexOutOfBoundsException();
  return __this->data[index];
}

inline Class __String::__class() {
  static Class k = new __Class(__rt::literal("java.lang.String"), __Object::__class());
  return k;
}

inline std::ostream& operator<<(std::ostream& out, const String& text) {
  return __rt::__raw(text) ? out << text->data : out << "null";
}

// ---- java.lang.Class

inline __Class::__Class(String name, Class parent, Class component, bool primitive)
    : __vptr(&__vtable), name(name), parent(parent), component(component), primitive(primitive) {}

inline String __Class::toString(Class __this) {
  return new __String((__this->primitive ? "" : "class ") + __this->name->data);
}

inline String __Class::getName(Class __this) { return __this->name; }

inline Class __Class::getSuperclass(Class __this) { return __this->parent; }

// As in Java, an array of a subclass counts as an array of its superclass.
inline bool __isSubclass(const __Class* candidate, const __Class* ancestor) {
  if (ancestor == nullptr) return false;
  for (const __Class* k = candidate; k != nullptr; k = __rt::__raw(k->parent)) {
    if (k == ancestor) return true;
  }
  const __Class* element = __rt::__raw(candidate->component);
  return element != nullptr && __isSubclass(element, __rt::__raw(ancestor->component));
}

inline bool __Class::isInstance(Class __this, Object object) {
  return __rt::__raw(object) && __isSubclass(__rt::__raw(object->__vptr->__isa), __rt::__raw(__this));
}

inline bool __Class::isArray(Class __this) { return __rt::__raw(__this->component) != nullptr; }

inline bool __Class::isPrimitive(Class __this) { return __this->primitive; }

inline Class __Class::getComponentType(Class __this) { return __this->component; }

inline Class __Class::__class() {
  static Class k = new __Class(__rt::literal("java.lang.Class"), __Object::__class());
  return k;
}

}  // namespace java::lang
