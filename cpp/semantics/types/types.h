// types.h: C++ types. Each exists once, so types compare by address.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "program/shape.h"
#include "source/arena.h"
#include "syntax/ast.h"

namespace playground::semantics {

struct Class;
struct Enum;
struct Symbol;

// clang-format off
enum class TypeKind : std::uint8_t {
  Void, Integer, Floating, NullPointer, Enum, Pointer, LvalueReference, RvalueReference, Array, Function, Class
};
// clang-format on

constexpr std::size_t kBuiltinCount = static_cast<std::size_t>(ast::Builtin::Double) + 1;
constexpr std::int64_t kUnknownLength = -1;
constexpr std::int64_t kVariableLength = -2;
constexpr std::int64_t kPointerSize = 8;

struct Type {
  TypeKind kind = TypeKind::Void;
  bool isConst = false;  // an array is const when its elements are
  bool isVariadic = false;
  ast::Builtin builtin = ast::Builtin::Void;
  int depth = 0;
  const Type* plain = nullptr;   // this type without const
  const Type* target = nullptr;  // of a pointer or reference; an array's element; a function's result
  std::int64_t length = 0;
  std::vector<const Type*> parameters{};
  Class* record = nullptr;
  Enum* enumeration = nullptr;

  mutable const Type* asConst = nullptr;
  mutable std::array<const Type*, 3> indirections{};  // the pointer and the two references to this type
  mutable ir::Shape* shape = nullptr;
  mutable Symbol* symbol = nullptr;

  [[nodiscard]] bool isVoid() const { return kind == TypeKind::Void; }
  [[nodiscard]] bool isBool() const { return builtin == ast::Builtin::Bool; }
  [[nodiscard]] bool isInteger() const { return kind == TypeKind::Integer; }
  [[nodiscard]] bool isFloating() const { return kind == TypeKind::Floating; }
  [[nodiscard]] bool isNullPointer() const { return kind == TypeKind::NullPointer; }
  [[nodiscard]] bool isEnum() const { return kind == TypeKind::Enum; }
  [[nodiscard]] bool isPointer() const { return kind == TypeKind::Pointer; }
  [[nodiscard]] bool isLvalueReference() const { return kind == TypeKind::LvalueReference; }
  [[nodiscard]] bool isRvalueReference() const { return kind == TypeKind::RvalueReference; }
  [[nodiscard]] bool isReference() const { return isLvalueReference() || isRvalueReference(); }
  [[nodiscard]] bool isArray() const { return kind == TypeKind::Array; }
  [[nodiscard]] bool isFunction() const { return kind == TypeKind::Function; }
  [[nodiscard]] bool isClass() const { return kind == TypeKind::Class; }
  [[nodiscard]] bool isArithmetic() const { return isInteger() || isFloating(); }
  [[nodiscard]] bool isScalar() const { return isArithmetic() || isEnum() || isPointer() || isNullPointer(); }
  [[nodiscard]] bool isCharacter() const { return ast::isCharacter(builtin); }
  // An array whose size only the run knows.
  [[nodiscard]] bool isVariableArray() const {
    return isArray() && (length == kVariableLength || target->isVariableArray());
  }
  // Unscoped enums count as these two, since they turn into numbers unasked.
  [[nodiscard]] bool actsAsInteger() const;
  [[nodiscard]] bool actsAsNumber() const { return actsAsInteger() || isFloating(); }

  [[nodiscard]] const Type* withoutReference() const { return isReference() ? target : this; }
  [[nodiscard]] const Type* innermostElement() const;
};

class Types {
 public:
  explicit Types(Arena& arena);

  [[nodiscard]] const Type* of(ast::Builtin builtin) const { return builtins_[static_cast<std::size_t>(builtin)]; }
  [[nodiscard]] const Type* nothing() const { return of(ast::Builtin::Void); }
  [[nodiscard]] const Type* boolean() const { return of(ast::Builtin::Bool); }
  [[nodiscard]] const Type* integer() const { return of(ast::Builtin::Int); }
  [[nodiscard]] const Type* difference() const { return of(ast::Builtin::Long); }
  [[nodiscard]] const Type* size() const { return of(ast::Builtin::UnsignedLong); }
  [[nodiscard]] const Type* nullPointer() const { return nullPointer_; }

  const Type* create(Type type);
  const Type* constIf(bool isConst, const Type* type);
  const Type* pointerTo(const Type* target) { return indirection(TypeKind::Pointer, target); }
  const Type* lvalueReferenceTo(const Type* target);
  const Type* rvalueReferenceTo(const Type* target);
  const Type* arrayOf(const Type* element, std::int64_t length);
  const Type* function(const Type* result, std::vector<const Type*> parameters, bool isVariadic);

  // What a parameter of this type really is: arrays and functions become pointers, and const goes.
  const Type* decayed(const Type* type);
  [[nodiscard]] const Type* promoted(const Type* type) const;
  [[nodiscard]] const Type* commonArithmetic(const Type* left, const Type* right) const;

 private:
  const Type* indirection(TypeKind kind, const Type* target);

  Arena& arena_;
  std::array<const Type*, kBuiltinCount> builtins_{};
  const Type* nullPointer_;
  std::map<std::pair<const Type*, std::int64_t>, const Type*> arrays_;
  std::map<std::vector<const Type*>, const Type*> functions_;
};

ir::Scalar scalarOf(const Type* type);
// These two need a complete type.
std::int64_t sizeOf(const Type* type);
std::int64_t alignmentOf(const Type* type);

}  // namespace playground::semantics
