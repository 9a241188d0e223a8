// The event log.
#include "machine/value.h"
#include "tests/tools/dumps/dumps.h"
#include "tests/tools/dumps/spelling.h"

namespace playground::dumps {
namespace {

std::string spellPointer(Pointer pointer) {
  std::string allocation = allocationOf(pointer) == 0 ? "null" : "@" + std::to_string(allocationOf(pointer));
  if (offsetOf(pointer) == 0) return allocation;
  return allocation + (offsetOf(pointer) > 0 ? "+" : "") + std::to_string(offsetOf(pointer));
}

// The value of a Store, a Return or a condition, after " = "; empty if there is none.
std::string storedValue(std::uint64_t bits, ir::Scalar scalar) {
  if (scalar == ir::Scalar::None) return "";
  return " = " + (scalar == ir::Scalar::Pointer ? spellPointer(bits) : spellNumber(fromBits(bits, scalar), scalar));
}

std::string detailsOf(const Event& event, const Recording& recording) {
  const Site& origin = recording.sites[event.origin];
  std::string bytes = " (" + std::to_string(event.size) + " bytes)";
  using enum EventKind;
  switch (event.kind) {
    case Allocate:
    case Free: {
      const Allocation& allocation = recording.allocations[allocationOf(event.address)];
      return " " + spell(allocation.kind) + subjectOf(recording.sites[allocation.origin]);
    }
    case Store:
    case Count:
    case EndStatement:
      return storedValue(event.value, origin.scalar);
    case Fill:
      return " = " + std::to_string(event.value) + bytes;
    case Write:
      return bytes;
    case Copy:
      return " from " + spellPointer(event.value) + bytes;
    case Destroy:
      return subjectOf(origin) + bytes;
    case Call: {
      const auto dispatch = static_cast<Dispatch>(event.value);
      return subjectOf(origin) + (dispatch == Dispatch::Direct ? "" : " (" + spell(dispatch) + ")");
    }
    case Return:
      return subjectOf(origin) + storedValue(event.value, origin.scalar);
    case Adopt:
    case Delete:
    case Bind:
    case Unwind:
    case Catch:
      return subjectOf(origin);
    case Output:
      return " to stream " + std::to_string(event.value) + bytes;
    case Throw:
      return event.value != 0 ? " again" : "";
    case Exit:
      return storedValue(event.value, ir::Scalar::I32);
    case BeginStatement:
    case Turn:
    case EventKind::Transfer:
    case End:
      break;
  }
  return "";
}

}  // namespace

void printEvents(std::ostream& out, const Recording& recording, const Sources& sources) {
  std::size_t steps = 0;
  std::size_t depth = 0;
  for (EventPosition position = 0; position != recording.events.end();) {
    const bool isStep = steps < recording.steps.size() && recording.steps[steps].event == position;
    const Event event = recording.events.read(position);
    if (isStep) ++steps;
    if (leavesFrame(event.kind)) --depth;
    if (isStep || event.site != kNoSite) {
      out << padded(isStep ? std::to_string(steps) : "", 5) << lineColumn(recording.sites[event.site].span, sources)
          << std::string(2 * depth, ' ') << spell(event.kind);
      if (event.address != 0) out << ' ' << spellPointer(event.address);
      out << detailsOf(event, recording);
      if (event.headerLine != 0) out << " [ptr.h:" << event.headerLine << ']';
      out << '\n';
    }
    if (event.kind == EventKind::Call) ++depth;
  }
  if (!recording.fault) return;
  const Fault& fault = *recording.fault;
  out << padded("", 5) << lineColumn(recording.sites[fault.site].span, sources) << "fault " << spell(fault.kind);
  out << (fault.address != 0 ? " " + spellPointer(fault.address) : "") << '\n';
}

}  // namespace playground::dumps
