#include "machine/event_log.h"

namespace playground {

[[gnu::noinline]] void EventLog::moveEndTo(EventPosition position) {
  if (position / kPageWords == pages_.size()) pages_.emplace_back(new std::uint32_t[kPageWords]);
  lastPage_ = pages_[position / kPageWords].get();
  end_ = position;
}

Event EventLog::read(EventPosition& position) const {
  assert(position < end_);
  constexpr std::uint32_t kRareWords = 0b111U << (kSiteShift - 3);
  const std::uint32_t* words = &pages_[position / kPageWords][position % kPageWords];
  const std::uint32_t head = words[0];
  std::uint32_t length = 1;
  unsigned bit = kKindBits;
  const auto take = [&]() -> std::uint32_t { return (head >> bit++ & 1U) != 0 ? words[length++] : 0; };
  Event event{.kind = static_cast<EventKind>(head & ((1U << kKindBits) - 1))};
  event.address = makePointer(take());
  event.address |= take();
  event.value = take();
  event.value |= std::uint64_t{take()} << 32U;
  const std::uint32_t originAndLine = take();
  event.headerLine = originAndLine & ((1U << kLineBits) - 1);
  event.site = head >> kSiteShift;
  if ((head & kRareWords) != 0) {
    event.size = take();
    event.cells = take();
    event.site |= take() << kSiteBitsInHead;
  }
  event.origin = originAndLine >> kLineBits ^ event.site;
  position = settled(position + length);
  return event;
}

}  // namespace playground
