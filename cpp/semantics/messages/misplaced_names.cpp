// A name that the student has declared, but not where it is used.
#include "semantics/messages/hints.h"

namespace playground::semantics {
namespace {

using syntax::DeclaredName;

bool liesWithin(Span inner, Span outer) {
  return inner.file == outer.file && inner.begin >= outer.begin && inner.end <= outer.end;
}

bool isInThisFunction(const Context& cx, Span span) {
  for (const Scope* scope = cx.scope; scope != nullptr; scope = scope->parent) {
    const Function* function = scope->function;
    if (function != nullptr && function->definition && liesWithin(span, function->definition.declaration->span))
      return true;
  }
  return false;
}

// Whether it could be what is meant, going by whether it is called or used as a type.
bool isNamesake(const Context& cx, const UnknownName& unknown, const DeclaredName& declared) {
  if (declared.isQualified || cx.written->at(declared.name) != unknown.name) return false;
  if (declared.kind == DeclaredName::Kind::Class || declared.kind == DeclaredName::Kind::Other) return true;
  const bool isCalled = cx.written->after(unknown.span).is("(");
  return !unknown.wantsType &&
         (declared.kind == DeclaredName::Kind::Function ? isCalled || declared.home == DeclaredName::Home::File
                                                        : !isCalled || isInThisFunction(cx, declared.name));
}

// The start of the declaration at file scope that holds the place.
Span outermostStart(const syntax::WrittenText& written, Span place) {
  Span start;
  int depth = 0;
  bool hasEnded = true;
  for (const syntax::TokenRange stretch : syntax::splitAtDirectives(written.within({place.file, 0, place.end}))) {
    if (startsDirective(stretch[0])) continue;
    for (const syntax::Token& token : stretch) {
      if (hasEnded) start = token.span.atBegin();
      depth += token.isAny("{ (") ? 1 : token.isAny("} )") ? -1 : 0;
      hasEnded = depth == 0 && token.isAny("; }") && !written.after(token.span).isAny(", {");
    }
  }
  return start;
}

// Empty if one would not do: a default argument may be given only once, and an object needs its whole class.
Name forwardDeclaration(const syntax::WrittenText& written, const UnknownName& unknown, const DeclaredName& declared) {
  if (declared.home != DeclaredName::Home::File) return {};
  if (declared.kind == DeclaredName::Kind::Function) {
    const auto isObstacle = [](const syntax::Token& token) { return token.isAny("= auto"); };
    return std::ranges::any_of(written.within(declared.declaration), isObstacle) ? Name{}
                                                                                 : written.at(declared.declaration);
  }
  if (declared.kind != DeclaredName::Kind::Class || !isPointedTo(written, unknown.span)) return {};
  return written.at(syntax::join(declared.declaration.atBegin(), declared.name));
}

Hint noting(Hint hint, const DeclaredName& declared) {
  hint.notes.push_back({declared.name, "It is declared here."});
  return hint;
}

Hint laterHint(const Context& cx, const UnknownName& unknown, const DeclaredName& declared) {
  const Name forward = forwardDeclaration(*cx.written, unknown, declared);
  const bool isHere = declared.name.file == unknown.span.file;
  const bool isInRing = includeEachOther(*cx.written, unknown.span.file, declared.name.file);
  if (!isHere && !isInRing) {
    Hint hint = otherFileHint(cx, unknown.name, unknown.span);
    hint.notes.clear();
    if (hint) return hint;
  }
  const std::string reason =
      isInRing ? say("`{}` and `{}` include each other, so one is read before the other.",
                     cx.written->project->name(unknown.span.file), cx.written->project->name(declared.name.file))
               : "C++ reads from the top, and it is declared further down.";
  if (forward.empty() || enclosingNamespace(cx.scope) != cx.global) {
    if (!isInRing) return reason + " Move its declaration above this use.";
    return say("{} Remove that `#include` from `{}`. To point to a class, it is enough to announce it.", reason,
               cx.written->project->name(declared.name.file));
  }
  const std::string line = say("{};", forward);
  return {say("{} Announce it above, with {}.", reason, syntax::quoted(line)),
          say("Declare `{}` before it is used", unknown.name),
          {{outermostStart(*cx.written, unknown.span), line + "\n"}}};
}

const DeclaredName* classAround(const syntax::WrittenText& written, Span member) {
  const auto found = std::ranges::find_if(written.declared, [&](const DeclaredName& one) {
    return one.kind == DeclaredName::Kind::Class && one.name != member && liesWithin(member, one.declaration);
  });
  return found == written.declared.end() ? nullptr : &*found;
}

// `void push(int value) { ... }`, below a class that declares `push`.
Hint missingClassHint(const syntax::WrittenText& written, const DeclaredName& owner, Name function, Span defined) {
  const Name name = written.at(owner.name);
  for (const DeclaredName& member : written.declared) {
    const bool isItsDeclaration = member.kind == DeclaredName::Kind::Function && written.at(member.name) == function &&
                                  written.after(member.declaration).is(";") &&
                                  !written.first(member.declaration).is("friend");
    if (!isItsDeclaration || classAround(written, member.name) != &owner) continue;
    return {say("It is a member of `{}`, and this function is not. To define the member, write `{}::{}`.", name, name,
                function),
            say("Define `{}` as a member of `{}`", function, name),
            {{defined.atBegin(), say("{}::", name)}}};
  }
  return {};
}

// Whether the template whose text is being checked has `name<...>` among its bases.
bool isTemplateBase(const Context& cx, Name name) {
  const auto isIt = [&](const ast::Base& base) {
    return cx.written->first(base.type->span).text == name && cx.written->first(base.type->span, 1).is("<");
  };
  for (const Scope* scope = cx.scope; scope != nullptr; scope = scope->parent) {
    const Entities& self = membersNamed(*scope, "this");
    if (scope->kind != ScopeKind::Outline || self.empty()) continue;
    for (const auto& [identifier, entities] : scope->members) {
      const Dependent* outline = entities[0]->as<Dependent>();
      if (outline != nullptr && outline->span == self[0]->span && outline->definition != nullptr)
        return std::ranges::any_of(outline->definition->bases, isIt);
    }
  }
  return false;
}

}  // namespace

Hint declaredNearbyHint(const Context& cx, const UnknownName& unknown) {
  for (const DeclaredName& declared : cx.written->declared) {
    if (!isNamesake(cx, unknown, declared)) continue;
    const bool isLocal = declared.home == DeclaredName::Home::Function && isInThisFunction(cx, declared.name);
    const bool isLater = cx.written->includes.isBefore(unknown.span, declared.name) ||
                         includeEachOther(*cx.written, unknown.span.file, declared.name.file);
    if (isLater && (isLocal || declared.home == DeclaredName::Home::File))
      return noting(laterHint(cx, unknown, declared), declared);
    if (isLocal && !liesWithin(unknown.span, declared.declaration)) {
      return noting(
          "It lasts only to the end of the block or loop that declares it. To use it here, declare it before that.",
          declared);
    }
    const DeclaredName* owner =
        declared.home == DeclaredName::Home::Class ? classAround(*cx.written, declared.name) : nullptr;
    const Function* user = cx.function;
    if (owner == nullptr || user == nullptr || user->owner() != nullptr || user->primary != nullptr) continue;
    if (Hint hint = missingClassHint(*cx.written, *owner, user->name, user->span)) return hint;
  }
  return {};
}

Hint unqualifiedMemberHint(const Context& cx, Name function, Span defined) {
  for (const DeclaredName& owner : cx.written->declared) {
    Hint hint =
        owner.kind == DeclaredName::Kind::Class ? missingClassHint(*cx.written, owner, function, defined) : Hint{};
    if (!hint) continue;
    hint.text = say("To define the member, write `{}::{}`.", cx.written->at(owner.name), function);
    return hint;
  }
  return {};
}

Hint declaredElsewhereHint(const Context& cx, const UnknownName& unknown) {
  for (const DeclaredName& declared : cx.written->declared) {
    if (!isNamesake(cx, unknown, declared) || liesWithin(unknown.span, declared.declaration)) continue;
    if (declared.home == DeclaredName::Home::Function)
      return noting("Another function has one of that name, which only that function can see.", declared);
    const DeclaredName* owner = classAround(*cx.written, declared.name);
    if (owner == nullptr || declared.home != DeclaredName::Home::Class || liesWithin(unknown.span, owner->declaration))
      continue;
    const Name name = cx.written->at(owner->name);
    if (!unknown.wantsType && isTemplateBase(cx, name)) {
      return noting({say("It is a member of `{}`, a base that depends on a template's parameter. Write `this->{}`.",
                         name, unknown.name),
                     say("Change `{}` to `this->{}`", unknown.name, unknown.name),
                     {{unknown.span.atBegin(), "this->"}}},
                    declared);
    }
    if (!unknown.wantsType)
      return noting(say("`{}` has a member of that name. To use that, say which object's.", name), declared);
    return noting(
        say("`{}` has a type of that name. Outside the class, its name begins with the class's and `::`.", name),
        declared);
  }
  return {};
}

}  // namespace playground::semantics
