// linker.h: what the units of one program share.
//
// Each unit is checked alone, in a Context of its own, and sees only what it includes. A function, static or type that
// several units can name has one Symbol, found by a key as a real linker finds it by a mangled name. The typed tree
// points to what the Symbol holds from the start, so nothing is rewritten afterwards.
#pragma once

#include <deque>

#include "semantics/context.h"

namespace playground::semantics {

// A stronger definition replaces a weaker. Of equals the first stays, but there can be only one that is Strong.
// A compiler drops an inline function that nothing in its unit uses.
enum class Strength : std::uint8_t { Undefined, Dropped, Weak, Strong };

struct Symbol {
  ir::Function* function = nullptr;
  ir::Global* global = nullptr;
  ir::Shape* shape = nullptr;
  const ir::Global* typeInfo = nullptr;

  Strength strength = Strength::Undefined;
  bool isListed = false;
  Entity* definition = nullptr;
  const Context* definedIn = nullptr;
  const Context* lastAskedBy = nullptr;
};

// Classes or enums that have one name and different definitions. No compiler sees both, and no linker looks.
struct Namesakes {
  std::map<const syntax::WrittenText*, Span> places;  // by unit
  Span first;
  Span second;  // the user's only if there is more than one
};

struct Linker {
  Arena& arena;
  bool hasSeveralUnits;
  bool keepsNamesakesApart = false;
  std::map<std::string, Namesakes> namesakes{};
  std::optional<CompileError> disagreement{};  // about one definition that means two things

  ir::Program program{};
  std::deque<Context> units{};
  std::unordered_map<std::string, Symbol*> symbols{};
  std::vector<Symbol*> defined{};  // the user's functions and statics
  std::map<std::string, const ir::Global*> literals{};
  // These initialisers run before those of any unit.
  std::vector<ir::Node*> constants{};
  std::vector<ir::Node*> libraryStatics{};
  std::vector<ir::Node*> callOfMain{};
};

// ---- symbols.cpp

Symbol& symbolOf(Context& cx, Function& function);
Symbol& symbolOf(Context& cx, Variable& variable);
Symbol& symbolOf(Context& cx, const Type* type);

// ---- namesakes.cpp

// What tells this unit's class or enum of that qualified name from the other units', if they differ.
std::string variantOf(const Context& cx, const std::string& name);
// `shape` is how this unit sees a class or an enum, which an earlier unit may have described too.
void compareDefinitions(Context& cx, const Type* type, const ir::Shape& shape);
std::vector<Diagnostic> namesakeWarnings(const Linker& linker);
// Where the units pass such a type between them, they cannot be kept apart.
[[noreturn]] void failNamesakes(const Linker& linker);

// ---- linker.cpp

// Whether this is the definition that counts, so far.
bool offerDefinition(Context& cx, Entity& entity, Symbol& symbol, Strength strength);
// Finishes the unit's functions, and offers them.
void offerFunctions(Context& cx);
// Whatever the code that a compiler keeps refers to must have a definition in some unit, and of the same type.
void requireDefinitions(Context& cx);

// Where two units each keep a global of one name to themselves, the student sees `list.cpp::count`.
void tellGlobalsApart(Linker& linker);

// ---- link_errors.cpp

[[noreturn]] void failUndefined(const Context& cx, const Reference& reference, const Symbol& symbol);
[[noreturn]] void failDefinedTwice(const Context& cx, Entity& entity, const Symbol& symbol);
// The name in its definition.
Span placeOfDefinition(Entity& entity);

}  // namespace playground::semantics
