#include "machine/event_log.h"

#include <gtest/gtest.h>

#include <random>
#include <tuple>

namespace playground {
namespace {

auto fieldsOf(const Event& event) {
  return std::tuple(event.kind, event.site, event.origin, event.address, event.value, event.size, event.cells,
                    event.headerLine);
}

TEST(EventLog, GivesBackWhatWasAppendedAndNotTruncated) {
  std::mt19937_64 random(1);
  const auto sparse = [&] { return random() % 3 == 0 ? 0 : random() >> random() % 64; };
  const auto word = [&] { return static_cast<std::uint32_t>(sparse()); };
  const auto site = [&] { return word() % (1U << 24U); };
  EventLog log;
  std::vector<Event> kept;
  for (int i = 0; i < 10'000; ++i) {
    const auto kind = static_cast<EventKind>(random() % (static_cast<unsigned>(EventKind::End) + 1));
    const Event event{kind, site(), site(), sparse(), sparse(), word(), word(), word() % 256};
    const EventPosition position = log.end();
    log.append(event);
    if (random() % 4 == 0) {
      log.truncate(position);
    } else {
      kept.push_back(event);
    }
  }
  EventPosition position = 0;
  for (const Event& event : kept) ASSERT_EQ(fieldsOf(log.read(position)), fieldsOf(event));
  EXPECT_EQ(position, log.end());
}

}  // namespace
}  // namespace playground
