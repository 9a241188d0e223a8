// program.h: the typed tree. A checked program with nothing left implicit: no overloads, templates or conversions.
//
// An expression yields one scalar or nothing. What C++ calls an lvalue yields its address, and a reference is a stored
// pointer. An object of class or array type is never yielded: an *initializer* builds it in place, at the address that
// Op::Destination yields. That is all there is to copy elision.
//
// Operands are evaluated from first to last unless an Op says otherwise. Every expression directly under a statement is
// a full-expression: its temporaries end, last made first, once its value has been taken.
//
// A node's span is the text it came from. Code that the compiler wrote has none, and the library's is not the user's:
// what such nodes do is charged to the innermost node that is.
//
// The first operand of a node may hold a chain thousands deep (`a << b << c ...`); other operands nest within limits.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "program/shape.h"
#include "source/diagnostic.h"

namespace playground::ir {

struct Node;

enum class LocalKind : std::uint8_t {
  Variable,   // a scalar parameter too
  Temporary,  // unnamed, unless it is an argument: then it has its parameter's name
  Argument,   // a parameter of class type: a name for the caller's temporary, which the caller also destroys
  Result,     // a variable built straight in the function's result. A Return that names it does not destroy it
  Hidden,     // a variable that the compiler introduced, such as a range-for's iterator
  Register,   // bound by Let or Repeat; not in memory
};

struct Local {
  LocalKind kind = LocalKind::Variable;
  Name name;
  const Shape* shape = nullptr;  // null for a Register
  Span span{};
};

struct Global {
  std::string name;  // "count", "Node::alive", a static local's own name; empty for a string literal
  const Shape* shape = nullptr;
  Span span{};
  std::string bytes{};          // a literal's, with its terminator; it is read-only. Any other global starts as zeros
  bool isConst = false;         // no part of it may change between its construction and its destruction
  bool hasConstructor = false;  // which runs in its turn. Until then, it is a fault to read it
  bool isLate = false;  // a snippet's: it is a fault to mention it before its DeclareStatic or Declare has begun
};

struct VirtualEntry {
  const Function* function = nullptr;  // null if pure
  std::int32_t thisAdjustment = 0;
  // From a covariant result to what the caller expects: to this virtual base, if any, and then so many bytes on.
  const Shape* resultBase = nullptr;
  std::int32_t resultAdjustment = 0;
};

// The table that one table pointer of one class holds.
struct VirtualTable {
  const Shape* dynamicType = nullptr;
  std::int32_t offset = 0;  // of that pointer from the dynamicType; a virtual base may lie before it
  // The class that has placed the virtual bases, and where the pointer is in that. While a base with virtual bases is
  // being built or destroyed, it is another than dynamicType.
  const Shape* whole = nullptr;
  std::int32_t place = 0;
  std::vector<VirtualEntry> entries{};
  const Global* typeInfo = nullptr;
};

enum class Origin : std::uint8_t { User, Library, Compiler };

// clang-format off
enum class FunctionKind : std::uint8_t {
  Ordinary, Constructor, CopyConstructor, MoveConstructor, Destructor, CopyAssignment, MoveAssignment,
  Startup  // initialises the globals, then calls main; static destructors follow it
};
// clang-format on

constexpr bool isConstructor(FunctionKind kind) {
  return kind == FunctionKind::Constructor || kind == FunctionKind::CopyConstructor ||
         kind == FunctionKind::MoveConstructor;
}
constexpr bool isCopyOrMove(FunctionKind kind) {
  return kind == FunctionKind::CopyConstructor || kind == FunctionKind::MoveConstructor ||
         kind == FunctionKind::CopyAssignment || kind == FunctionKind::MoveAssignment;
}

struct Function {
  std::string name;  // "main", "Node::~Node", "Ptr<Node>::operator="
  Name identifier;   // "main", "~Node", "operator="
  Origin origin = Origin::User;
  FunctionKind kind = FunctionKind::Ordinary;
  Span span{};                   // its name where it is defined
  const Shape* owner = nullptr;  // the class of a member
  bool isMain = false;           // the global `main`, which a snippet has too
  bool isSnippet = false;        // that `main`, whose braces are in no text
  bool hasThis = false;
  bool isNoexcept = false;
  bool isTemplate = false;  // itself an instance of a function template
  std::vector<const Local*> parameters{};
  const Shape* result = nullptr;  // a class is built at the caller's Destination
  const Node* body = nullptr;     // null for an intrinsic: a library function that the machine supplies by identifier
};

inline bool isAssignment(const Function& function) { return function.identifier == "operator="; }

// clang-format off
enum class Operator : std::uint8_t {
  Add, Subtract, Multiply, Divide, Remainder, ShiftLeft, ShiftRight, And, Or, Xor,
  Equal, NotEqual, Less, LessEqual, Greater, GreaterEqual
};
// clang-format on

constexpr bool isEquality(Operator operation) {
  return operation == Operator::Equal || operation == Operator::NotEqual;
}
constexpr bool isRelational(Operator operation) {
  using enum Operator;
  return operation == Less || operation == LessEqual || operation == Greater || operation == GreaterEqual;
}
constexpr bool isComparison(Operator operation) { return isEquality(operation) || isRelational(operation); }
constexpr bool takesOnlyIntegers(Operator operation) {
  using enum Operator;
  return operation == Remainder || operation == ShiftLeft || operation == ShiftRight || operation == And ||
         operation == Or || operation == Xor;
}

// Each comment gives the operands in brackets, with ? for an optional one, then the fields that the Op uses.
enum class Op : std::uint8_t {
  // ---- Values
  Constant,         // `number`: an integer extended to 64 bits by its own sign, the bits of a double (F32 too), or null
  LocalAddress,     // `local`
  GlobalAddress,    // `global`
  FunctionAddress,  // `function`
  TableAddress,     // `table`
  This,
  Destination,  // where the innermost Initialize, Temporary, New, Repeat, Throw, Declare(Static) or Return builds
  IsWhole,      // whether the running constructor or destructor is that of the whole object, not of a base
  SetTables,    // points the table pointers of `this`, whose class has virtual bases, at that class's tables
  Caught,       // the object of the innermost Catch, as that Catch's `shape`
  Let,          // [value, body] `local`: yields the body's value
  Bound,        // `local`: the value that a Let or Repeat gave it
  // [any number]: yields the last. If `isArray`, each builds the next `shape` at Destination, and a throw destroys
  // those
  Sequence,
  Compound,     // [Block]: a statement expression. It yields, or builds, what the Yield that ends its Block does
  Conditional,  // [condition, then, else]
  Negate,       // [value]
  Binary,       // [left, right] `operation`, in left's scalar (a shift's count has its own); comparisons yield Bool
  Convert,      // [value] to `scalar`. A pointer converts to Bool or to its address as a number, never back

  // ---- Addresses
  Offset,    // [address] `number` bytes on, to a field; named by `name`. Null stays recognisably null-derived
  BaseCast,  // [pointer] `number` bytes on or back, or to the virtual base `shape`. Null stays null
  // [pointer, I64 index] by elements of `shape`. If `number` is positive, the index must be in [0, number); if it is
  // negative, within the variable-length array that begins at the pointer
  Index,
  Extent,       // [address of a variable-length `shape`]: its size in bytes
  Difference,   // [left, right] in elements of `shape`
  DynamicCast,  // [pointer to a polymorphic class] to the class `shape`, or null; with no shape, to the whole object
  Downcast,     // [pointer to a polymorphic class]: yields it, with a warning if the object is no `shape`
  TypeInfo,     // [address of a polymorphic object]: its table's typeInfo
  Adopt,        // [pointer]: yields it. Untyped heap memory that starts there is from now on made of `shape`

  // ---- Memory
  Load,   // [address]
  Store,  // [value, address]: yields the address. `isCount`
  // [operand, address] `operation`: converts what is stored (a `shape`) to the operand's scalar, combines the two and
  // stores the result back; a stored pointer moves by I64 elements. Yields the address, or if `yieldsOld` the old
  // value. `isCount`
  Update,
  Zero,  // [address] `number` bytes
  Copy,  // [source, address] `number` bytes of a `shape`, as they are, set or not; yields the address. `isAssignment`

  // ---- Objects
  Initialize,  // [address, initializer]: yields the address
  // [initializer] `local`: yields its address. It ends with the full-expression or, if `isExtended`, with the Block
  Temporary,
  // [I64 count, initializer] `shape`, `local`: runs the initializer, a full-expression, for each element from
  // Destination on, with the index bound to `local`. Unless `isAssignment`, a throw destroys the finished elements
  Repeat,
  OnThrow,  // [cleanup]: run if a throw leaves the rest of the enclosing Sequence or Block
  Destroy,  // [address] `shape`: runs its destructor (an array's, last element first), and its bytes are then dead
  New,      // [I64 count?, initializer] `shape`, `isArray`: allocates, builds, yields the address; frees on a throw
  // [pointer] `shape`, `isArray`. If `isVirtual`, the destructor is entry `number` of the object's table. If
  // `isOnlyCheck`, it faults on a freed block and leaves all else to the code that follows
  Delete,

  // ---- Calls. A class argument is a Temporary. `shape` is the result's; a class is built at Destination.
  // `isForBase`: the constructor or destructor continues the work of the running one
  Call,          // [this?, arguments...] `function`; a variadic intrinsic gets more arguments than it has parameters
  CallVirtual,   // [this, arguments...] entry `number` of the table at `this`; `function` is the one that was named
  CallIndirect,  // [function pointer, arguments...]
  Throw,         // [initializer?] `shape`; without one, rethrows

  // ---- Statements
  Block,     // [statements...]: a scope; the last byte of its span is where its variables end
  Evaluate,  // [expression]
  // [initializer?, I64 lengths...] `local`. If there is a `global`, that is from now on another name for it. A
  // variable-length array has `number` lengths, outermost first, which are evaluated before it exists
  Declare,
  DeclareStatic,  // [initializer?] `global`: the first time only; then it is due for destruction at exit
  Defer,          // [expression]: run on every way out of the enclosing Block, in turn with its variables
  If,             // [condition, then, condition, then, ..., else?]
  Loop,           // [body, advance?]: for ever. Continue goes to the statement `advance`
  Switch,         // [value, Block]; its Cases are anywhere in that Block, outside other Switches
  Case,           // `number`, or `isDefault`
  Label,          // `name`
  Goto,           // to the Label `name`. Variables that it skips, as a Switch may too, begin without a value
  Break,
  Continue,       // with a `name`, it goes to that Label instead
  Yield,          // [value or initializer]
  Return,         // [value or initializer?]. If `local` is a Result, it is built already and the operand is skipped
  MissingReturn,  // the end of a function that had to return a value
  Try,            // [Block, Catches...]
  Catch,          // [Block] `shape`, null for any. It takes that type, a class derived from it, or such a pointer
};

// These two go by the sections of Op, so a new one needs only to be listed under the right heading.
constexpr bool isStatement(Op op) { return op >= Op::Block; }
constexpr bool isObjectOperation(Op op) { return op >= Op::Initialize && op <= Op::Delete; }
// Whether it only names a value or an address, so that skipping or repeating it changes nothing.
constexpr bool isInert(Op op) {
  using enum Op;
  return op == Constant || op == LocalAddress || op == GlobalAddress || op == FunctionAddress || op == TableAddress ||
         op == This || op == Destination || op == Bound;
}

struct Node {
  Op op = Op::Constant;
  Scalar scalar = Scalar::None;  // of what it yields
  Operator operation = Operator::Add;
  bool isArray : 1 = false;
  bool isVirtual : 1 = false;
  bool isExtended : 1 = false;
  bool isAssignment : 1 = false;
  bool isCount : 1 = false;
  bool isDefault : 1 = false;
  bool isForBase : 1 = false;
  bool isGuarded : 1 = false;  // a Declare that no jump may skip
  bool isOnlyCheck : 1 = false;
  bool isSubscript : 1 = false;  // an Index whose element is used, in an array of unknown length
  bool yieldsOld : 1 = false;
  Span span{};
  std::vector<Node*> operands{};
  std::int64_t number = 0;
  Name name{};
  const Shape* shape = nullptr;
  const Local* local = nullptr;
  const Global* global = nullptr;
  const Function* function = nullptr;
  const VirtualTable* table = nullptr;
};

inline bool hasInitializer(const Node& declaration) { return std::ssize(declaration.operands) > declaration.number; }

struct Program {
  const Function* startup = nullptr;  // returns main's result
  std::vector<const Global*> globals;
  std::vector<const Function*> functions;  // the user's, called or not
  std::vector<Diagnostic> warnings;
};

}  // namespace playground::ir
