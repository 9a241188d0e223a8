// shape.h: what the running program needs to know of a type: its name, its bytes and how it ends.
//
// There is one Shape for each type, ignoring an outermost `const`, so shapes compare by address.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "program/scalar.h"
#include "source/span.h"

namespace playground::ir {

struct Function;
struct Shape;
struct VirtualTable;

enum class ShapeKind : std::uint8_t { Void, Number, Character, Enum, Pointer, Reference, Function, Array, Class };
enum class FieldKind : std::uint8_t { Member, Base, VirtualTable };

struct Field {
  FieldKind kind = FieldKind::Member;
  Name name;  // a base's is empty; a lambda's fields are its captures
  const Shape* shape = nullptr;
  std::uint32_t offset = 0;
  Span span{};
  Name role{};
  bool isPublic = true;
  // A virtual base, direct or not. It lies at `offset` only in a whole object of this class: where the class is itself
  // a base, the whole object's own fields place it.
  bool isVirtual = false;
};

struct Enumerator {
  Name name;
  std::int64_t value;
};

struct Shape {
  ShapeKind kind = ShapeKind::Void;
  std::string name;  // as a student would say it, without namespaces: "Ptr<Node>", "const char*", "string"
  Scalar scalar = Scalar::None;
  std::uint32_t size = 0;         // 0 for a class that is never defined
  std::uint32_t baseSize = 0;     // of a class: the same, without any virtual bases
  const Shape* target = nullptr;  // of a pointer or reference; an array's element
  std::uint32_t length = 0;       // of an array
  std::vector<Field> fields{};    // any table pointer, then virtual bases, direct bases and members, as they are built
  std::vector<const VirtualTable*> tables{};  // for a whole object, with those that its bases use while they are built
  std::vector<Enumerator> enumerators{};
  Span span{};  // where a class is named in its definition; not the user's for a library class
  Name role{};
  Name identifier{};    // a class's own name as declared, without template arguments: "Ptr", "string_view"
  Name templateName{};  // the same for all instances of one class template
  // A class's destructor, members and bases included. Null if it would do nothing, or if nothing destroys one.
  const Function* destructor = nullptr;
  // An array with a length, its own or its rows', that only the run knows. It has no size; each variable of it gets an
  // allocation whose shape has the real lengths.
  bool isVariable = false;
  bool isLambda = false;
  bool isTargetConst = false;  // of a pointer or reference
  bool isPlainChar = false;    // neither `signed` nor `unsigned`, so a row of them is text
  bool isRvalueReference = false;
  bool hasConstructorTemplate = false;
  std::vector<Name> memberFunctions{};  // the names of those that a class declares itself, such as "operator->"
};

}  // namespace playground::ir
