// Leaks, and objects with two counters.
#include <algorithm>

#include "blame/evaluation.h"
#include "blame/weak_link.h"
#include "narration/leak_stories.h"
#include "program/roles.h"

namespace playground::narration {
namespace {

constexpr std::size_t kMostNamed = 5;
constexpr std::size_t kMostLinksNoted = 4;

std::string namesOf(const StepView& view, const std::vector<AllocationId>& objects) {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < std::min(objects.size(), kMostNamed); ++i)
    names.push_back(nameOfAllocation(view, objects[i]));
  return listed(names, objects.size());
}

// "`Node::prev`", "the capture `self`".
std::string declaredNameOf(const Link& link) {
  if (link.declared.owner->isLambda) return say("the capture `{}`", link.declared.field->name);
  return say("`{}::{}`", link.declared.owner->name, link.declared.field->name);
}

void adviseWeakening(const std::vector<Link>& spare, Story& story) {
  const Link& first = spare[0];
  const PointerClass& type = *first.pointer.type;
  const bool isElement = first.declared.field->shape != type.shape;
  const char* weak = !type.weakCount ? "raw pointer" : type.isHomeMade ? "weak pointer" : "`weak_ptr`";
  const std::string change = say(isElement ? "hold {}s" : "a {}", weak);
  const char* locking = type.weakCount && !type.isHomeMade ? ", and call `lock()` where it is used" : "";
  if (spare.size() == 1) {
    story.remedy(say("make {} {}{}. In this run, what it points to always has another owner.", declaredNameOf(first),
                     change, locking));
  } else {
    story.remedy(say("make either {} or {} {}{}: the one that should not keep its object alive.", declaredNameOf(first),
                     declaredNameOf(spare[1]), change, locking));
  }
  for (const Link& link : spare) {
    const ir::Field& field = *link.declared.field;
    if (link.declared.owner->isLambda) continue;
    story.noteDefinition(field.span, say("`{}` is declared here, as an owner.", field.name));
    if (isElement || type.isHomeMade) continue;
    story.propose({say("Make `{}` a {}", field.name, weak),
                   blame::weaken(story.sources(), story.program(), field, type.weakCount.has_value())});
  }
}

// Where the links were made, and what to do about them.
void tellLinks(const StepView& end, const Cycle& cycle, Story& story) {
  const std::span<const Link> latest = std::span(cycle.links).last(std::min(cycle.links.size(), kMostLinksNoted));
  for (const Link& link : latest) {
    const char* pattern =
        &link == &latest.back() ? "{} came to own {} here, which closed the cycle." : "{} came to own {} here.";
    story.note(requestFor(end.run, link), say(pattern, nameOf(end, link.pointer), nameOfAllocation(end, link.target)));
  }
  if (story.isExplained()) return;
  if (const std::vector<Link> spare = blame::linksToWeaken(end, cycle); !spare.empty())
    return adviseWeakening(spare, story);
  const Link& closing = latest.back();
  const ir::Field* field = closing.declared.field;
  const bool isElement = field != nullptr && isContainer(*field->shape);
  const ir::Field* noted = nullptr;
  for (const Link& link : latest) {
    if (link.declared.field != nullptr && link.declared.field != noted && !link.declared.owner->isLambda &&
        link.pointer.type->ownership == Ownership::Shared)
      story.noteDefinition(link.declared.field->span,
                           say("`{}` is declared here, as an owner. For a while it alone kept an object alive.",
                               link.declared.field->name));
    noted = link.declared.field;
  }
  story.remedy(say(
      isElement ? "open the cycle before the last pointer from outside goes, by clearing {}."
                : "open the cycle before the last pointer from outside goes, for example by setting {} to `nullptr`.",
      isElement ? nameOfContainer(end, end.memory().find(allocationOf(closing.pointer.address))->container)
                : nameOf(end, closing.pointer)));
}

void tellCycle(const StepView& view, const LeakGroup& group, const std::string& rest, Story& story) {
  const bool isAlone = group.objects.size() == group.roots;
  const char* pattern = group.objects.size() == 1 ? "{} owns itself, so it is never deleted.{}"
                        : isAlone                 ? "{} each own themselves, so they are never deleted.{}"
                        : group.roots == 1        ? "{} own each other in a cycle, so they are never deleted.{}"
                                                  : "{} own each other in cycles, so they are never deleted.{}";
  const StepView end(view.run, view.lastStep());
  story.headline(say(pattern, namesOf(end, group.objects), rest));
  const std::optional<Cycle> cycle = cycleOf(end, group.first->object);
  if (!cycle) return;
  tellLinks(end, *cycle, story);
  story.noteEnd(group.first->lost, "The last pointer from outside the cycle went");
  const bool isCounted = std::ranges::any_of(
      cycle->links, [](const Link& link) { return link.pointer.type->ownership != Ownership::Sole; });
  story.advise(say("{} A tracing collector, such as Java's, would free {}, since no variable leads there.",
                   isCounted ? "The pointers in the cycle keep every count above 0."
                             : "Each object waits for its owner to delete it.",
                   group.objects.size() == 1 ? "it" : "them"));
}

void tellOrphan(const StepView& view, const LeakGroup& group, const std::string& rest, Story& story) {
  const Entry& entry = *view.run.catalog.find(group.first->object);
  const std::string type = ownerTypeOf(view.run, entry.id);
  const Orphaning how = orphaningOf(view.run.recording, entry);
  const char* pattern =
      how.isOwnerFreed
          ? "The destructor of {} never runs, so the heap memory that it manages is never freed."
          : "{} is overwritten before its destructor has run, so the heap memory that it managed is never freed.";
  const std::string times =
      group.roots > 1 ? say(" That happens {}.", counted(static_cast<std::int64_t>(group.roots), "time")) : "";
  story.headline(say(pattern, oneOf(type)) + times + rest);
  const Allocation& block = view.run.allocation(entry.id);
  story.note({block.madeStep + 1, block.madeAt}, "That memory was allocated here.");
  // A counter is last seen when its count changes, which may be long after the pointer in question went.
  if (!entry.hasCounter()) {
    story.note(entry.lost,
               say(how.isOwnerFreed ? "The memory that held the `{}` itself was given up here, without destroying it."
                                    : "The `{}` was overwritten here, without being destroyed.",
                   type));
  }
  const bool isText =
      entry.owner != nullptr ? entry.owner->role == role::kText : block.shape != nullptr && block.shape->isPlainChar;
  story.advise(say("{} keeps {} in a block of its own on the heap, which only its destructor frees.",
                   capitalized(oneOf(type)),
                   entry.hasCounter() ? "its count"
                   : isText           ? "a text of more than 15 characters"
                                      : "its contents"));
  if (how.isByWrongDelete) {
    story.remedy("delete the object that holds it through a pointer to its real type.");
  } else if (how.isByByteCopy) {
    story.remedy("change it by assignment, which frees what it had, and not byte by byte.");
  } else if (how.isOwnerFreed) {
    story.remedy(
        "`free`, `operator delete` and the end of a byte array run no destructors. First destroy each object that was "
        "built there, with `std::destroy_at(p)` or `p->~T()`.");
  } else {
    story.remedy(
        "destroy the old object before building another in its place, with `std::destroy_at(p)` or "
        "`p->~T()`; or assign to it instead.");
  }
}

}  // namespace

void tell(const StepView& view, const LeakGroup& group, Story& story) {
  std::string rest;
  if (!group.held.empty()) {
    rest = say(" {} {} with {}.", capitalized(namesOf(view, group.held)), group.held.size() == 1 ? "leaks" : "leak",
               group.objects.size() == 1 ? "it" : "them");
  }
  if (view.run.catalog.find(group.first->object)->isOrphan) return tellOrphan(view, group, rest, story);
  if (group.first->cause == LeakCause::Cycle) return tellCycle(view, group, rest, story);
  tellLoss(group, namesOf(view, group.objects), rest, story);
}

void tell(const StepView& view, const ReachableCycle& reachable, Story& story) {
  const KeptCycle& kept = *reachable.kept;
  story.headline(say(kept.objects.size() == 1 ? "{} owns itself in a cycle, so it is never deleted."
                                              : "{} own each other in a cycle, so they are never deleted.",
                     namesOf(view, kept.objects)));
  tellLinks(view, reachable.cycle, story);
  story.advise(
      say("This is not counted as a leak, because {} still leads there when the program ends. But a raw "
          "pointer frees nothing, so no destructor in the cycle ever runs.",
          nameOfAllocation(view, kept.global)));
}

void tell(const StepView& view, const SecondCounter& second, Story& story) {
  const std::string object = nameOfAllocation(view, second.object);
  const Allocation& first = view.run.allocation(view.run.catalog.find(second.object)->counter);
  const PointerClass& type = *second.pointer.type;
  const char* noun = type.weakCount ? "control block" : "counter";
  story.headline(say("{} gives {} a second {}, and each will delete it on reaching 0.", nameOf(view, second.pointer),
                     object, noun));
  story.note({first.madeStep + 1, first.madeAt}, say("{} got its first {} here.", object, noun));
  story.note(second.made, "This starts another from the raw address.");
  const ir::Node* made = view.run.site(second.made.site).node;
  if (blame::findNode(made, [](const ir::Node& node) { return node.op == ir::Op::This; }) == nullptr)
    return story.remedy("copy an existing owner instead. An address does not say that it is being counted already.");
  story.remedy(say("`this` is only an address, and does not say that it is being counted already. Instead, {}.",
                   type.weakCount && !type.isHomeMade
                       ? "derive from `enable_shared_from_this` and call `shared_from_this()`"
                       : "take the owner as a parameter"));
}

}  // namespace playground::narration
