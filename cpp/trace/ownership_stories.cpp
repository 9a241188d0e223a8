// Leaks, and objects with two counters.
#include <algorithm>
#include <map>
#include <set>

#include "trace/stories.h"
#include "trace/story.h"

namespace playground::trace {
namespace {

constexpr std::size_t kMostLeakStories = 20;
constexpr std::size_t kMostNamed = 5;
constexpr std::size_t kMostLinksNoted = 4;

// Leaks that were made and lost at the same places, as in a loop, are one story.
struct LeakGroup {
  const Leak* first = nullptr;
  std::size_t roots = 0;
  std::vector<AllocationId> objects{};  // of the cycle, or lost outright
  std::vector<AllocationId> held{};
};

std::vector<LeakGroup> groupLeaks(const Trace& trace) {
  std::vector<LeakGroup> groups;
  std::map<std::uint64_t, std::size_t> byPlace;
  std::map<std::uint64_t, std::size_t> byRoot;
  for (const Leak& leak : trace.leaks) {
    if (leak.root != leak.object) continue;
    const std::uint64_t place = std::uint64_t{trace.memory().allocation(leak.object).madeAt} << 32U | leak.lost.site;
    const auto [group, isNew] = byPlace.emplace(place, groups.size());
    if (isNew) groups.push_back({&leak});
    ++groups[group->second].roots;
    byRoot[leak.object] = group->second;
  }
  for (const std::vector<Leak>* leaks : {&trace.leaks, &trace.aftermath.leakedFunctions}) {
    for (const Leak& leak : *leaks) {
      LeakGroup& group = groups[byRoot[leak.root]];
      (leak.cause == LeakCause::HeldByLeak ? group.held : group.objects).push_back(leak.object);
    }
  }
  groups.resize(std::min(groups.size(), kMostLeakStories));
  return groups;
}

std::string namesOf(const Trace& trace, const std::vector<AllocationId>& objects) {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < std::min(objects.size(), kMostNamed); ++i)
    names.push_back(trace.names.allocation(objects[i]));
  return listed(names, objects.size());
}

// One of the smart pointers that a cycle goes through.
struct Link {
  SmartPointer pointer;
  std::string name;
  std::string target;
  Moment made{};
};

std::vector<Link> linksOf(Trace& trace, AllocationId object) {
  trace.replayer.seek(trace.replayer.lastStep());
  std::vector<Link> links;
  std::map<std::uint64_t, std::size_t> byField;
  StepNumber earliest = kNever;
  for (const OwningPointer& edge : cycleThrough(object, trace.memory(), trace.pointers, trace.catalog)) {
    const SmartPointer pointer = trace.pointers.around(trace.memory(), edge.address);
    if (!pointer) continue;
    byField[edge.address] = links.size();
    links.push_back({pointer, nameOf(trace, pointer), trace.names.allocation(edge.target)});
    earliest = std::min(earliest, trace.memory().allocationAt(edge.address).madeStep);
  }
  const Replayer::Observer observer = [&](const Event& event) {
    const auto link = event.kind == EventKind::Store ? byField.find(event.address) : byField.end();
    if (link == byField.end()) return;
    const std::optional<PointerAction> action = currentAction(trace);
    links[link->second].made = {trace.replayer.step(), action ? action->calledAt : event.site};
  };
  trace.replayer.seek(earliest);
  while (trace.replayer.advance(observer)) {
  }
  return links;
}

// "`Node::prev`", "the capture `self`": the link as the student declared it.
std::string declarationOf(const Trace& trace, const Link& link) {
  const Memory& memory = trace.memory();
  for (Pointer address = link.pointer.address; address != 0; address = memory.find(allocationOf(address))->container) {
    if (!memory.isLive(address)) break;
    const std::vector<Part> path = pathTo(*memory.allocationAt(address).shape, offsetOf(address));
    for (std::size_t i = path.size(); i-- > 1;) {
      const ir::Shape& owner = *path[i - 1].shape;
      const ir::Field* field = path[i].field;
      if (field == nullptr || field->name.empty() || trace.pointers.find(&owner) != nullptr) continue;
      if (owner.isLambda) return say("the capture `{}`", field->name);
      if (owner.span.isUser()) return say("`{}::{}`", owner.name, field->name);
    }
  }
  return link.name;
}

// A link back to an older object is most likely the one that should not own, and so is a capture.
const Link& weakestOf(const Trace& trace, const std::vector<Link>& links) {
  const auto rank = [&](const Link& link) {
    const std::string name = declarationOf(trace, link);
    const auto says = [&](std::string_view word) { return name.find(word, name.find(':') + 1) != std::string::npos; };
    const bool leadsBack = says("capture") || says("parent") || says("prev") || says("owner");
    return std::tuple(link.pointer.type->ownership == Ownership::Shared, leadsBack, link.made.step);
  };
  const auto end = links.begin() + static_cast<std::ptrdiff_t>(std::min<std::size_t>(links.size(), 64));
  return *std::max_element(links.begin(), end, [&](const Link& a, const Link& b) { return rank(a) < rank(b); });
}

// Notes where the links were made, and returns what to do about them.
std::string noteCycle(Trace& trace, std::vector<Link>& links, Story& story) {
  const Link& weakest = weakestOf(trace, links);
  const std::string field = declarationOf(trace, weakest);
  const PointerClass& type = *weakest.pointer.type;
  std::stable_sort(links.begin(), links.end(), [](const Link& a, const Link& b) { return a.made.step < b.made.step; });
  for (std::size_t i = links.size() - std::min(links.size(), kMostLinksNoted); i < links.size(); ++i) {
    story.note(links[i].made, say(i + 1 == links.size() ? "{} came to own {} here, which closed the cycle."
                                                        : "{} came to own {} here.",
                                  links[i].name, links[i].target));
  }
  return say(
      "What to do: make {} {}, so that it does not own; or set it to `nullptr` before the last outside pointer goes.",
      field,
      !type.weakCount   ? "a raw pointer"
      : type.isHomeMade ? "a weak pointer"
                        : "a `weak_ptr`");
}

void tellCycle(Trace& trace, const LeakGroup& group, const std::string& rest, Story& story) {
  std::vector<Link> links = linksOf(trace, group.first->object);
  const bool isAlone = group.objects.size() == group.roots;
  const std::string objects = namesOf(trace, group.objects);
  const char* pattern = group.objects.size() == 1 ? "{} owns itself, so it is never deleted.{}"
                        : isAlone                 ? "{} each own themselves, so they are never deleted.{}"
                        : group.roots == 1        ? "{} own each other in a cycle, so they are never deleted.{}"
                                                  : "{} own each other in cycles, so they are never deleted.{}";
  story.headline(say(pattern, objects, rest));
  if (links.empty()) return;
  const bool isCounted = weakestOf(trace, links).pointer.type->ownership != Ownership::Sole;
  const std::string remedy = noteCycle(trace, links, story);
  story.note(group.first->lost, "The last pointer from outside the cycle went here.");
  story.advise(say("{} A tracing collector, such as Java's, would free {}, since no variable leads there.",
                   isCounted ? "The pointers in the cycle keep every count above 0."
                             : "Each object waits for its owner to delete it.",
                   group.objects.size() == 1 ? "it" : "them"));
  story.advise(remedy);
}

void tellOrphan(Trace& trace, const LeakGroup& group, const std::string& rest, Story& story) {
  const Entry& entry = *trace.catalog.find(group.first->object);
  const std::string type = trace.catalog.ownerTypeOf(entry.id);
  const auto isThere = [&](FaultKind kind) {
    return std::ranges::any_of(trace.recording.warnings, [&](const Fault& warning) {
      return warning.kind == kind && warning.site == entry.lost.site;
    });
  };
  const bool wasFreed =
      entry.hasCounter() || std::ranges::any_of(trace.recording.allocations, [&](const Allocation& home) {
        return home.freedAt == entry.lost.site && home.freedStep + 1 == entry.lost.step && !home.isSilent;
      });
  const char* pattern =
      wasFreed ? "The destructor of {} never runs, so the heap memory that it manages is never freed."
               : "{} is overwritten before its destructor has run, so the heap memory that it managed is never freed.";
  const std::string times =
      group.roots > 1 ? say(" That happens {}.", counted(static_cast<std::int64_t>(group.roots), "time")) : "";
  story.headline(say(pattern, oneOf(type)) + times + rest);
  const Allocation& block = trace.memory().allocation(entry.id);
  story.note({block.madeStep + 1, block.madeAt}, "That memory was allocated here.");
  // A counter is last seen when its count changes, which may be long after the pointer in question went.
  if (!entry.hasCounter()) {
    story.note(entry.lost,
               say(wasFreed ? "The memory that held the `{}` itself was given up here, without destroying it."
                            : "The `{}` was overwritten here, without being destroyed.",
                   type));
  }
  story.advise(say("{} keeps {} in a block of its own on the heap, which only its destructor frees.",
                   capitalized(oneOf(type)),
                   entry.hasCounter() ? "its count"
                   : type == "string" ? "a text of more than 15 characters"
                                      : "its contents"));
  if (isThere(FaultKind::WrongTypeDelete)) {
    story.advise("What to do: delete the object that holds it through a pointer to its real type.");
  } else if (isThere(FaultKind::ClassAsBytes)) {
    story.advise("What to do: change it by assignment, which frees what it had, and not byte by byte.");
  } else if (wasFreed) {
    story.advise(
        "What to do: `free`, `operator delete` and the end of a byte array run no destructors. First destroy each "
        "object "
        "that was built there, with `std::destroy_at(p)` or `p->~T()`.");
  } else {
    story.advise(
        "What to do: destroy the old object before building another in its place, with `std::destroy_at(p)` or "
        "`p->~T()`; or assign to it instead.");
  }
}

void tellLoss(Trace& trace, const LeakGroup& group, const std::string& rest, Story& story) {
  const AllocationId id = group.first->object;
  const Entry& entry = *trace.catalog.find(id);
  const bool isOne = group.objects.size() == 1;
  story.headline(say(isOne ? "{} is never freed, and nothing points to it any more.{}"
                           : "{} are never freed, and nothing points to them any more.{}",
                     namesOf(trace, group.objects), rest));
  story.noteCreation(id);
  story.note(group.first->lost, "The last pointer to it went here.");
  const AllocationKind kind = trace.memory().allocation(id).kind;
  trace.replayer.seek(trace.replayer.lastStep());
  if (trace.memory().frames().back().depth > 0) {
    story.advise("`exit` does not destroy local variables, so they free nothing.");
  }
  if (entry.kind == EntryKind::Counter) {
    story.advise("What to do: the last owner has to delete the counter as well as the object.");
  } else if (entry.counter != 0) {
    story.advise(
        "What to do: its count never reached 0. Check that every owner that goes, or is assigned, takes one off.");
  } else {
    story.advise("A raw pointer frees nothing when it goes.");
    story.advise(say("What to do: use `{}` on it before the last pointer goes, or give it to a smart pointer.",
                     kind == AllocationKind::NewArray ? "delete[]"
                     : kind == AllocationKind::Malloc ? "free"
                                                      : "delete"));
  }
}

}  // namespace

std::vector<Diagnostic> tellLeaks(Trace& trace) {
  std::vector<Diagnostic> diagnostics;
  for (const LeakGroup& group : groupLeaks(trace)) {
    Story story(trace, Severity::Error, "leak", group.first->lost);
    std::string rest;
    if (!group.held.empty()) {
      rest = say(" {} {} with {}.", capitalized(namesOf(trace, group.held)), group.held.size() == 1 ? "leaks" : "leak",
                 group.objects.size() == 1 ? "it" : "them");
    }
    const bool isOrphan = trace.catalog.find(group.first->object)->isOrphan;
    (isOrphan ? tellOrphan : group.first->cause == LeakCause::Cycle ? tellCycle : tellLoss)(trace, group, rest, story);
    diagnostics.push_back(story.finish());
  }
  return diagnostics;
}

std::vector<Diagnostic> tellKeptCycles(Trace& trace) {
  std::vector<Diagnostic> diagnostics;
  std::set<SiteId> told;
  for (const KeptCycle& cycle : trace.aftermath.keptCycles) {
    if (told.size() == kMostLeakStories || !told.insert(trace.memory().allocation(cycle.objects[0]).madeAt).second)
      continue;
    std::vector<Link> links = linksOf(trace, cycle.objects[0]);
    if (links.empty()) continue;
    const Moment closed = std::ranges::max(links, {}, [](const Link& link) { return link.made.step; }).made;
    Story story(trace, Severity::Warning, "reachable-cycle", {trace.replayer.lastStep(), closed.site});
    story.headline(say(cycle.objects.size() == 1 ? "{} owns itself in a cycle, so it is never deleted."
                                                 : "{} own each other in a cycle, so they are never deleted.",
                       namesOf(trace, cycle.objects)));
    const std::string remedy = noteCycle(trace, links, story);
    story.advise(
        say("This is not counted as a leak, because {} still leads there when the program ends. But a raw "
            "pointer frees nothing, so no destructor in the cycle ever runs.",
            trace.names.allocation(cycle.global)));
    story.advise(remedy);
    diagnostics.push_back(story.finish());
  }
  return diagnostics;
}

std::vector<Diagnostic> tellSecondCounters(Trace& trace) {
  std::vector<Diagnostic> diagnostics;
  std::set<std::uint64_t> told;
  for (const SecondCounter& second : trace.catalog.secondCounters()) {
    // It was deleted once and all went well, so one of the two has a deleter that does nothing.
    const bool isHarmless = !trace.recording.fault && trace.catalog.find(second.object)->ended != kNever;
    if (isHarmless || !told.insert(second.made.site).second) continue;
    Story story(trace, Severity::Warning, "two-counters", second.made);
    const std::string object = trace.names.allocation(second.object);
    const Allocation& first = trace.memory().allocation(trace.catalog.find(second.object)->counter);
    const char* noun = second.pointer.type->weakCount ? "control block" : "counter";
    story.headline(say("{} gives {} a second {}, and each will delete it on reaching 0.", nameOf(trace, second.pointer),
                       object, noun));
    story.note({first.madeStep + 1, first.madeAt}, say("{} got its first {} here.", object, noun));
    story.note(second.made, "This starts another from the raw address.");
    story.advise("An address does not say whether it is already being counted, and `this` is only an address.");
    story.advise(say("What to do: copy an existing owner instead. In a member function, {}.",
                     second.pointer.type->weakCount && !second.pointer.type->isHomeMade
                         ? "derive from `enable_shared_from_this` and call `shared_from_this()`"
                         : "take the owner as a parameter"));
    diagnostics.push_back(story.finish());
  }
  return diagnostics;
}

}  // namespace playground::trace
