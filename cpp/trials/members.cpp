#include "trials/members.h"

#include <algorithm>
#include <optional>

#include "narration/wording.h"
#include "syntax/lexer.h"

namespace playground::trials {
namespace {

using narration::say;
using syntax::isAmong;

// So that `isExpired` and `is_expired` are one name.
std::string folded(Name name) {
  std::string letters;
  for (const char c : name) {
    if (c != '_') letters += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  }
  return letters;
}

bool hasPart(Name name, Name part) { return folded(name).find(part) != std::string::npos; }

bool isVoid(const ast::Type* type) {
  const auto* builtin = type == nullptr ? nullptr : std::get_if<ast::Builtin>(&type->form);
  return builtin != nullptr && *builtin == ast::Builtin::Void;
}

bool isRvalue(const ast::Type* type) {
  const auto* reference = std::get_if<ast::ReferenceType>(&type->form);
  return reference != nullptr && reference->kind == ast::ReferenceKind::Rvalue;
}

// The place of the type among the declaration's own template parameters.
std::optional<std::size_t> parameterIndex(const ast::Declaration& declaration, const ast::Type* type) {
  const ast::NamePart* name = nameOf(type);
  if (name == nullptr || declaration.templates.empty()) return std::nullopt;
  const std::vector<ast::TemplateParameter>& parameters = declaration.templates.back().parameters;
  const auto found = std::ranges::find(parameters, name->identifier, &ast::TemplateParameter::name);
  return found == parameters.end() ? std::nullopt : std::optional<std::size_t>(found - parameters.begin());
}

const ast::Type* firstArgumentOf(const ast::Type* type) {
  const ast::NamePart* name = nameOf(type);
  return name != nullptr && name->arguments && !name->arguments->empty() ? name->arguments->front().type : nullptr;
}

enum class Operand : std::uint8_t { Other, Raw, Null, Owner, Weak };

// A function, as far as its operands tell what it is for.
struct Signature {
  const ast::Declaration& declaration;
  const ast::Function& function;
  Name name;
  std::size_t required = 0;  // parameters without a default
  Operand first = Operand::Other;
  Operand second = Operand::Other;
  Operand result = Operand::Other;
  bool converts = false;  // the first operand is, or points to, another type than T
  bool moves = false;

  [[nodiscard]] std::size_t count() const { return function.type.parameters.size(); }
  [[nodiscard]] const ast::Type* typeAt(std::size_t index) const { return function.type.parameters[index].type; }
  // Of four uses that are listed as plain, moving, converting, and both.
  [[nodiscard]] Use variantOf(Use plain) const {
    return static_cast<Use>(static_cast<int>(plain) + (moves ? 1 : 0) + (converts ? 2 : 0));
  }
};

class InterfaceReader {
 public:
  InterfaceReader(const WrittenProgram& program, const WrittenClass& pointer) : program_(program), pointer_(pointer) {
    findWeak();
    addMembers(pointer, false, false);
    if (weak_) {
      addMembers(*weak_, true, false);
      interface.members.push_back({.use = Use::Construction, .isOfWeak = true});
    }
    for (const WrittenFunction& function : program.functions) addFunction(*function.declaration, function.path);
    for (const WrittenClass& written : program.classes) addFromThis(written);
  }

  Interface interface;

 private:
  void findWeak() {
    const auto consider = [&](const WrittenClass& written, std::string type) {
      const bool isWeak = hasPart(written.name(), "weak") || written.declaresFunction("lock");
      const bool namesPointer = program_.mentions(written.declaration->span, pointer_.name());
      if (weak_ || written.declaration == pointer_.declaration || !isWeak || !namesPointer) return;
      weak_ = written;
      interface.weak = std::move(type);
    };
    for (const ast::Declaration* member : pointer_.definition().members) {
      const auto* nested = std::get_if<ast::Class>(&member->form);
      if (nested == nullptr || !nested->isDefinition || nested->name.parts.empty()) continue;
      const WrittenClass written{{}, member};
      if (member->access == ast::Access::Public) consider(written, say("{}<$1>::{}", pointer_.path, written.name()));
    }
    for (const WrittenClass& written : program_.classes) {
      if (written.takesOneType() && !pointer_.derivesFrom(written)) consider(written, written.path + "<$1>");
    }
  }

  // A function that other members call may be only half of what they do, as a `release()` that leaves the fields set.
  [[nodiscard]] bool isHelper(Name name) const {
    const std::string text = program_.allText();
    const std::vector<syntax::Token> tokens = syntax::lex(text, kUserFile);
    return std::ranges::adjacent_find(tokens, [&](const syntax::Token& before, const syntax::Token& token) {
             return token.text == name && !isAmong(before.text, ". :: void *");
           }) != tokens.end();
  }

  [[nodiscard]] const ast::Type* withoutAlias(const ast::Type* type) const {
    const ast::NamePart* name = nameOf(type);
    if (name == nullptr) return type;
    for (const ast::Declaration* member : pointer_.definition().members) {
      const auto* alias = std::get_if<ast::Alias>(&member->form);
      if (alias != nullptr && alias->name.identifier == name->identifier) return alias->type;
    }
    return type;
  }

  // What a raw pointer to the owned object points to; null for any other type.
  [[nodiscard]] const ast::Type* pointeeOf(const ast::Declaration& declaration, const ast::Type* type) const {
    if (const auto* reference = std::get_if<ast::ReferenceType>(&type->form)) type = reference->target;
    const auto* raw = std::get_if<ast::PointerType>(&type->form);
    const ast::Type* target = raw == nullptr ? nullptr : withoutAlias(raw->target);
    const bool isObject = parameterIndex(*pointer_.declaration, target) == 0 || parameterIndex(declaration, target);
    return isObject ? target : nullptr;
  }

  [[nodiscard]] Operand operandOf(const ast::Declaration& declaration, const ast::Type* written) const {
    if (written == nullptr) return Operand::Other;
    const ast::Type* type = withoutAlias(written);
    if (pointeeOf(declaration, type) != nullptr) return Operand::Raw;
    const ast::NamePart* name = nameOf(type);
    if (name == nullptr) return Operand::Other;
    if (name->identifier == pointer_.name()) return Operand::Owner;
    if (weak_ && name->identifier == weak_->name()) return Operand::Weak;
    return isAmong(name->identifier, "nullptr_t decltype") ? Operand::Null : Operand::Other;
  }

  [[nodiscard]] Signature signatureOf(const ast::Declaration& declaration) const {
    const auto& function = std::get<ast::Function>(declaration.form);
    Signature it{declaration, function, function.name.parts.back().identifier};
    it.required = std::ranges::count(function.type.parameters, nullptr, &ast::Parameter::defaultValue);
    it.result = operandOf(declaration, function.type.result);
    if (it.count() > 1) it.second = operandOf(declaration, it.typeAt(1));
    if (it.count() == 0) return it;
    it.first = operandOf(declaration, it.typeAt(0));
    it.moves = isRvalue(it.typeAt(0));
    const ast::Type* object =
        it.first == Operand::Raw ? pointeeOf(declaration, withoutAlias(it.typeAt(0))) : firstArgumentOf(it.typeAt(0));
    it.converts = parameterIndex(declaration, object).has_value();
    return it;
  }

  void add(const Signature& it, Use use, std::string call = {}) {
    const std::string_view text = program_.textOf(it.function.name.span.file).substr(it.function.name.span.begin);
    const std::size_t last = it.count() == 0 ? 0 : it.function.type.parameters.back().span.end;
    const std::size_t end =
        text.find(')', std::max<std::size_t>(last, it.function.name.span.end) - it.function.name.span.begin);
    interface.members.push_back(
        {use, std::string(it.name), std::move(call), std::string(text.substr(0, end + 1)), isInWeak_});
  }

  void addMembers(const WrittenClass& written, bool isWeak, bool isBase) {
    bool declaresMove = false;
    std::vector<Use> implicit{Use::Copy, Use::Assignment, Use::Move, Use::MoveAssignment};
    for (const ast::Declaration* member : written.definition().members) {
      if (!std::holds_alternative<ast::Function>(member->form) || !member->span.isUser()) continue;
      isInWeak_ = isWeak;
      const Signature it = signatureOf(*member);
      const bool isConstructor = it.name == written.name();
      const bool isSpecial = isConstructor || it.name == "operator=";
      const bool transfers = isSpecial && it.first == ownOperand() && it.required == 1 && member->templates.empty();
      declaresMove = declaresMove || (transfers && it.moves);
      if (transfers) std::erase(implicit, isConstructor ? Use::Copy : Use::Assignment);
      if (transfers || it.name.starts_with('~'))
        std::erase_if(implicit, [](Use use) { return use == Use::Move || use == Use::MoveAssignment; });

      if (it.function.bodyKind == ast::BodyKind::Deleted || (isBase && isSpecial)) continue;
      if (member->specifiers.isFriend) {
        if (it.function.body != nullptr && it.name == "swap") addFunction(*member, "swap");
      } else if (member->access != ast::Access::Public) {
        continue;
      } else if (isConstructor) {
        addConstructor(it);
      } else if (isSpecial) {
        add(it, useOfAssignment(it), it.first == Operand::Null ? "$1 = nullptr" : "$1 = $2");
      } else if (member->specifiers.isStatic) {
        if (!isWeak) addMaker(it, say("{}<$1>::{}", pointer_.path, it.name), *pointer_.declaration);
      } else {
        addMethod(it);
      }
    }
    if (isBase) return;
    for (const Use use : implicit) {
      if (!declaresMove) interface.members.push_back({.use = use, .isOfWeak = isWeak});
    }
    for (const WrittenClass& base : program_.classes) {
      if (written.derivesFrom(base)) addMembers(base, isWeak, true);
    }
  }

  [[nodiscard]] Operand ownOperand() const { return isInWeak_ ? Operand::Weak : Operand::Owner; }

  void addConstructor(const Signature& it) {
    if (!isInWeak_ && it.first == Operand::Raw && it.count() == 2 && addAdoptingOrDeleting(it) && it.required == 2)
      return;
    if (it.required == 2 && !isInWeak_ && it.first == Operand::Owner && it.second == Operand::Raw)
      return add(it, Use::Aliasing, it.moves ? "std::move($1)" : "$1");
    if (it.required > 1) return add(it, Use::Unknown);
    if (it.first == ownOperand()) return add(it, it.variantOf(Use::Copy));
    if (it.first == Operand::Weak) return add(it, Use::FromWeak);
    if (it.first == Operand::Raw && it.converts) return add(it, Use::FromSubclass);
    if (it.required == 0) return add(it, Use::Default);
    add(it, it.first != Operand::Other ? Use::Construction : Use::Unknown,
        it.first == Operand::Null && !isInWeak_ ? "nullptr" : "");
  }

  // For a constructor from a raw pointer and something else.
  bool addAdoptingOrDeleting(const Signature& it) {
    const ast::Type* second = withoutAlias(it.typeAt(1));
    const auto* raw = std::get_if<ast::PointerType>(&second->form);
    const ast::NamePart* name = nameOf(second);
    if (parameterIndex(it.declaration, second) || (name != nullptr && name->identifier == "function") ||
        (raw != nullptr && std::holds_alternative<ast::FunctionType>(raw->target->form))) {
      add(it, Use::WithDeleter);
    } else if (std::holds_alternative<ast::Builtin>(second->form)) {
      add(it, Use::Adoption, "new $1($2), false");
      add(it, Use::Adoption, "new $1($2), true");
    } else if (name != nullptr && !parameterIndex(*pointer_.declaration, second)) {
      add(it, Use::Adoption, "new $1($2), {}");
    } else {
      return false;
    }
    return true;
  }

  [[nodiscard]] Use useOfAssignment(const Signature& it) const {
    if (it.first == ownOperand()) return it.variantOf(Use::Assignment);
    if (isInWeak_) return it.first == Operand::Owner ? Use::OwnerAssignment : Use::Unknown;
    if (it.first == Operand::Raw) return Use::RawAssignment;
    return it.first == Operand::Null ? Use::NullAssignment : Use::Unknown;
  }

  void addMethod(const Signature& it) {
    const std::string name = folded(it.name);
    const std::string bare = say("$1.{}()", it.name);
    const std::string withOne = say("$1.{}($2)", it.name);
    const bool isReset = name == "reset";
    const bool takesRaw = it.first == Operand::Raw && it.required <= 1;
    if (takesRaw && !isInWeak_ && (isReset || (isAmong(name, "set assign setpointer setptr") && !isHelper(it.name))))
      add(it, Use::ResetTo, withOne);
    if (name == "swap" && it.count() == 1) return add(it, Use::Swap, withOne);
    if (isReset && it.required > 0 && !takesRaw) return add(it, Use::Unknown);
    if (it.required > 0) return;

    const bool letsGo = isAmong(name, "release detach clear drop") && it.count() == 0 && !it.function.type.isConst;
    if (isReset || (letsGo && name != "detach" && isVoid(it.function.type.result) && !isHelper(it.name)))
      return add(it, Use::Reset, bare);
    if (isInWeak_) {
      const bool isDeduced =
          it.function.type.result != nullptr && std::holds_alternative<ast::AutoType>(it.function.type.result->form);
      if (name == "lock" || it.result == Operand::Owner)
        add(it, isDeduced || it.result == Operand::Owner ? Use::Lock : Use::Unknown, bare);
      if (isAmong(name, "expired isexpired")) add(it, Use::Expired, bare);
    } else if (letsGo && it.result == Operand::Raw) {
      add(it, Use::Release, bare);
    } else if (it.result == Operand::Weak) {
      add(it, Use::Watch, bare);
    } else if (isAmong(it.name, "get use_count operator* operator")) {
      add(it, Use::Observer);
    } else {
      addCast(it, say("$2.{}<$1>()", it.name));
    }
  }

  // A function that gives a pointer to a new object, or to one that it is handed. `generic` has T as a parameter.
  void addMaker(const Signature& it, const std::string& callee, const ast::Declaration& generic) {
    const ast::Type* result = it.function.type.result;
    const ast::Type* object = firstArgumentOf(result);
    const bool givesOwner =
        std::holds_alternative<ast::AutoType>(result->form)
            ? hasPart(it.name, "make") && program_.mentions(it.declaration.span, pointer_.name())
            : it.result == Operand::Owner && (object == nullptr || parameterIndex(generic, object) == 0);
    if (!givesOwner || it.count() != 1) return;
    if (it.function.type.parameters[0].expansion || parameterIndex(it.declaration, it.typeAt(0)).value_or(0) > 0) {
      add(it, Use::Factory, callee + "($2)");
    } else if (parameterIndex(generic, it.typeAt(0)) == 0) {
      add(it, Use::Factory, callee + "($1($2))");
    } else if (it.first == Operand::Raw) {
      const bool adopts = isAmong(folded(it.name), "attach take steal") || hasPart(it.name, "adopt");
      if (adopts || hasPart(it.name, "make") || hasPart(it.name, "create"))
        add(it, adopts ? Use::Adoption : Use::Factory, callee + "(new $1($2))");
    }
  }

  void addCast(const Signature& it, const std::string& call) {
    const bool isCast = it.result == Operand::Owner && hasPart(it.name, "cast") &&
                        parameterIndex(it.declaration, firstArgumentOf(it.function.type.result)) == 0;
    if (!isCast || hasPart(it.name, "const") || hasPart(it.name, "reinterpret")) return;
    add(it, hasPart(it.name, "dynamic") ? Use::DynamicCast : Use::Cast, call);
  }

  void addFunction(const ast::Declaration& declaration, const std::string& path) {
    const Signature it = signatureOf(declaration);
    const bool swaps = it.name == "swap" && it.count() == 2 && it.first == it.second;
    isInWeak_ = swaps && it.first == Operand::Weak;
    if (swaps && it.first == ownOperand()) return add(it, Use::FreeSwap, path + "($1, $2)");
    if (declaration.templates.empty() || it.function.type.result == nullptr) return;
    addMaker(it, path + "<$1>", declaration);
    if (it.count() == 1 && it.first == Operand::Owner)
      addCast(it, path + (it.moves ? "<$1>(std::move($2))" : "<$1>($2)"));
  }

  // The call is the base class that an object needs.
  void addFromThis(const WrittenClass& written) {
    isInWeak_ = false;
    for (const ast::Declaration* member : written.definition().members) {
      if (!written.takesOneType() || !std::holds_alternative<ast::Function>(member->form)) continue;
      const Signature it = signatureOf(*member);
      if (it.result == Operand::Owner && hasPart(it.name, "fromthis") && !it.function.type.isConst)
        add(it, Use::FromThis, written.path + "<$1>");
    }
  }

  const WrittenProgram& program_;
  const WrittenClass& pointer_;
  std::optional<WrittenClass> weak_;
  bool isInWeak_ = false;  // of the function being read
};

}  // namespace

std::vector<const Member*> Interface::all(Use use, bool isOfWeak) const {
  std::vector<const Member*> found;
  for (const Member& member : members) {
    const auto isCalledAlike = [&](const Member* other) { return other->call == member.call; };
    if (member.use == use && member.isOfWeak == isOfWeak && std::ranges::none_of(found, isCalledAlike))
      found.push_back(&member);
  }
  return found;
}

Interface readInterface(const WrittenProgram& program, const WrittenClass& pointer) {
  return InterfaceReader(program, pointer).interface;
}

}  // namespace playground::trials
