#include "machine/recorder.h"

#include <algorithm>
#include <cassert>
#include <utility>

#include "source/limits.h"

namespace playground {
namespace {

// What the library may use for each step that is allowed, so that a run with few steps still ends soon.
constexpr std::uint64_t kWorkPerStep = 16;
constexpr std::uint64_t kBytesPerStep = 128;
constexpr std::uint64_t kMaxRecordingBytes = 1024 * kMebibyte;
constexpr std::int64_t kWorkBetweenChecks = 256;
constexpr std::uint64_t kAllocationBytes = 48;  // not a sizeof, so that every build stops at the same place

std::uint64_t stepsToAllowFor(std::uint32_t maxSteps) { return std::max(maxSteps, kDefaultMaxSteps); }

const char* reportedKind(FaultKind kind, bool isOnHeap) {
  switch (kind) {
    case FaultKind::NullDereference:
      return "null-dereference";
    case FaultKind::UseAfterFree:
    case FaultKind::UseAfterDestroy:
    case FaultKind::Dangling:
      return isOnHeap ? "use-after-free" : "dangling";
    case FaultKind::RemovedElement:
      return "use-after-free";
    case FaultKind::OutOfBounds:
    case FaultKind::SpareCapacity:
    case FaultKind::IndexOutOfBounds:
    case FaultKind::LeavesMemberArray:
      return "out-of-bounds";
    case FaultKind::IteratorAfterErasure:
    case FaultKind::IteratorAfterInsertion:
      return "invalid-iterator";
    case FaultKind::UninitializedRead:
      return "uninitialized-read";
    case FaultKind::WrongTypeAccess:
      return "wrong-type-access";
    case FaultKind::WriteToConstant:
      return "write-to-constant";
    case FaultKind::UnrelatedPointers:
      return "unrelated-pointers";
    case FaultKind::OverlappingCopy:
      return "overlapping-copy";
    case FaultKind::DoubleDelete:
      return "double-delete";
    case FaultKind::InvalidDelete:
      return "invalid-delete";
    case FaultKind::MismatchedDelete:
      return "mismatched-delete";
    case FaultKind::WrongTypeDelete:
      return "wrong-type-delete";
    case FaultKind::DivisionByZero:
      return "division-by-zero";
    case FaultKind::DivisionOverflow:
      return "arithmetic-overflow";
    case FaultKind::BadAllocationSize:
      return "bad-allocation-size";
    case FaultKind::FullStack:
    case FaultKind::StackOverflow:
      return "stack-overflow";
    case FaultKind::UncaughtException:
    case FaultKind::NothingToRethrow:
      return "uncaught-exception";
    case FaultKind::PureVirtualCall:
      return "pure-virtual-call";
    case FaultKind::WrongTypeCall:
      return "wrong-type-call";
    case FaultKind::MissingReturn:
      return "missing-return";
    case FaultKind::BadFormat:
      return "bad-format";
    case FaultKind::Library:
    case FaultKind::Unsupported:
      return "unsupported";
    case FaultKind::Waiting:
      return "waiting";
    case FaultKind::SignedOverflow:
      return "signed-overflow";
    case FaultKind::ConversionOverflow:
      return "conversion-overflow";
    case FaultKind::NullReference:
      return "null-reference";
    case FaultKind::ClassAsBytes:
      return "class-as-bytes";
    case FaultKind::BadShift:
      return "bad-shift";
    case FaultKind::BadDowncast:
      return "bad-downcast";
    case FaultKind::CallOnNoObject:
      return "call-on-no-object";
    case FaultKind::StepLimit:
    case FaultKind::WorkLimit:
    case FaultKind::RecordingLimit:
    case FaultKind::MemoryLimit:
    case FaultKind::OutputLimit:
      return "limit";
  }
  __builtin_unreachable();
}

// To call a member on no object, or to bind a reference to none, and then to use it is one mistake, not two. So is it
// to go on with an invalid iterator until that meets storage which has gone.
bool isSameMistake(const Fault& warning, const Fault& later) {
  if (allocationOf(warning.address) != allocationOf(later.address)) return false;
  if (warning.kind == FaultKind::CallOnNoObject) return later.isAccessToNoObject();
  if (warning.kind == FaultKind::IteratorAfterErasure || warning.kind == FaultKind::IteratorAfterInsertion)
    return later.isAccessToNoObject() || later.kind == FaultKind::RemovedElement;
  const bool isNullReferenceInSameStep = warning.kind == FaultKind::NullReference && warning.step == later.step;
  return isNullReferenceInSameStep && (later.isAccessToNoObject() || later.kind == FaultKind::CallOnNoObject);
}

}  // namespace

Recorder::Recorder(std::uint32_t maxSteps)
    : maxSteps_(maxSteps), workLeft_(static_cast<std::int64_t>(stepsToAllowFor(maxSteps) * kWorkPerStep)) {}

void Recorder::addStep(EventPosition event) {
  assert(event < end());
  if (stepCount_ == maxSteps_) failLimit(FaultKind::StepLimit, maxSteps_);
  recording.steps.add({event, end()});
  ++stepCount_;
  isChangeUnshown_ = false;
}

void Recorder::extendStep() {
  if (site == kNoSite || stepCount_ == 0) return;
  recording.steps.back().end = end();
  isChangeUnshown_ = false;
}

void Recorder::reopenSteps(std::uint32_t count) {
  if (count == stepCount_) return;
  for (EventPosition position = recording.steps[count].end; position < end();) {
    const Event event = recording.events.read(position);
    if (event.kind == EventKind::Allocate) recording.allocations[allocationOf(event.address)].madeStep = count;
    if (event.kind == EventKind::Free) recording.allocations[allocationOf(event.address)].freedStep = count;
  }
  for (Fault& warning : recording.warnings) warning.step = std::min(warning.step, count);
  recording.steps.truncate(count);
  stepCount_ = count;
}

void Recorder::print(std::uint64_t stream, std::string_view text) {
  const std::size_t room = kMaxOutputBytes - recording.output.size() - recording.errorOutput.size();
  const std::string_view kept = text.substr(0, room);
  if (!kept.empty()) {
    (stream == 1 ? recording.output : recording.errorOutput) += kept;
    markChange(record(EventKind::Output, 0, stream == 1 ? 1 : 2, static_cast<std::uint32_t>(kept.size())));
  }
  if (text.size() > room) failLimit(FaultKind::OutputLimit, kMaxOutputBytes);
}

void Recorder::transfer(Transfer transfer, std::string_view text) {
  transfer.length = static_cast<std::uint16_t>(text.size());
  transfer.text = static_cast<std::uint32_t>(recording.transferred.size());
  transfer.event = record(EventKind::Transfer);
  recording.transferred += text;
  recording.transfers.push_back(transfer);
  markChange(transfer.event);
}

void Recorder::checkWork() {
  workLeft_ -= kWorkBetweenChecks - untilCheck_;
  untilCheck_ = kWorkBetweenChecks;
  if (workLeft_ < 0) failLimit(FaultKind::WorkLimit, stepsToAllowFor(maxSteps_) * kWorkPerStep);
  reserve(0);
}

void Recorder::reserve(std::size_t bytes) {
  const std::uint64_t used = std::uint64_t{recording.events.bytes()} + recording.cells.size() * sizeof(Cell) +
                             recording.allocations.size() * kAllocationBytes +
                             recording.transfers.size() * sizeof(Transfer) + recording.transferred.size();
  const std::uint64_t limit = std::min(stepsToAllowFor(maxSteps_) * kBytesPerStep, kMaxRecordingBytes);
  if (used + bytes > limit) failLimit(FaultKind::RecordingLimit, limit);
}

void Recorder::stamp(Fault& fault) const {
  if (fault.name.empty()) {
    fault.name = reportedKind(fault.kind, recording.allocations[allocationOf(fault.address)].isHeap());
  }
  fault.site = site;
  fault.origin = origin;
  fault.headerLine = headerLine;
  fault.step = stepCount_;
}

void Recorder::dropWarningsRepeatedBy(const Fault& fault) {
  std::erase_if(recording.warnings, [&](const Fault& warning) { return isSameMistake(warning, fault); });
}

void Recorder::fail(Fault fault) {
  stamp(fault);
  dropWarningsRepeatedBy(fault);
  recording.fault = std::move(fault);
  throw RunStopped{};
}

void Recorder::failLimit(FaultKind kind, std::uint64_t limit) {
  fail({.kind = kind, .number = static_cast<std::int64_t>(limit)});
}

void Recorder::warn(Fault fault) {
  // A null reference is handed on from call to call, and only its first binding is the mistake.
  const SiteId place = fault.kind == FaultKind::NullReference ? kNoSite : site;
  if (!warned_.insert(std::uint64_t{place} << 8U | static_cast<std::uint8_t>(fault.kind)).second) return;
  stamp(fault);
  dropWarningsRepeatedBy(fault);
  recording.warnings.push_back(std::move(fault));
}

}  // namespace playground
