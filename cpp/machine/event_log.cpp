// An event is a head word, then those of its other words that are not zero. The head says which they are.
#include "machine/event_log.h"

#include <array>

namespace playground {
namespace {

constexpr unsigned kKindBits = 5;
constexpr unsigned kOptionalWords = 9;
constexpr unsigned kSiteShift = kKindBits + kOptionalWords;
constexpr unsigned kSiteBitsInHead = 32 - kSiteShift;

using OptionalWords = std::array<std::uint32_t, kOptionalWords>;

}  // namespace

void EventLog::append(const Event& event) {
  const OptionalWords optional{allocationOf(event.address),
                               static_cast<std::uint32_t>(event.address),
                               static_cast<std::uint32_t>(event.value),
                               static_cast<std::uint32_t>(event.value >> 32U),
                               event.origin ^ event.site,
                               event.size,
                               event.cells,
                               event.headerLine,
                               event.site >> kSiteBitsInHead};
  std::uint32_t head = static_cast<std::uint32_t>(event.kind) | event.site << kSiteShift;
  for (unsigned i = 0; i < kOptionalWords; ++i) head |= (optional[i] != 0 ? 1U : 0U) << (kKindBits + i);
  words_.push_back(head);
  for (const std::uint32_t word : optional) {
    if (word != 0) words_.push_back(word);
  }
}

Event EventLog::read(EventPosition& position) const {
  const std::uint32_t head = words_[position++];
  OptionalWords optional{};
  for (unsigned i = 0; i < kOptionalWords; ++i) {
    if ((head >> (kKindBits + i) & 1U) != 0) optional[i] = words_[position++];
  }
  const auto [allocation, offset, low, high, origin, size, cells, headerLine, highSite] = optional;
  const SiteId site = head >> kSiteShift | highSite << kSiteBitsInHead;
  return {.kind = static_cast<EventKind>(head & ((1U << kKindBits) - 1)),
          .site = site,
          .origin = origin ^ site,
          .address = makePointer(allocation, static_cast<std::int32_t>(offset)),
          .value = std::uint64_t{high} << 32U | low,
          .size = size,
          .cells = cells,
          .headerLine = headerLine};
}

}  // namespace playground
