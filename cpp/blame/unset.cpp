#include "blame/unset.h"

#include <algorithm>

namespace playground::blame {
namespace {

constexpr std::size_t kMostCallsAsked = 200;

}  // namespace

const Call* constructorOf(const History& history, Pointer address) {
  const Position made = history.endOfStep(history.run.allocation(allocationOf(address)).madeStep);
  for (std::size_t i = history.calls().size() - 1; i > 0 && history.calls()[i].begin >= made; --i) {
    const Call& call = history.calls()[i];
    if (!isConstructor(*call.function) || !call.isOnPartAt(address) || !call.owner()->span.isUser()) continue;
    // A derived class may put its members in the padding at the end of a base.
    const std::vector<Part> path = pathTo(*call.owner(), address - call.self);
    if (path.size() > 1 && path[1].field->isVirtual) continue;
    const Part& member = path.back();
    if (member.field != nullptr && call.self + member.offset == address) return &call;
  }
  return nullptr;
}

const Call* helperOf(const History& history, const Call& constructor) {
  const Call* helper = nullptr;
  history.findMark({&constructor, kNever}, [&](Position at, EventKind kind, const Site&) {
    const Call* call = kind == EventKind::Call ? &history.calls()[history.latestCall(at + 1)] : nullptr;
    if (call != nullptr && call->isUsers() && call->self == constructor.self && !isConstructor(*call->function))
      helper = call;
    return helper != nullptr;
  });
  return helper;
}

const Call* lastBorrower(const History& history, AllocationId variable, Position since) {
  const std::size_t latest = history.calls().size() - 1;
  for (std::size_t i = latest; i > 0 && latest - i < kMostCallsAsked && history.calls()[i].begin >= since; --i) {
    const Call& call = history.calls()[i];
    const auto leadsThere = [&](const ir::Local* parameter) {
      const Pointer place =
          parameter->shape->scalar == ir::Scalar::Pointer ? history.addressOf(*parameter, {&call, kNever}) : 0;
      return allocationOf(history.pointerAt(place, call.end)) == variable;
    };
    if (call.isUsers() && call.end != kNever && std::ranges::any_of(call.function->parameters, leadsThere))
      return &call;
  }
  return nullptr;
}

bool isOddOneOut(const History& history, Pointer field) {
  const Allocation& own = history.run.allocation(allocationOf(field));
  return own.isHeap() && std::ranges::any_of(history.run.catalog.entries(), [&](const Entry& entry) {
           const Allocation& other = history.run.allocation(entry.id);
           return other.shape == own.shape && other.size == own.size && other.madeAt != own.madeAt &&
                  history.lastWrite(makePointer(entry.id, offsetOf(field)), history.end());
         });
}

}  // namespace playground::blame
