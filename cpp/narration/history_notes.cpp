#include "narration/history_notes.h"

#include <algorithm>

#include "blame/misuse.h"

namespace playground::narration {
namespace {

constexpr std::size_t kMostCallsNamed = 2;

const ir::Local* localAt(const Analysis& run, Pointer place) {
  const Allocation& home = run.allocation(allocationOf(place));
  return home.kind == AllocationKind::Local ? run.site(home.origin).local : nullptr;
}

std::string nameOfTest(Story& story, const blame::Guard& guard) {
  const std::string excerpt = excerptOf(story.view(), guard.condition->span);
  return excerpt.empty() ? "this condition" : excerpt;
}

// A field that decided the test was set elsewhere, perhaps wrongly.
void noteDecider(Story& story, const blame::Guard& guard) {
  const History& history = story.history();
  const std::optional<blame::Read> read = deciderOf(history, guard);
  if (!read || !isNamed(history.run, {.place = read->place})) return;
  const std::optional<std::uint64_t> value = history.read(read->place, read->node->scalar, read->written + 1);
  if (!value) return;
  const std::string name = story.nameAt(read->place, read->written);
  story.noteAt(read->written, read->node->scalar == ir::Scalar::Pointer
                                  ? say("{} was set to {} here.", name, nameOfTarget(story.view(), *value))
                                  : say("{} became {} here.", name, static_cast<std::int64_t>(*value)));
}

}  // namespace

bool isNamed(const Analysis& run, const Hop& hop) {
  const ir::Local* local = localAt(run, hop.place);
  if (local == nullptr) return hop.place != 0;
  return local->span.isUser() && !local->name.empty() && local->kind != ir::LocalKind::Hidden;
}

const ir::Shape* shapeAt(const Analysis& run, Pointer place) {
  if (const SmartPointer smart = run.pointers.around(place)) return smart.type->shape;
  const ir::Shape* whole = run.allocation(allocationOf(place)).shape;
  return whole != nullptr ? pathTo(*whole, offsetOf(place)).back().shape : nullptr;
}

Moment momentOfHop(const History& history, const Hop& hop) {
  const Moment moment = history.momentOf(hop.at);
  return hop.kind == HopKind::Passed ? Moment{moment.step, history.callAt(hop.at).site} : moment;
}

Moment momentOfEntry(const History& history, const blame::Call& call) {
  return {history.momentOf(call.begin).step, history.at(call.begin).origin};
}

std::string nameOfCall(Story& story, const blame::Call& call) {
  const ir::Function& function = *call.function;
  const bool isDestructor = function.kind == ir::FunctionKind::Destructor;
  if (!isDestructor && !isConstructor(function) && !isAssignment(function))
    return code(function.identifier == "operator()" ? function.name : function.identifier);
  const Analysis& run = story.view().run;
  const char* role = isDestructor ? "destructor of" : isConstructor(function) ? "constructor of" : "assignment to";
  const ir::Local* local = localAt(run, call.self);
  if (isDestructor && local != nullptr && local->kind == ir::LocalKind::Temporary && !local->name.empty() &&
      local->shape == function.owner) {
    const std::string statement = excerptOf(story.view(), run.site(call.site).span);
    return say("the destructor of `{}`, the copy made for {}", local->name,
               statement.empty() ? "this call" : statement);
  }
  const Entry* home = run.catalog.find(allocationOf(call.self));
  const bool isElement = home != nullptr && home->kind == EntryKind::Storage;
  return say("the {} {}", role,
             isElement ? oneOf(function.owner->name) : nameOfPlace(story.view(), call.self, function.owner));
}

std::string nameOfFollowed(Story& story, const Route& route, AllocationId target) {
  if (std::string name = nameOfRoute(story.view(), route); !name.empty()) return name;
  // Where the library did the reading, the statement has no pointer to quote.
  const History& history = story.history();
  const Trail trail = trailOfAccess(history, history.end(), target);
  const bool hasName = !trail.hops.empty() && isNamed(history.run, trail.hops[0]);
  return hasName ? story.nameAt(trail.hops[0].place, history.end()) : "";
}

void noteCopies(Story& story, const Trail& trail, const Hop& keeper, std::string_view target) {
  const History& history = story.history();
  if (!isNamed(history.run, keeper)) return;
  const std::string name = story.nameAt(keeper.place, keeper.at);
  const ir::Shape* shape = shapeAt(history.run, keeper.place);
  const Moment set = momentOfHop(history, keeper);
  const Allocation& made = history.run.allocation(allocationOf(history.pointerAt(keeper.place, keeper.at + 1)));
  // The note of its creation says enough of the pointer that it was made for.
  const auto isOnLineOfCreation = [&](SiteId site) {
    const Span creation = history.run.site(made.madeAt).span;
    const Span span = history.run.site(site).span;
    return creation.isUser() && span.file == creation.file &&
           story.sources().line(creation) == story.sources().line(span);
  };
  const blame::Call& setter = history.callAt(keeper.at);
  const bool isConstructing = setter.isOnPartAt(keeper.place) && isConstructor(*setter.function);
  const bool isFirst =
      (isConstructing && isOnLineOfCreation(setter.site) && trail.hops.back().kind == HopKind::Passed) ||
      (&keeper == &trail.hops.back() && isOnLineOfCreation(set.site));
  if (keeper.kind != HopKind::Shuffled && !isFirst) {
    const bool isReference = shape != nullptr && shape->kind == ir::ShapeKind::Reference;
    const Pointer referent = history.pointerAt(keeper.place, keeper.at + 1);
    story.note(set, isReference ? say("{} became a reference to {} here.", name,
                                      nameOfTarget(story.view(), referent, shape->target))
                                : say("{} came to point to {} here.", name, target));
  }
  for (const Hop* copy = &keeper; copy-- != trail.hops.data();) {
    if (!isNamed(history.run, *copy) || copy->place == keeper.place) continue;
    const char* pattern =
        copy->kind == HopKind::Passed ? "{} was passed {} here, from {}." : "{} took {} from {} here.";
    const std::string address = target == "it" ? "that address" : say("the address of {}", target);
    return story.note(momentOfHop(history, *copy), say(pattern, story.nameAt(copy->place, copy->at), address, name));
  }
}

SmartPointer noteDeletion(Story& story, AllocationId id, const blame::Ending& ending, std::string_view sequel) {
  const History& history = story.history();
  const Moment at{history.momentOf(ending.done).step, history.at(ending.begin).site};
  const StepView then(history.run, at.step);
  const std::optional<PointerAction> owner = ownerDeleting(then, id);
  // By name, since a note between its creation and this may speak of another object.
  const std::string object = nameOfAllocation(story.view(), id);
  std::string how = say(
      blame::isByRealloc(history, ending) ? "`realloc` moved {} to a new block here." : "{} was freed here.", object);
  if (owner) {
    const bool isCounted = owner->pointer.type->ownership != Ownership::Sole;
    how = say(isCounted && !owner->pointer.type->isHomeMade
                  ? "{} was deleted here, when {} let go and the count reached 0."
                  : "{} was deleted here, when {} let go.",
              object, nameOf(then, owner->pointer));
  } else if (const ir::Node* deletion = history.siteAt(ending.begin).node;
             deletion != nullptr && deletion->op == ir::Op::Delete) {
    const std::string through = excerptOf(then, deletion->operands[0]->span);
    how = say("{} was deleted here{}.", object, through.empty() ? "" : ", through " + through);
  }
  story.note(at, how + std::string(sequel));
  noteCalls(story, ending.begin, history.end());
  return owner ? owner->pointer : SmartPointer{};
}

void noteCalls(Story& story, Position position, Position until) {
  const History& history = story.history();
  std::vector<const blame::Call*> chain;  // the outermost first
  for (const blame::Call* call = &history.callAt(position); call->function != nullptr; call = call->caller) {
    if (call->end > until || call->function->isMain) break;
    if (!belongsToUser(call->function) || call->is(ir::FunctionKind::Startup)) continue;
    // A recursion counts once, and so does a function that only passes on to its namesake.
    if (!chain.empty() && chain[0]->function->identifier == call->function->identifier) chain.erase(chain.begin());
    if (chain.size() == kMostCallsNamed) chain.pop_back();
    chain.insert(chain.begin(), call);
  }
  for (auto call = chain.rbegin(); call != chain.rend(); ++call) {
    story.noteAside(history.momentOf((*call)->begin),
                    say("That{} was in {}, {} here.", call == chain.rbegin() ? "" : " in turn",
                        nameOfCall(story, **call), (*call)->is(ir::FunctionKind::Destructor) ? "which ran" : "called"));
  }
}

void noteCaller(Story& story) {
  const History& history = story.history();
  const blame::Call& call = *history.authorOf(history.end()).call;
  if (!call.isUsers() || call.function->isMain || currentAction(story.view())) return;
  story.noteAside(history.momentOf(call.begin), say("That was in {}, called here.", nameOfCall(story, call)));
}

void noteGuard(Story& story, const std::optional<blame::Guard>& guard) {
  if (!guard) return;
  const std::string test = nameOfTest(story, *guard);
  story.noteAt(guard->at, guard->held ? say("Here {} was {}.", test, *guard->held ? "true" : "false")
                                      : say("The program tested {} here, and went on.", test));
  if (!guard->isOfPlace) noteDecider(story, *guard);
}

void noteLastTest(Story& story, const blame::Call& call, Position before) {
  const std::optional<blame::Guard> test = lastTestOf(story.history(), {&call, std::min(call.end, before)});
  if (!test) return;
  story.noteAt(test->at,
               say("The last thing that {} tested was {}.", nameOfCall(story, call), nameOfTest(story, *test)));
  noteDecider(story, *test);
}

std::vector<Hop> noteIngredients(Story& story, const ir::Node* expression, Position position) {
  const History& history = story.history();
  std::vector<Hop> read;
  if (expression == nullptr) return read;
  for (const auto& [place, value, source] : ingredientsOf(history, *expression, history.authorOf(position))) {
    if (!isNamed(history.run, source) || !isNamed(history.run, {.place = place})) continue;
    read.push_back({.place = place, .at = *history.lastWrite(place, position)});
    const std::string name = story.nameAt(source.place, source.at);
    const std::string sequel = place == source.place ? "" : say(" {} took that value.", story.nameAt(place, position));
    story.note(momentOfHop(history, source),
               say(source.kind == HopKind::Passed ? "{} was passed as {} here.{}" : "{} became {} here.{}", name, value,
                   capitalized(sequel)));
  }
  return read;
}

}  // namespace playground::narration
