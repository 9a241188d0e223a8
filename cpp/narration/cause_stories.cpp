#include "narration/cause_stories.h"

#include "blame/copies.h"
#include "blame/inverse_links.h"

namespace playground::narration {
namespace {

using blame::Idle;

void tellOwnCopy(Story& story, const Idle& idle) {
  const ir::Function& function = *idle.call->function;
  const Name name = idle.local->name;
  const std::string meant = story.nameAt(idle.meant, idle.at);
  story.noteAt(idle.at,
               say("This set `{}` to {}, and nothing ever read that.", name, nameOfTarget(story.view(), idle.value)));
  story.noteDefinition(idle.local->span,
                       say("`{}` is `{}`'s own copy of {}, so that did not change.", name, function.identifier, meant));
  story.remedy(say("take `{}` by reference, as `{}& {}`, so that assigning to it changes the caller's pointer.", name,
                   idle.local->shape->name, name));
  story.propose(
      {say("Pass `{}` by reference", name), blame::passByReference(story.sources(), function, *idle.local, false)});
}

void adviseAgainstHiding(Story& story, const ir::Local& local) {
  story.remedy(say("leave out the type before `{}`. With it, the line declares a new variable.", local.name));
  story.propose(
      {say("Assign to the member `{}`", local.name), blame::assignInsteadOfDeclaring(story.sources(), local)});
}

void tellHiddenMember(Story& story, const Idle& idle) {
  const Name name = idle.local->name;
  const bool isParameter = std::ranges::count(idle.call->function->parameters, idle.local) > 0;
  story.noteAt(idle.at,
               say("This set the {} `{}`, which hides the member of that name. {} did not change.",
                   isParameter ? "parameter" : "local variable", name, capitalized(story.nameAt(idle.meant, idle.at))));
  if (isParameter) {
    story.remedy(say("write `this->{}` for the member.", name));
    const Span assignment = story.history().siteAt(idle.at).span;
    story.propose({say("Assign to `this->{}`", name),
                   blame::replaceToken(story.sources(), assignment, name, say("this->{}", name))});
  } else {
    adviseAgainstHiding(story, *idle.local);
  }
}

void tellDropped(Story& story, const Idle& idle) {
  const ir::Function& function = *idle.call->function;
  const Name name = function.identifier;
  const Moment at{story.history().momentOf(idle.at).step, idle.call->site};
  const Span call = story.view().run.site(at.site).span;
  if (blame::onlyCompacts(function)) {
    story.note(at, say("`{}` only moves the elements that stay to the front, and returns where they end. That was not "
                       "used, so {} was still there.",
                       name, story.nameAt(idle.meant, idle.at)));
    story.remedy(say("pass what `{}` returns to the container's `erase`, with its `end()`.", name));
    return story.propose({say("Erase what `{}` leaves over", name), blame::eraseTheRest(story.sources(), call)});
  }
  const std::string value = nameOfTarget(story.view(), idle.value);
  if (name == "release" && function.origin == ir::Origin::Library) {
    story.note(at,
               say("`release` gave up {} without deleting it, and the address that it returned was not kept.", value));
    story.remedy("to delete the object, call `reset()` instead. `release()` is for handing it to another owner.");
    return story.propose(
        {"Call `reset` instead of `release`", blame::replaceToken(story.sources(), call, name, "reset")});
  }
  const std::string link = idle.meant != 0 ? excerptOf(story.view(), idle.argument->span) : "";
  if (link.empty()) {
    story.note(at, say("`{}` returned {} here, and that result was not used.", name, value));
    return story.remedy(say("keep what `{}` returns: store it, or delete it if it is not needed.", name));
  }
  story.note(at, say("`{}` returned {} here, and that result was not used, so {} did not change.", name, value,
                     story.nameAt(idle.meant, idle.at)));
  const std::string text = withoutBackticks(link);
  story.remedy(say("store the result: `{} = {}(…)`.", text, name));
  story.propose({say("Store the result in {}", link), {{{call.file, call.begin, call.begin}, text + " = "}}});
}

void tellMoveLeftSet(Story& story, const blame::SharedByCopy& copy, std::string_view member) {
  const ir::Function& function = *copy.call->function;
  const Name source = function.parameters[0]->name;
  const Part field = pathTo(*copy.type, static_cast<std::uint32_t>(copy.copy.place - copy.call->self)).back();
  story.noteAt(copy.copy.at,
               say("This {} took the address from {}, and left that set too. Moving a raw pointer only copies it.",
                   member, story.nameAt(copy.source, copy.at)));
  if (field.field == nullptr) return story.remedy("set the source's pointer to `nullptr` after taking it.");
  const std::string statement = say("{}.{} = nullptr;", source, field.field->name);
  story.remedy(say("add `{}` to the {}, so that only one object owns it.", statement, member));
  story.propose({say("Leave `{}` empty", source), blame::insertLast(story.sources(), function, statement)});
}

void tellCompilersCopy(Story& story, const blame::SharedByCopy& copy, std::string_view member) {
  const std::string& type = copy.type->name;
  story.noteAt(copy.at, say("This {} {}. The compiler wrote that {}, and it copies pointers, not what they point to.",
                            copy.isMove ? "moved" : "copied", oneOf(type), member));
  story.noteDefinition(copy.type->span,
                       say("`{}` deletes what it points to, but has no {} written by hand.", type, member));
  if (copy.isMove) return story.remedy(say("write the {}, and have it set the source's pointer to `nullptr`.", member));
  const std::string rule = say("give `{}` a copy constructor and an assignment that copy what it points to.", type);
  const Pointer object = copy.call != nullptr ? copy.call->self : copy.copy.place;
  const std::optional<blame::ByValue> passed = blame::parameterAt(story.history(), object, copy.at);
  if (!passed) return story.remedy(rule);
  const ir::Local& parameter = *passed->parameter;
  story.noteDefinition(parameter.span,
                       say("`{}` takes it by value, so `{}` is a copy.", passed->function->identifier, parameter.name));
  story.remedy(say("take `{}` by reference, so that no copy is made. To make copying safe, {}", parameter.name, rule));
  for (const bool isConst : {true, false}) {
    story.propose({say("Pass `{}` by reference", parameter.name),
                   blame::passByReference(story.sources(), *passed->function, parameter, isConst)});
  }
}

}  // namespace

bool tellIdle(Story& story, const blame::Harm& harm, Position before) {
  const std::optional<Idle> idle = story.isExplained() ? std::nullopt : findIdle(story.history(), harm, before);
  if (!idle) return false;
  switch (idle->kind) {
    case blame::IdleKind::OwnCopy:
      tellOwnCopy(story, *idle);
      break;
    case blame::IdleKind::HiddenMember:
      tellHiddenMember(story, *idle);
      break;
    case blame::IdleKind::Dropped:
      tellDropped(story, *idle);
      break;
  }
  return true;
}

bool tellOutParameter(Story& story, Pointer unset) {
  const std::optional<blame::OutParameter> out = findOutParameter(story.history());
  if (!out) return false;
  const auto [function, parameter] = *out;
  const std::string variable = nameOfPlace(story.view(), unset);
  story.noteDefinition(parameter->span,
                       say("`{}` takes `{}` by value, so the call copies it. The function then sets only that copy.",
                           function->identifier, parameter->name));
  story.remedy(say("if `{}` is meant to set {}, take `{}` by reference, as `{}& {}`.", function->identifier, variable,
                   parameter->name, parameter->shape->name, parameter->name));
  story.propose({say("Pass `{}` by reference", parameter->name),
                 blame::passByReference(story.sources(), *function, *parameter, false)});
  return true;
}

bool tellSelfInitialization(Story& story, Pointer unset) {
  const std::optional<Idle> idle = findSelfInitialization(story.history(), unset);
  if (!idle) return false;
  story.noteHere(say("This declares a new `{}`, and uses that one to work out its own first value.{}",
                     idle->local->name, idle->meant != 0 ? " It hides the member of that name." : ""));
  if (idle->meant != 0) adviseAgainstHiding(story, *idle->local);
  return true;
}

bool tellEarlierLoss(Story& story, const ir::Shape* type) {
  const History& history = story.history();
  const Leak* first = nullptr;
  for (const Leak& leak : history.run.aftermath.leaks) {
    const bool isEarlier = first == nullptr || leak.lost.step < first->lost.step;
    if (isEarlier && leak.root == leak.object && history.run.catalog.objectIn(leak.object).shape == type) first = &leak;
  }
  if (first == nullptr || story.isExplained()) return false;
  story.note(first->lost,
             say("{} was lost here: no variable led to it any more.", nameOfAllocation(story.view(), first->object)));
  return tellIdle(story, {.lost = first->object}, history.endOfOperation(history.endOfStep(first->lost.step) - 1) + 1);
}

bool tellSharedByCopy(Story& story, const blame::Ending& ending, const Trail& used) {
  const std::optional<blame::SharedByCopy> copy =
      story.isExplained() ? std::nullopt : findSharedByCopy(story.history(), ending, used);
  if (!copy) return false;
  const std::string member =
      say("{} {}", copy->isMove ? "move" : "copy", copy->isAssignment ? "assignment" : "constructor");
  if (copy->isCompilers()) {
    tellCompilersCopy(story, *copy, member);
  } else if (copy->isMove) {
    tellMoveLeftSet(story, *copy, member);
  } else {
    story.noteAt(copy->copy.at, say("This {} copied only the address, so two objects of the class `{}` shared it.",
                                    member, copy->type->name));
    noteCalls(story, copy->copy.at);
    story.remedy(say("have the {} allocate memory of its own, and copy the contents into that.", member));
  }
  return true;
}

bool tellSelfAssignment(Story& story, Position position) {
  const History& history = story.history();
  const blame::Call* call = story.isExplained() ? nullptr : selfAssignmentAt(history, position);
  if (call == nullptr) return false;
  const Name other = call->function->parameters[0]->name;
  story.noteAt(call->begin,
               say("This assigned {} to itself, so within `operator=`, `{}` was the same object as `*this`.",
                   nameOfPlace(story.view(), call->self, call->owner()), other));
  if (const ir::Node* test = blame::testOfThis(*call->function)) {
    story.noteDefinition(test->span, "This test did not stop it.");
    story.remedy(say("have `operator=` return before it changes anything when `this == &{}`, and only then.", other));
    return true;
  }
  story.noteDefinition(call->function->span,
                       say("This `operator=` went on to change the object, and so `{}` too.", other));
  const std::string guard = say("if (this == &{}) return{};", other, call->function->result->size != 0 ? " *this" : "");
  story.remedy(say("begin `operator=` with `{}`", guard));
  story.propose({"Do nothing on assignment to itself", blame::insertFirst(story.sources(), *call->function, guard)});
  return true;
}

bool tellBrokenInverse(Story& story, AllocationId object, Position position) {
  const History& history = story.history();
  const std::optional<blame::BrokenInverse> broken =
      story.isExplained() ? std::nullopt : findBrokenInverse(history, object, position);
  if (!broken) return false;
  const StepView& view = story.view();
  // A constructor only stores what its caller chose.
  blame::Viewpoint author = history.authorOf(broken->at);
  while (author.call->isOnPartAt(broken->link) && isConstructor(*author.call->function))
    author = callSiteOf(history, *author.call);
  const Moment at{history.momentOf(broken->at).step, history.at(author.now).site};
  story.note(at, say("This made {} point to {}, but {} was left {} instead of pointing back.",
                     nameOfPlace(view, broken->link), nameOfTarget(view, broken->to), nameOfPlace(view, broken->back),
                     broken->stale == 0 ? "null" : "at " + nameOfTarget(view, broken->stale)));
  story.remedy(say("keep the two links in step in `{}`: where `a->{}` is `b`, `b->{}` must be `a`, as it is elsewhere.",
                   author.call->function->identifier, broken->linkField->name, broken->backField->name));
  return true;
}

}  // namespace playground::narration
