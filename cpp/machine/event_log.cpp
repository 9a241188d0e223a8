#include "machine/event_log.h"

namespace playground {

[[gnu::noinline]] void EventLog::moveEndTo(EventPosition position) {
  if (position / kPageWords == pages_.size()) pages_.emplace_back(new std::uint32_t[kPageWords]);
  lastPage_ = pages_[position / kPageWords].get();
  end_ = position;
}

}  // namespace playground
