// The members that the compiler supplies. Whether one is deleted, trivial or throwing is found by trying to write it.
#include "semantics/classes/classes.h"
#include "semantics/declarations/declarations.h"

namespace playground::semantics {
namespace {

CopyOrMove classifyCopyOrMove(Context& cx, Function& function) {
  const bool isAssignment = function.name == "operator=";
  if (function.isTemplate() || (!isAssignment && function.purpose != Purpose::Constructor)) return CopyOrMove::None;
  const std::vector<ast::Parameter>& written = function.source.as<ast::Function>().type.parameters;
  if (written.empty() || (written.size() > 1 && written[1].defaultValue == nullptr) ||
      parametersOf(cx, function).empty())
    return CopyOrMove::None;
  const Type* type = function.parameters[0].type;
  if (type->withoutReference()->record != function.owner()) return CopyOrMove::None;
  if (!isAssignment && !type->isReference()) {
    fail("invalid", function.span,
         "A copy constructor must take its argument by reference, since passing it by value would call the copy "
         "constructor.",
         "Write `const " + std::string(function.name) + "&`.");
  }
  return type->isRvalueReference() ? CopyOrMove::Move : CopyOrMove::Copy;
}

bool declares(const Class& record, CopyOrMove copyOrMove, std::optional<Purpose> purpose = {}) {
  return std::ranges::any_of(record.methods, [&](const Function* method) {
    return method->source && method->copyOrMove == copyOrMove && method->purpose == purpose.value_or(method->purpose);
  });
}

// False if a part's own copy takes `T&`.
bool copiesFromConst(const Class& record, Purpose purpose) {
  const auto takesConst = [&](const Class* part) {
    return part == nullptr || std::ranges::any_of(part->methods, [&](const Function* method) {
             if (method->copyOrMove != CopyOrMove::Copy || method->purpose != purpose) return false;
             return !method->parameters[0].type->isReference() || method->parameters[0].type->target->isConst;
           });
  };
  return std::ranges::all_of(record.bases, takesConst, &Base::record) &&
         std::ranges::all_of(record.fields, takesConst,
                             [](const Field* field) { return field->type->innermostElement()->record; });
}

void addImplicitCopyOrMove(Context& cx, Class& record, Purpose purpose, CopyOrMove copyOrMove) {
  const bool isConstructor = purpose == Purpose::Constructor;
  const Type* source =
      copyOrMove == CopyOrMove::Move
          ? cx.types.rvalueReferenceTo(record.type)
          : cx.types.lvalueReferenceTo(cx.types.constIf(copiesFromConst(record, purpose), record.type));
  Function& function = newMember(cx, record, isConstructor ? record.name : "operator=", purpose, {source});
  function.copyOrMove = copyOrMove;
  function.parameters[0].name = "other";
  if (!isConstructor) function.result = cx.types.lvalueReferenceTo(record.type);
  if (declares(record, CopyOrMove::Move))
    function.whyDeleted =
        quote(record) + " declares a move constructor or move assignment, so the compiler supplies no copy.";
  if (record.isLambda && !isConstructor && !record.fields.empty())
    function.whyDeleted = "A lambda with captures cannot be assigned.";
  addMethod(record, function);
}

// A defaulted `<=>` brings a defaulted `==` with it.
void addImplicitEquality(Context& cx, Class& record) {
  bool isWanted = false;
  for (const Functions& functions : {record.methods, LookupResult{record.friends}.functions()}) {
    for (const Function* function : functions) {
      if (function->name == "operator==") return;
      isWanted = isWanted || (function->name == "operator<=>" && function->isDefaulted());
    }
  }
  if (!isWanted) return;
  Function& function = newMember(cx, record, "operator==", Purpose::Ordinary,
                                 {cx.types.lvalueReferenceTo(cx.types.constIf(true, record.type))});
  function.isConst = true;
  function.result = cx.types.boolean();
  addMethod(record, function);
}

void trySynthesizing(Context& cx, Function& function) {
  if (function.effects || function.whyDeleted) return;
  const NestingGuard nesting(cx.depth, cx.userSite, "Bases and members");
  const ScopedValue scope(cx.scope,
                          newScope(cx, ScopeKind::Function, function.source ? function.source.scope : function.home));
  const ScopedValue current(cx.function, &function);
  const ScopedValue effects(cx.effects, {});
  cx.scope->function = &function;
  readSignature(cx, function);
  Nodes code;
  const std::optional<CompileError> error = errorOf(cx, [&] { writeDefaultedBody(cx, code); });
  if (error) {
    constexpr std::size_t kLongestChainOfReasons = 400;
    const Phrase reason(error->diagnostic.message, error->namesInternal);
    function.whyDeleted =
        reason.text.size() < kLongestChainOfReasons ? "The compiler could not write it: " + reason : reason;
  } else {
    function.effects = cx.effects;
  }
}

const char* uniqueCopyAdvice(const Context& cx, Span span, const Value* source) {
  if (!span.isUser()) {
    const syntax::TokenRange site = cx.written->within(cx.userSite);
    return std::ranges::count(site, "move", &syntax::Token::text) > 0
               ? "Even with `std::move`, what is const is copied, and so is each element of a list in braces."
               : "Hand it over with `std::move(...)`. Copying a container copies its elements, and so does filling "
                 "one from a list in braces.";
  }
  return source != nullptr && source->isClass() && source->type->isConst
             ? "This one is const here, so it cannot be moved from either. Remove the `const`, or refer to it by a "
               "const reference."
             : "To give the object away, use `std::move(...)`, which leaves this pointer null. To only look at it, use "
               "a reference, or the raw pointer that `get()` gives.";
}

}  // namespace

Function& newMember(Context& cx, Class& record, Name name, Purpose purpose,
                    const std::vector<const Type*>& parameters) {
  auto* function = newEntity<Function>(cx, name, record.span, record.scope);
  function->purpose = purpose;
  function->hasThis = true;
  function->hasSignature = true;
  function->bodyKind = ast::BodyKind::Defaulted;
  function->result = cx.types.nothing();
  for (const Type* type : parameters) function->parameters.push_back({type});
  return *function;
}

void addImplicitMembers(Context& cx, Class& record) {
  for (Function* method : record.methods) method->copyOrMove = classifyCopyOrMove(cx, *method);
  const bool getsMoves =
      record.destructor == nullptr && !declares(record, CopyOrMove::Copy) && !declares(record, CopyOrMove::Move);
  if (record.constructors.empty() && (!record.isLambda || record.fields.empty())) {
    addMethod(record, newMember(cx, record, record.name, Purpose::Constructor, {}));
  }
  for (const Purpose purpose : {Purpose::Constructor, Purpose::Ordinary}) {
    if (!declares(record, CopyOrMove::Copy, purpose)) addImplicitCopyOrMove(cx, record, purpose, CopyOrMove::Copy);
    if (getsMoves) addImplicitCopyOrMove(cx, record, purpose, CopyOrMove::Move);
  }
  addImplicitEquality(cx, record);
  if (record.destructor == nullptr)
    addMethod(record, newMember(cx, record, cx.arena.keep("~" + std::string(record.name)), Purpose::Destructor, {}));
}

bool isDeleted(Context& cx, Function& function) {
  if (!function.isDefaulted() || function.isUserProvided) return function.bodyKind == ast::BodyKind::Deleted;
  trySynthesizing(cx, function);
  return function.whyDeleted.has_value();
}

bool isTrivial(Context& cx, Function& function) {
  const bool isSpecial = function.copyOrMove != CopyOrMove::None ||
                         (function.purpose == Purpose::Constructor && parametersOf(cx, function).empty());
  return isSpecial && function.isDefaulted() && !function.isUserProvided && !isDeleted(cx, function) &&
         !function.effects->runsCode;
}

void requireNotDeleted(Context& cx, Function& function, Span span, const Value* source) {
  if (!isDeleted(cx, function)) return;
  Phrase message = quoteSignature(function) + " is deleted, so it cannot be used.";
  Phrase advice;
  if (function.copyOrMove == CopyOrMove::Copy) {
    message = quote(*function.owner()) +
              (function.purpose == Purpose::Constructor ? " cannot be copied: its copy constructor"
                                                        : " cannot be assigned: its copy assignment") +
              " is deleted.";
    const Class& owner = *function.owner();
    if (isStd(owner, "unique_ptr")) {
      advice = uniqueCopyAdvice(cx, span, source);
    } else if (!function.source && owner.destructor->source && !declares(owner, CopyOrMove::Move)) {
      advice =
          "A class that declares a destructor gets no move operations, so even `std::move` copies it. Declare them `= "
          "default`.";
    }
  }
  if (function.whyDeleted && !function.isLibrary()) message += " " + *function.whyDeleted;
  failWithNote("deleted-function", span, message, function.span,
               function.source ? "It is declared here." : "The class is defined here.", advice);
}

bool needsDestruction(const Type* type) {
  const Class* record = type->innermostElement()->record;
  return record != nullptr && !record->hasTrivialDestructor;
}

void useDestructor(Context& cx, const Type* type, Span span) {
  Class* record = type->innermostElement()->record;
  if (record == nullptr || !complete(cx, *record)) return;
  Function& destructor = *record->destructor;
  if (destructor.source) {
    checkAccess(cx, destructor, record, span);
    if (!destructor.isDefaulted()) requireNotDeleted(cx, destructor, span);
  }
  if (record->hasTrivialDestructor) return;
  useFunction(cx, destructor);
  if (!cx.isEvaluated && !isNoexcept(cx, destructor)) cx.effects.mayThrow = true;
}

Function& inheritConstructor(Context& cx, Class& record, Function& inherited) {
  const auto known = std::ranges::find(record.methods, &inherited, &Function::forwardsTo);
  if (known != record.methods.end()) return **known;
  Function& function = newMember(cx, record, record.name, Purpose::Constructor, {});
  function.parameters = parametersOf(cx, inherited);
  function.access = inherited.access;
  function.forwardsTo = &inherited;
  function.isUserProvided = true;
  record.methods.push_back(&function);
  return function;
}

}  // namespace playground::semantics
