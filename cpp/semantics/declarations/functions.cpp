// Declaring a function: a new one, another declaration of a known one, a specialisation or a friend.
#include "semantics/classes/classes.h"
#include "semantics/conversions/conversions.h"
#include "semantics/declarations/declarations.h"
#include "semantics/expressions/expressions.h"
#include "semantics/messages/hints.h"
#include "semantics/templates/templates.h"

namespace playground::semantics {
namespace {

using ast::BodyKind;

Purpose purposeOf(const ast::Function& written, Name name) {
  if (name == "operator") return Purpose::Conversion;
  if (name.starts_with('~')) return Purpose::Destructor;
  return written.type.result == nullptr ? Purpose::Constructor : Purpose::Ordinary;
}

bool defines(const ast::Function& written) {
  return written.bodyKind != BodyKind::None && written.bodyKind != BodyKind::Pure;
}

Function& describeFunction(Context& cx, const Source& source, Scope& home) {
  const auto& written = source.as<ast::Function>();
  const ast::Specifiers& specifiers = source.declaration->specifiers;
  const ast::NamePart& name = written.name.parts.back();
  auto* function = newEntity<Function>(cx, name.identifier, name.span, &home);
  describeEntity(*function, *source.declaration);
  function->source = source;
  function->purpose = purposeOf(written, name.identifier);
  function->hasThis = home.record != nullptr && !specifiers.isStatic && !isAllocationFunction(name.identifier);
  function->isConst = written.type.isConst;
  function->referenceQualifier = written.type.referenceQualifier;
  function->isVariadic = written.type.isVariadic;
  function->isExplicit = specifiers.isExplicit;
  function->isPure = written.bodyKind == BodyKind::Pure;
  function->isUserProvided = written.bodyKind != BodyKind::Defaulted && written.bodyKind != BodyKind::Deleted;
  function->isHiddenFriend = specifiers.isFriend;
  if (home.record == nullptr && function->purpose != Purpose::Ordinary) {
    fail("invalid", name.span, quote(name.identifier) + " needs a return type, such as `void`.");
  }
  if (function->isConst && !function->hasThis)
    fail("invalid", name.span, "Only a member function that is not static can be `const`.",
         home.record == nullptr ? unqualifiedMemberHint(cx, name.identifier, name.span) : Hint{});
  if (function->purpose == Purpose::Destructor && name.identifier.substr(1) != home.record->name) {
    fail("invalid", name.span,
         "The destructor of " + quote(home.record->name) + " is named `~" + std::string(home.record->name) + "`.");
  }
  return *function;
}

Functions namesakesOf(const Function& function) {
  const Class* record = function.owner();
  if (function.purpose == Purpose::Constructor) return record->constructors;
  if (function.purpose == Purpose::Destructor)
    return record->destructor != nullptr ? Functions{record->destructor} : Functions{};
  Functions found = LookupResult{membersNamed(*function.home, function.name)}.functions();
  std::erase_if(found, [&](const Function* other) { return other->home != function.home; });
  return found;
}

// `const T&` or `int`, but nothing that `enable_if` could be in.
bool isPlainType(const ast::Type* type) {
  if (type == nullptr) return false;
  if (const auto* pointer = std::get_if<ast::PointerType>(&type->form)) return isPlainType(pointer->target);
  if (const auto* reference = std::get_if<ast::ReferenceType>(&type->form)) return isPlainType(reference->target);
  const auto* named = std::get_if<ast::NamedType>(&type->form);
  return named != nullptr ? named->name.parts.size() == 1 && !named->name.parts[0].arguments
                          : std::holds_alternative<ast::Builtin>(type->form);
}

// One whose signature alone tells it from another.
bool isPlainTemplate(const Function& function) {
  const auto isType = [](const ast::TemplateParameter& one) { return one.kind == ast::TemplateParameterKind::Type; };
  const ast::FunctionType& type = function.source.as<ast::Function>().type;
  return function.isTemplate() && function.span.isUser() && function.owner() == nullptr &&
         std::ranges::all_of(function.source.header->parameters, isType) && isPlainType(type.result) &&
         std::ranges::all_of(type.parameters, isPlainType, &ast::Parameter::type);
}

Function* findEarlier(Context& cx, Function& function) {
  const bool isDefinition = defines(function.source.as<ast::Function>());
  for (Function* other : namesakesOf(function)) {
    if (!other->source || other->isTemplate() != function.isTemplate()) continue;
    // Two definitions can only clash, which is worth finding out for the user's plain functions alone.
    const auto& headers = function.source.declaration->templates;
    const bool specializesMember = !headers.empty() && headers[0].parameters.empty();
    const bool isUsersPlainFunction = function.span.isUser() && !function.isTemplate() && headers.empty();
    const bool arePlainTemplates = isPlainTemplate(*other) && isPlainTemplate(function);
    const bool isWorthComparing = specializesMember || isUsersPlainFunction || arePlainTemplates;
    if (isDefinition && other->definition && !isWorthComparing &&
        other->definition.declaration->templates.size() <= (other->isTemplate() ? 1U : 0U))
      continue;
    if (other->isConst != function.isConst || other->referenceQualifier != function.referenceQualifier) continue;
    if (function.isTemplate() ? declareSameTemplate(cx, other->source, function.source)
                              : haveSameParameters(cx, *other, function))
      return other;
  }
  return nullptr;
}

// `template <> void show(int)`: the instance that it stands for.
Function* findSpecialized(Context& cx, Function& function, const ast::NamePart& name) {
  std::optional<TemplateArguments> given;
  if (name.arguments) given = resolveArguments(cx, *name.arguments, name.span);
  const Type* type = typeOf(cx, function, name.span);
  Function* best = nullptr;
  for (Function* pattern : namesakesOf(function)) {
    Function* instance = pattern->isTemplate() ? deduceForType(cx, *pattern, given, type) : nullptr;
    if (instance == nullptr || !haveSameParameters(cx, *instance, function)) continue;
    if (best == nullptr || isMoreSpecialized(cx, *pattern, *best->primary, type->parameters.size())) best = instance;
  }
  return best;
}

void mergeSignature(Context& cx, Function& earlier, Function& later) {
  if (later.isTemplate()) return;
  readSignature(cx, earlier);
  readSignature(cx, later);
  if (earlier.result != nullptr && later.result != nullptr && earlier.result != later.result) {
    failWithNote(
        "redefinition", later.span,
        quote(earlier) + " was declared to return " + quote(earlier.result) + ", not " + quote(later.result) + ".",
        earlier.span, "It is first declared here.");
  }
  for (std::size_t i = 0; i < later.parameters.size(); ++i) {
    Parameter& parameter = earlier.parameters[i];
    if (!later.parameters[i].name.empty()) parameter.name = later.parameters[i].name;
    const ast::Expression* value = later.parameters[i].defaultValue;
    if (value != nullptr && parameter.defaultValue != nullptr && later.source.scope->kind != ScopeKind::Block) {
      failWithNote("redefinition", value->span, "A default argument is given only once, in the first declaration.",
                   parameter.defaultValue->span, "It is given here.");
    }
    if (value != nullptr) parameter = later.parameters[i];
  }
}

void attachDefinition(Context& cx, Function& function, const Source& source) {
  const auto& written = source.as<ast::Function>();
  if (!defines(written)) return;
  const bool replacesLibrary =
      isAllocationFunction(function.name) && function.definition && !function.definition.declaration->span.isUser();
  if (function.definition && !replacesLibrary) {
    // A member of one instance may be specialised, in place of the template's.
    if (cx.scope->kind == ScopeKind::Template) return;
    const bool isSpecialization =
        !source.declaration->templates.empty() && source.declaration->templates[0].parameters.empty();
    if (!isSpecialization || function.progress == Progress::Done) {
      failWithNote("redefinition", written.name.span, quoteSignature(function) + " is already defined.",
                   function.definition.as<ast::Function>().name.span, "The first definition is here.");
    }
  }
  if (replacesLibrary) function.isInline = false;
  function.definition = source;
  function.bodyKind = written.bodyKind;
  if (function.isTemplate() || written.bodyKind == BodyKind::Deleted) return;
  if (isOnDemand(source.scope, written.name.span) || function.isDefaulted()) {
    const bool isOrdinary = isFullSpecialization(*source.declaration) || !isOnDemand(source.scope, written.name.span);
    if (isOrdinary && !function.isInline) keepFunction(cx, function);
    return;
  }
  whenClassesAreComplete(cx, [&cx, &function] { checkBody(cx, function); });
}

// Even those that no call uses.
void checkDefaultArguments(Context& cx, const Function& declared) {
  for (const Parameter& parameter : declared.parameters) {
    if (parameter.defaultValue == nullptr) continue;
    whenClassesAreComplete(cx, [&cx, parameter] {
      const ScopedValue scope(cx.scope, parameter.defaultScope);
      const ScopedValue unevaluated(cx.isEvaluated, false);
      const ScopedValue withoutObject(cx.isInDefaultArgument, true);
      copyInitialize(cx, parameter.type, checkExpression(cx, *parameter.defaultValue));
    });
  }
}

[[noreturn]] void failUndeclaredMember(Context& cx, Function& function) {
  const Functions namesakes = namesakesOf(function);
  const Class* owner = function.owner();
  if (namesakes.empty() && owner != nullptr && (std::ranges::count(owner->friends, function.name, &Entity::name) > 0)) {
    const ast::QualifiedName& name = function.source.as<ast::Function>().name;
    fail("unknown-name", name.span, quote(function.name) + " is a friend of " + quote(*owner) + ", not a member.",
         Hint(say("Define it without `{}::`.", owner->name), say("Remove `{}::`", owner->name),
              {{{name.span.file, name.span.begin, function.span.begin}, ""}}));
  }
  if (namesakes.empty()) failUnknown(cx, function.home, {function.name, function.span});
  if (!function.isTemplate()) readSignature(cx, function);
  failWithNote("no-match", function.span, quoteSignature(function) + " does not match any declaration of that name.",
               namesakes[0]->span, "This one has other parameters, or differs in `const`.");
}

void introduce(Function& function) {
  if (function.owner() != nullptr) return addMethod(*function.owner(), function);
  declareName(*function.home, function);
}

}  // namespace

Function* findInstance(Context& cx, const Source& written) {
  const ast::QualifiedName& name = written.as<ast::Function>().name;
  Scope* qualifier = homeOfDefinition(cx, name);
  if (qualifier != nullptr && qualifier->record != nullptr) complete(cx, *qualifier->record);
  const Source source{written.declaration, qualifier != nullptr ? qualifier : cx.scope};
  Function& declared = describeFunction(cx, source, *source.scope);
  readSignature(cx, declared);
  Function* instance = name.parts.back().arguments ? nullptr : findEarlier(cx, declared);
  if (instance == nullptr) instance = findSpecialized(cx, declared, name.parts.back());
  if (instance == nullptr) failUndeclaredMember(cx, declared);
  return instance;
}

Function* declareFunction(Context& cx, const Source& written) {
  const auto& syntax = written.as<ast::Function>();
  const ast::NamePart& name = syntax.name.parts.back();
  Class* befriender = written.declaration->specifiers.isFriend ? cx.scope->record : nullptr;
  if (befriender != nullptr && (written.header != nullptr || name.arguments)) {
    cx.templatesMayHaveAccess |= name.span.isUser();
    befriender->friendTemplates.push_back(name.identifier);
    if (!defines(syntax)) return nullptr;
  }

  Scope* qualifier = befriender != nullptr ? qualifierOf(cx, syntax.name) : homeOfDefinition(cx, syntax.name);
  if (qualifier != nullptr && qualifier->record != nullptr) complete(cx, *qualifier->record);
  Scope* home = qualifier != nullptr                                   ? qualifier
                : cx.scope->record != nullptr && befriender == nullptr ? cx.scope
                                                                       : enclosingNamespace(cx.scope);
  if (qualifier != nullptr && befriender == nullptr)
    requireSpecializationHeader(*qualifier, *written.declaration, syntax.name.span);
  Source source = written;
  if (qualifier != nullptr) source.scope = reenter(cx, *qualifier);
  // `template <>` stands either before a member of one instance of a class, or before one instance of a function.
  const auto& headers = written.declaration->templates;
  const bool isSpecialization = source.header != nullptr && headers.back().parameters.empty();
  if (source.header != nullptr && source.header->parameters.empty())
    source.header = isSpecialization ? nullptr : &headers.back();

  Function& declared = describeFunction(cx, source, *home);
  if (!declared.isTemplate() && declared.span.isUser()) readSignature(cx, declared);
  if (declared.span.isUser()) checkFunctionRules(declared);
  Function* function = isSpecialization ? findSpecialized(cx, declared, name) : nullptr;
  if (function == nullptr) function = findEarlier(cx, declared);
  if (function != nullptr) {
    mergeSignature(cx, *function, declared);
    if (declared.span.isUser()) checkRedeclaration(cx, *function, declared);
    function->isHiddenFriend = function->isHiddenFriend && befriender != nullptr;
  } else if (qualifier != nullptr || isSpecialization) {
    failUndeclaredMember(cx, declared);
  } else {
    function = &declared;
    const auto lacksDefault = [](const Parameter& one, const Parameter& next) {
      return one.defaultValue != nullptr && next.defaultValue == nullptr;
    };
    if (std::ranges::adjacent_find(declared.parameters, lacksDefault) != declared.parameters.end())
      fail("invalid", name.span, "Parameters with default arguments must come last.");
    introduce(declared);
  }
  if (befriender != nullptr) befriender->friends.push_back(function);
  if (!isOnDemand(source.scope, name.span)) checkDefaultArguments(cx, declared);
  const ast::Specifiers& specifiers = written.declaration->specifiers;
  function->isInline |= specifiers.isInline || specifiers.isConstexpr ||
                        (specifiers.isStatic && home->record == nullptr) ||
                        (cx.scope->record != nullptr && defines(syntax));
  attachDefinition(cx, *function, source);
  return function;
}

}  // namespace playground::semantics
