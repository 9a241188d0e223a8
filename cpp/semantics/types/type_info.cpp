// What `typeid` yields: the type's name as the Itanium C++ ABI mangles it, or "?" where that takes more than is here.
#include "semantics/expressions/expressions.h"
#include "semantics/linking/linker.h"
#include "semantics/templates/templates.h"

namespace playground::semantics {
namespace {

class Mangler {
 public:
  [[nodiscard]] std::string result() const { return isExact_ ? text_ : "?"; }

  void add(const Type* type) {
    static constexpr Name kBuiltinCodes = "vbcahstijlmxyfd";
    if (!isExact_) return;
    if (type->isConst && !type->isArray()) text_ += 'K';
    if (type->isArithmetic() || type->isVoid()) {
      text_ += kBuiltinCodes[static_cast<std::size_t>(type->builtin)];
    } else if (type->isClass() || type->isEnum()) {
      addEntity(type->isClass() ? static_cast<const Entity&>(*type->record) : *type->enumeration);
    } else if (type->isNullPointer()) {
      text_ += "Dn";
    } else {
      addCompound(type);
    }
  }

 private:
  // A part that comes twice is abbreviated the second time.
  void meet(const void* part) {
    isExact_ = isExact_ && !contains(seen_, part);
    seen_.push_back(part);
  }

  void addName(Name name) {
    isExact_ = isExact_ && !name.empty() && (std::isalpha(static_cast<unsigned char>(name[0])) != 0 || name[0] == '_');
    text_ += std::to_string(name.size()) + std::string(name);
  }

  void addCompound(const Type* type) {
    meet(type->plain);
    isExact_ = isExact_ && !type->isFunction() && type->length >= 0;
    text_ += type->isArray()             ? "A" + std::to_string(type->length) + "_"
             : type->isPointer()         ? "P"
             : type->isLvalueReference() ? "R"
                                         : "O";
    add(type->target);
  }

  void addScope(const Scope& scope) {
    if (scope.parent == nullptr) return;
    meet(&scope);
    const Class* record = scope.record;
    isExact_ = isExact_ && (record != nullptr ? record->primary == nullptr : scope.kind == ScopeKind::Namespace);
    addScope(record != nullptr ? *record->home : *scope.parent);
    addName(record != nullptr ? record->name : scope.name);
  }

  void addEntity(const Entity& entity) {
    const Class* record = entity.type->record;
    const bool isInstance = record != nullptr && record->primary != nullptr;
    meet(isInstance ? static_cast<const void*>(record->primary) : entity.scope);
    if (isStd(entity, "string")) {
      isExact_ = isExact_ && text_.empty();
      text_ += "NSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE";
      return;
    }
    const bool isInStd = entity.home->name == "std";
    const bool isException =
        record != nullptr && record->isPolymorphic && !isInstance && !entity.name.ends_with("stream");
    if (isInStd)
      isExact_ = isExact_ &&
                 (isException || entity.name == "shared_ptr" || entity.name == "weak_ptr" || entity.name == "pair");
    if (record != nullptr && record->isLambda) isExact_ = false;
    const bool isNested = !isInStd && entity.home->parent != nullptr;
    text_ += isInStd ? "St" : isNested ? "N" : "";
    if (isNested) addScope(*entity.home);
    addName(entity.name);
    if (isInstance) addArguments(record->arguments);
    if (isNested) text_ += 'E';
  }

  void addArguments(const TemplateArguments& arguments) {
    text_ += 'I';
    for (const TemplateArgument& argument : arguments) {
      isExact_ = isExact_ && argument.kind == ArgumentKind::Type;
      add(argument.type);
    }
    text_ += 'E';
  }

  std::string text_;
  std::vector<const void*> seen_;
  bool isExact_ = true;
};

}  // namespace

const ir::Global* typeInfoOf(Context& cx, const Type* type) {
  const ir::Global*& known = symbolOf(cx, type).typeInfo;
  if (known == nullptr) {
    Mangler mangler;
    mangler.add(type->plain);
    const std::string name = mangler.result() + '\0';
    ir::Global* global = newGlobal(cx, {}, cx.types.arrayOf(cx.types.of(ast::Builtin::Char), std::ssize(name)), {});
    global->bytes = name;
    known = global;
  }
  return known;
}

}  // namespace playground::semantics
