// What a linker would report, told with both places.
#include "semantics/declarations/declarations.h"
#include "semantics/linking/linker.h"

namespace playground::semantics {
namespace {

using syntax::ProjectText;

Hint withNote(Hint hint, Span place, const char* note) {
  hint.notes.push_back({place, note});
  return hint;
}

const ast::Declaration& definingDeclaration(Entity& entity) {
  const Function* function = entity.as<Function>();
  return *(function != nullptr ? function->definition : entity.as<Variable>()->definition).declaration;
}

// In a file that is no part of this unit: a template's, or one that is not built at all.
Span writtenElsewhere(const Context& cx, const Entity& entity) {
  const ProjectText& project = *cx.written->project;
  const Class* owner = entity.owner();
  for (const FileId file : project.files()) {
    if (cx.written->includes.contains(file) || !syntax::isCodeName(project.name(file))) continue;
    const Span place = project.definitionIn(file, owner != nullptr ? owner->name : Name{}, entity.name);
    if (place.isUser()) return place;
  }
  return {};
}

// Inside its guard, if it has one.
Edit addingAtEnd(const ProjectText& project, FileId header, const std::string& lines) {
  const syntax::TokenRange last = project.stretches(header).back();
  if (last.size() > 1 && last[0].is("#") && last[1].text == "endif") return {last[0].span.atBegin(), lines + "\n"};
  const auto size = static_cast<std::uint32_t>(project.text(header).size());
  return {{header, size, size}, "\n" + lines};
}

// All that follows the source file's `#include` of the header.
std::vector<Edit> movingInto(const ProjectText& project, FileId header, FileId source) {
  const Span directive = project.includeOf(header, source);
  const Name text = project.text(source);
  const std::size_t start = text.find_first_not_of("\r\n", text.find('\n', directive.end));
  if (!directive.isUser() || start == Name::npos) return {};
  const Span rest{source, static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(text.size())};
  return {addingAtEnd(project, header, say("{}{}", text.substr(start), text.ends_with('\n') ? "" : "\n")), {rest, ""}};
}

Hint unseenDefinitionHint(const Context& cx, Entity& entity) {
  const Span place = writtenElsewhere(cx, entity);
  if (!place.isUser()) return {};
  const ProjectText& project = *cx.written->project;
  const Name file = project.name(place.file);
  const Function* function = entity.as<Function>();
  const bool isTemplate = (function != nullptr && function->primary != nullptr) || isInTemplate(entity.home) ||
                          (entity.owner() != nullptr && entity.owner()->primary != nullptr);
  const auto readsIt = [&](const Context& unit) { return unit.written->includes.contains(place.file); };
  if (!isTemplate) {
    if (std::ranges::any_of(cx.linker.units, readsIt)) return {};
    return withNote(say("`{}` defines it, but that file is neither built nor included.", file), place,
                    "It is defined here.");
  }
  const Name header = project.name(entity.span.file);
  const std::string reason = say("A template's code is made in the file that uses it, and `{}` does not see into `{}`.",
                                 project.name(cx.written->unit), file);
  const std::string line = say("#include \"{}\"", project.nameFrom(entity.span.file, place.file));
  // A `.cpp` file that its own header included would have everything twice when it is compiled.
  Hint hint =
      syntax::isSourceName(file)
          ? Hint(say("{} Move the definitions into the header, `{}`.", reason, header),
                 say("Move the definitions into `{}`", header), movingInto(project, entity.span.file, place.file))
          : Hint(say("{} End the header, `{}`, with `{}`.", reason, header, line),
                 say("End `{}` with `{}`", header, line), {addingAtEnd(project, entity.span.file, line + "\n")});
  // In a header, a `static` variable would be one for each file.
  const auto isOrdinaryThere = [&](const Symbol* other) {
    return other->global != nullptr && other->definition->span.file == place.file &&
           other->definition->owner() == nullptr;
  };
  if (std::ranges::any_of(cx.linker.defined, isOrdinaryThere)) {
    hint = say("{} End `{}` with an explicit instantiation for each type, such as `template class List<int>;`.", reason,
               file);
  }
  return withNote(hint, place, "It is defined here, out of sight.");
}

// Another unit defines something of that name, which a linker does not take for this.
Hint nearMissHint(const Context& cx, Entity& entity) {
  const Function* function = entity.as<Function>();
  for (const Symbol* symbol : cx.linker.defined) {
    Entity& other = *symbol->definition;
    if (other.name != entity.name || other.kind != entity.kind || symbol->strength == Strength::Undefined) continue;
    Function* theirs = other.as<Function>();
    if (other.home->kind != ScopeKind::Namespace) continue;
    if (theirs != nullptr && (!theirs->definition || theirs->primary != nullptr)) continue;
    const Span place = placeOfDefinition(other);
    const ast::Declaration& written = definingDeclaration(other);
    const auto spelt = [](const Parameter& one) { return nameOf(one.type); };
    const bool isAlike =
        theirs == nullptr || std::ranges::equal(function->parameters, theirs->parameters, {}, spelt, spelt);
    if (const Class* owner = entity.owner()) {
      if (!isAlike || other.span != place) continue;
      return withNote({say("The one that is defined lacks `{}::` before its name, so it is no member.", owner->name),
                       say("Define `{}` as a member of `{}`", entity.name, owner->name),
                       {{place.atBegin(), say("{}::", owner->name)}}},
                      place, "This one stands outside the class.");
    }
    if (!isAlike) {
      // An overload that has a declaration of its own is no slip.
      if (other.span != place) continue;
      return withNote("The parameters of a declaration and its definition must be the same, even in `const` and `&`.",
                      place, "This definition has other parameters.");
    }
    const char* reason = written.specifiers.isStatic ? "`static` keeps it to its own file. Remove that word."
                         : other.home->isUnnamed()
                             ? "An unnamed namespace keeps it to its own file. Move it out of that."
                         : theirs == nullptr && other.as<Variable>()->isPrivateToUnit
                             ? "A `const` global is kept to its own file, unless that file too declares it `extern`."
                         : other.home->name != entity.home->name ? "The one that is defined is in another namespace."
                                                                 : nullptr;
    if (reason != nullptr) return withNote(reason, place, "It is defined here.");
  }
  return {};
}

Hint undefinedHint(const Context& cx, Entity& entity, const Symbol& symbol) {
  const Function* function = entity.as<Function>();
  if (symbol.strength == Strength::Dropped && function->primary == nullptr) {
    return withNote(
        "An `inline` function must be defined in each file that calls it. Remove `inline`, or move the definition "
        "into the header.",
        placeOfDefinition(*symbol.definition), "It is defined here, as `inline`.");
  }
  if (function != nullptr && function->isHiddenFriend && isOnDemand(function->source.scope, function->span))
    return "This friend is an ordinary function, which no template defines. Define it inside the class.";
  if (Hint hint = nearMissHint(cx, entity)) return hint;
  if (Hint hint = unseenDefinitionHint(cx, entity)) return hint;
  if (function != nullptr && function->isVirtual() && function->purpose == Purpose::Ordinary)
    return "A virtual function needs a body even if nothing calls it. If only derived classes are to have one, end its "
           "declaration with `= 0`.";
  if (function != nullptr || entity.owner() == nullptr) return {};
  if (isInTemplate(entity.home)) return "Write `static inline` in its declaration.";
  return say("Write `static inline` in its declaration, or define it once outside the class, {}.",
             entity.span.file != cx.written->unit ? "in a `.cpp` file" : "below it");
}

Phrase quoteWhole(Entity& entity) {
  const Function* function = entity.as<Function>();
  return function != nullptr ? quoteSignature(*function) : quote(entity);
}

[[noreturn]] void failIncludedSource(const Context& includer, Entity& entity, Span place) {
  const ProjectText& project = *includer.written->project;
  const Name name = project.name(place.file);
  const Span directive = includer.written->includes.includedAt(place.file);
  Hint hint = "Include only headers. The linker joins the `.cpp` files.";
  for (const FileId file : project.files()) {
    const Name other = project.name(file);
    if (!syntax::isHeaderName(other) ||
        syntax::stemOf(syntax::baseName(other)) != syntax::stemOf(syntax::baseName(name)) || file == directive.file)
      continue;
    const std::string spelt = say("\"{}\"", project.nameFrom(directive.file, file));
    hint = {std::move(hint.text), say("Include `{}` in its place", spelt), {{directive, spelt}}};
  }
  failWithNote(
      "redefinition", directive,
      quoteWhole(entity) + say(" is defined twice: `{}` is included here, and is also built on its own.", name), place,
      "It is defined here.", hint);
}

}  // namespace

Span placeOfDefinition(Entity& entity) {
  const Function* function = entity.as<Function>();
  return function != nullptr && function->definition ? function->definition.as<ast::Function>().name.parts.back().span
                                                     : entity.span;
}

void failUndefined(const Context& cx, const Reference& reference, const Symbol& symbol) {
  Entity& entity = *reference.used;
  Hint hint = undefinedHint(cx, entity, symbol);
  if (!hint && cx.linker.keepsNamesakesApart && entity.kind == EntityKind::Function) {
    const auto isNamesake = [&](const Symbol* other) {
      return other->strength == Strength::Strong && quoteWhole(*other->definition).text == quoteWhole(entity).text;
    };
    if (std::ranges::any_of(cx.linker.defined, isNamesake)) failNamesakes(cx.linker);
  }
  const char* what =
      hint.notes.empty() ? " is declared, but never defined." : " is declared, but no definition of it can be linked.";
  hint.notes.insert(hint.notes.begin(), {entity.span, "It is declared here."});
  fail("undefined", reference.site, quoteWhole(entity) + what, hint);
}

void failDefinedTwice(const Context& cx, Entity& entity, const Symbol& symbol) {
  const ProjectText& project = *cx.written->project;
  const Span place = placeOfDefinition(entity);
  const Span other = placeOfDefinition(*symbol.definition);
  const Name first = project.name(symbol.definedIn->written->unit);
  const Name second = project.name(cx.written->unit);
  const bool isVariable = entity.kind == EntityKind::Variable;
  if (place != other) {
    failWithNote(
        "redefinition", place, quoteWhole(entity) + say(" is defined twice, for `{}` and for `{}`.", first, second),
        other, "The other definition is here.",
        entity.owner() != nullptr
            ? "Keep only one."
            : say("Keep only one, and declare it in a header{}. If each file is to have its own, make both `static`.",
                  isVariable ? " with `extern`" : ""));
  }
  if (syntax::isSourceName(project.name(place.file)))
    failIncludedSource(cx.written->unit == place.file ? *symbol.definedIn : cx, entity, place);
  const ast::Declaration& written = definingDeclaration(entity);
  const Span start = written.templates.empty()            ? written.span
                     : typeBeforeName(written) != nullptr ? typeBeforeName(written)->span
                                                          : Span{};
  Hint hint{say("A guard does not help, as each `.cpp` file reads the header afresh. Mark the definition `inline`, or "
                "move it to one `.cpp` file{}.",
                entity.owner() != nullptr ? ""
                : isVariable              ? " and leave an `extern` declaration here"
                                          : " and leave a declaration here"),
            say("Make `{}` `inline`", nameOf(entity)),
            {{start.atBegin(), "inline "}}};
  for (const Context* unit : {symbol.definedIn, &cx}) {
    Span directive = place;
    while (directive.file != unit->written->unit && directive.isUser())
      directive = unit->written->includes.includedAt(directive.file);
    hint.notes.push_back({directive, say("`{}` gets its definition here.", project.name(unit->written->unit))});
  }
  fail("redefinition", place,
       quoteWhole(entity) + say(" is defined twice, since both `{}` and `{}` include this header.", first, second),
       hint);
}

}  // namespace playground::semantics
