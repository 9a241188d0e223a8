// An event is a head word, then those of its other words that are not zero. The head says which they are.
#include "machine/event_log.h"

namespace playground {
namespace {

constexpr unsigned kKindBits = 5;
constexpr unsigned kOptionalWords = 9;
constexpr unsigned kSiteShift = kKindBits + kOptionalWords;
constexpr unsigned kSiteBitsInHead = 32 - kSiteShift;
constexpr std::uint32_t kRareWords = 0xFU << (kSiteShift - 4);
constexpr EventPosition kPageWords = 4096;
static_assert(static_cast<unsigned>(EventKind::End) < 1U << kKindBits);

// No event lies across two pages: where the longest would not fit, the next page starts.
EventPosition settled(EventPosition position) {
  const EventPosition room = kPageWords - position % kPageWords;
  return room > kOptionalWords ? position : position + room;
}

}  // namespace

void EventLog::append(const Event& event) {
  if (end_ / kPageWords == pages_.size()) pages_.emplace_back(new std::uint32_t[kPageWords]);
  std::uint32_t* words = &pages_[end_ / kPageWords][end_ % kPageWords];
  std::uint32_t head = static_cast<std::uint32_t>(event.kind) | event.site << kSiteShift;
  std::uint32_t length = 1;
  unsigned bit = kKindBits;
  const auto put = [&](std::uint32_t word) {
    const std::uint32_t isPresent = word != 0 ? 1 : 0;
    words[length] = word;
    length += isPresent;
    head |= isPresent << bit++;
  };
  put(allocationOf(event.address));
  put(static_cast<std::uint32_t>(event.address));
  put(static_cast<std::uint32_t>(event.value));
  put(static_cast<std::uint32_t>(event.value >> 32U));
  put(event.origin ^ event.site);
  if ((event.size | event.cells | event.headerLine | event.site >> kSiteBitsInHead) != 0) {
    put(event.size);
    put(event.cells);
    put(event.headerLine);
    put(event.site >> kSiteBitsInHead);
  }
  words[0] = head;
  end_ = settled(end_ + length);
}

Event EventLog::read(EventPosition& position) const {
  assert(position < end_);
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
  event.origin = take();
  event.site = head >> kSiteShift;
  if ((head & kRareWords) != 0) {
    event.size = take();
    event.cells = take();
    event.headerLine = take();
    event.site |= take() << kSiteBitsInHead;
  }
  event.origin ^= event.site;
  position = settled(position + length);
  return event;
}

}  // namespace playground
