#include "semantics/messages/wording.h"

#include "semantics/expressions/expressions.h"

#include "semantics/templates/templates.h"

namespace playground::semantics {
namespace {

// clang-format off
constexpr std::array kBuiltinNames{
    "void", "bool", "char", "signed char", "unsigned char", "short", "unsigned short", "int", "unsigned", "long",
    "unsigned long", "long long", "unsigned long long", "float", "double"};
// clang-format on
static_assert(kBuiltinNames.size() == kBuiltinCount);

// Names that double in length at each level of a template would otherwise fill the memory.
constexpr std::size_t kLongestName = 200;

bool hasDefault(const Template& pattern, std::size_t index) {
  return std::ranges::any_of(pattern.declarations, [&](const Source& source) {
    return index < source.header->parameters.size() && source.header->parameters[index].defaultArgument;
  });
}

// Whether an argument is a default that the student leaves out, or the library's own, such as a unique_ptr's deleter.
bool goesWithoutSaying(const Class& record, std::size_t index) {
  if (!record.isLibrary() && index >= record.argumentsGiven) return true;
  const Type* type = record.arguments[index].type;
  if (!record.isLibrary() || !hasDefault(*record.primary, index)) return false;
  if (record.name == "duration" || record.name == "ratio") return false;
  if (type != nullptr && type->isClass()) return type->record->isLibrary() && type->record->dataSize == 0;
  return record.arguments[index].kind == ArgumentKind::Value;
}

bool isReserved(Name identifier) { return identifier.starts_with("__"); }

// What to call a class of the library's whose own name would mean nothing to a student. Empty for any other.
std::string familiarName(const Class& record) {
  if (!record.isLibrary()) return {};
  // The Java runtime's `String` is a `Ptr<__String>`, and so on.
  const Class* layout = record.name == "Ptr" ? record.arguments[0].type->record : nullptr;
  if (layout != nullptr && layout->isLibrary() && layout->home->name == "lang" && isReserved(layout->name))
    return std::string(layout->name.substr(2));
  if (isReserved(record.name) && record.name.ends_with("_iterator") && record.primary != nullptr)
    return "iterator" + nameOf(TemplateArguments{record.arguments.back()});
  return isStd(record, "__bound_call") ? "bound call" : "";
}

const std::string& className(Class& record) {
  if (record.displayName.empty()) record.displayName = familiarName(record);
  if (!record.displayName.empty()) return record.displayName;
  std::string name(record.name);
  if (record.primary != nullptr) {
    TemplateArguments shown = record.arguments;
    while (!shown.empty() && goesWithoutSaying(record, shown.size() - 1)) shown.pop_back();
    name += nameOf(shown);
  }
  return record.displayName = std::move(name);
}

// Whether it is, or leads to, a class that is private to the library and has no better name to show.
bool isInternal(const Type* type) {
  while (type->target != nullptr) type = type->target;
  if (!type->isClass() || asMemberPointer(type)) return false;
  return type->record->isLibrary() && isReserved(type->record->name) && familiarName(*type->record).empty();
}

bool isInternal(const Entity& entity) {
  if (entity.kind == EntityKind::Class) return isInternal(entity.type);
  return (entity.isLibrary() && isReserved(entity.name)) ||
         (entity.owner() != nullptr && isInternal(entity.owner()->type));
}

// A string's `size` is a member of one of its private bases.
std::string shownName(const Entity& entity) {
  const Class* owner = entity.owner();
  const bool hidesOwner = owner != nullptr && isInternal(owner->type) && owner->home->name == "std";
  return hidesOwner ? std::string(entity.name) : nameOf(entity);
}

Phrase inBackticks(Name text, bool namesInternal) { return {"`" + std::string(text) + "`", namesInternal}; }

std::string listOf(const std::vector<const Type*>& types, bool isVariadic) {
  std::string text;
  for (const Type* type : types) {
    if (text.size() > kLongestName) break;
    text += (text.empty() ? "" : ", ") + nameOf(type);
  }
  if (isVariadic || text.size() > kLongestName) text = text.substr(0, kLongestName) + (text.empty() ? "..." : ", ...");
  return "(" + text + ")";
}

std::string spell(const Type* type, const std::string& declarator) {
  const std::string prefix = type->isConst ? "const " : "";
  switch (type->kind) {
    case TypeKind::Pointer:
    case TypeKind::LvalueReference:
    case TypeKind::RvalueReference: {
      const char* reference = type->isLvalueReference() ? "&" : "&&";
      const std::string inner =
          (type->isPointer() ? "*" : reference) + std::string(type->isConst ? " const" : "") + declarator;
      return spell(type->target, type->target->isArray() || type->target->isFunction() ? "(" + inner + ")" : inner);
    }
    case TypeKind::Array:
      return spell(type->target, declarator + "[" + (type->length < 0 ? "" : std::to_string(type->length)) + "]");
    case TypeKind::Function:
      return spell(type->target, declarator + listOf(type->parameters, type->isVariadic));
    case TypeKind::Class:
      if (const std::optional<MemberPointer> pointer = asMemberPointer(type)) {
        const std::string inner = className(*pointer->owner) + "::*" + (type->isConst ? " const" : "") + declarator;
        return spell(pointer->member, pointer->member->isFunction() ? "(" + inner + ")" : " " + inner) +
               (pointer->isConst ? " const" : "");
      }
      return prefix + className(*type->record) + declarator;
    case TypeKind::Enum:
      return prefix + std::string(type->enumeration->name) + declarator;
    case TypeKind::NullPointer:
      return prefix + "nullptr_t" + declarator;
    case TypeKind::Void:
    case TypeKind::Integer:
    case TypeKind::Floating:
      break;
  }
  return prefix + kBuiltinNames[static_cast<std::size_t>(type->builtin)] + declarator;
}

std::string argumentText(const TemplateArgument& argument) {
  if (argument.kind == ArgumentKind::Type) return nameOf(argument.type);
  if (argument.kind == ArgumentKind::Template) return std::string(argument.named->name);
  if (argument.type != nullptr && argument.type->isBool()) return argument.value != 0 ? "true" : "false";
  return std::to_string(argument.value);
}

}  // namespace

std::string nameOf(const Type* type) { return spell(type, ""); }

std::string nameOf(const TemplateArguments& arguments) {
  std::string text;
  for (const TemplateArgument& argument : flatten(arguments)) {
    text += (text.empty() ? "" : ", ") + argumentText(argument);
    if (text.size() > kLongestName) return "<...>";
  }
  return "<" + text + ">";
}

std::string nameOf(const Entity& entity) {
  if (entity.kind == EntityKind::Class) return nameOf(entity.type);
  std::string name(entity.name);
  if (entity.kind == EntityKind::Function) {
    const auto& function = static_cast<const Function&>(entity);
    if (function.purpose == Purpose::Conversion && function.result != nullptr) name += " " + nameOf(function.result);
  }
  return entity.owner() != nullptr ? nameOf(entity.owner()->type) + "::" + name : name;
}

Phrase quote(Name text) { return inBackticks(text, isReserved(text)); }
Phrase quote(const Type* type) { return inBackticks(nameOf(type), isInternal(type)); }
Phrase quote(const Entity& entity) { return inBackticks(shownName(entity), isInternal(entity)); }

Phrase quoteSignature(const Function& function) {
  if (!function.hasSignature) return quote(function);
  std::vector<const Type*> types;
  for (const Parameter& parameter : function.parameters) types.push_back(parameter.type);
  return inBackticks(shownName(function) + listOf(types, function.isVariadic) + (function.isConst ? " const" : ""),
                     isInternal(function));
}

void failWithNote(const char* kind, const Span& span, const Phrase& message, const Span& other, const Phrase& note,
                  const Hint& hint) {
  CompileError error(kind, span, message, hint);
  if (other.isUser()) error.diagnostic.notes.push_back({other, note.text});
  throw std::move(error);
}

}  // namespace playground::semantics
