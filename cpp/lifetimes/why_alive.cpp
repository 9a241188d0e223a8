#include "lifetimes/why_alive.h"

#include "lifetimes/chart.h"
#include "lifetimes/keepers.h"
#include "narration/names.h"
#include "narration/wording.h"

namespace playground::lifetimes {
namespace {

using namespace narration;

constexpr std::size_t kLinksAtEachEnd = 3;

// "`head` → `Node#1.next` → `Node#2`".
std::string tellLinks(const StepView& view, const std::vector<Holder>& links, AllocationId end) {
  std::string text;
  for (std::size_t i = 0; i < links.size(); ++i) {
    if (i == kLinksAtEachEnd && links.size() > 2 * kLinksAtEachEnd + 1) {
      i = links.size() - kLinksAtEachEnd;
      text += say("{} → ", counted(i - kLinksAtEachEnd, "more link"));
    }
    text += say("{} → ", nameOfPlace(view, links[i].address, links[i].shape));
  }
  return text + nameOfAllocation(view, end);
}

std::string whereIs(const Analysis& run, Span span) {
  return span.isUser() ? say("on {}", run.sources.lineInWords(span)) : "at the end";
}

const char* ruleFor(AllocationKind kind) {
  if (kind == AllocationKind::NewArray) return "What `new[]` makes lives until `delete[]`";
  if (kind == AllocationKind::Malloc) return "What `malloc` gives stays until `free`";
  return kind == AllocationKind::New ? "What `new` makes lives until `delete`" : "Such memory stays until it is freed";
}

// `make_unique` or its kin, if that has made the object and has not handed it to any pointer yet.
const ir::Function* makerOf(const StepView& view, AllocationId id) {
  const Analysis& run = view.run;
  if (run.site(run.allocation(id).origin).node != nullptr) return nullptr;
  for (const Hold& hold : run.ledger.holdsOn(id)) {
    if (hold.began.step <= view.step() && run.ledger.holderAt(hold.address)) return nullptr;
  }
  for (const Frame& frame : view.memory().frames()) {
    const bool isMaker =
        frame.function != nullptr && !belongsToUser(frame.function) && frame.function->identifier.starts_with("make_");
    if (isMaker && frame.calledAt == run.allocation(id).madeAt) return frame.function;
  }
  return nullptr;
}

// `it` is "it", or the name of an object further up the chain.
std::string tellUnowned(const StepView& view, AllocationId id, const std::string& it) {
  const Entry* entry = view.run.catalog.find(id);
  const AllocationKind kind = view.run.allocation(id).kind;
  if (isBeingDestroyed(view, id)) return capitalized(say("{} is being destroyed.", it));
  if (kind == AllocationKind::Exception)
    return capitalized(say("{} is a thrown exception, which lives until it has been handled.", it));
  if (entry == nullptr || !entry->hasObject()) return say("Nothing has freed {}.", it);
  if (const ir::Function* maker = makerOf(view, id)) return say("`{}` is still building {}.", maker->identifier, it);

  const std::vector<CountChange> changes = countChangesOf(view.run, *entry, view.step());
  if (!changes.empty() && changes.back().count > 0)
    return say("No smart pointer owns {}, but its count is {}.", it, changes.back().count);
  if (changes.size() > 1 && changes.end()[-2].count > 0)
    return capitalized(say("{} has a count of 0, and has not been deleted yet.", it));
  const std::vector<Holder> route = chainOfPointers(view, id);
  return say("No smart pointer owns {}. {}, whatever points to it.{}", it, ruleFor(kind),
             route.empty() ? "" : say(" It can be reached: {}.", tellLinks(view, route, id)));
}

std::string tellChain(const StepView& view, const Chain& chain, AllocationId object) {
  const bool isDirect = chain.links.empty();
  const std::string origin = isDirect ? "it" : nameOfAllocation(view, chain.origin);
  const std::string links = tellLinks(view, chain.links, object);
  std::string owned =
      chain.links.size() == 1
          ? capitalized(say("{} owns it.", nameOfPlace(view, chain.links[0].address, chain.links[0].shape)))
          : say("A chain of owners leads to it: {}.", links);
  const std::string lead = isDirect ? "" : owned + " ";
  switch (chain.source) {
    case Source::Variable:
      return owned;
    case Source::Maker:
      return say("{}`make_shared` is still building {}.", lead, origin);
    case Source::Unowned:
      return lead + tellUnowned(view, chain.origin, origin);
    case Source::Cycle: {
      const std::string cycle = tellLinks(view, chain.cycle, chain.origin);
      return isDirect ? say("No variable owns it. A cycle keeps it alive: {}.", cycle)
                      : say("{}A cycle keeps {} alive: {}.", lead, origin, cycle);
    }
  }
  return "";
}

}  // namespace

std::string tellWhyAlive(const StepView& view, const Entry& object) {
  const Analysis& run = view.run;
  if (view.step() < object.first) return "It has not been made yet.";
  if (view.step() >= object.ended) return say("It was deleted {}.", whereIs(run, spanOfStep(run, object.ended)));
  const bool hasLeaked = object.lost.step <= view.step();
  return tellChain(view, chainOfOwners(view, object.id), object.id) +
         (hasLeaked ? say(" {} has leaked.", capitalized(nameOfAllocation(view, object.id))) : "");
}

}  // namespace playground::lifetimes
