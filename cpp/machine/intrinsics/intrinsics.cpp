#include "machine/intrinsics/intrinsics.h"

#include <cmath>
#include <cstdlib>
#include <utility>

#include "machine/intrinsics/member_arrays.h"

namespace playground {
namespace {

std::string textArgument(IntrinsicCall& call, std::size_t index) {
  return std::string(call.memory.readText(call.arguments[index]));
}

// ---- Text

void writeText(IntrinsicCall& call) {
  call.recorder.print(call.arguments[0], call.memory.read(call.arguments[1], call.arguments[2]));
}

Value printFormatted(IntrinsicCall& call) {
  const std::string text = formatText(call.arguments, 1, call.memory, call.recorder).text;
  call.recorder.print(call.arguments[0], text);
  return text.size();
}

Value formatIntoBuffer(IntrinsicCall& call) {
  auto [text, sources] = formatText(call.arguments, 2, call.memory, call.recorder);
  const Value length = text.size();
  if (const Value room = call.arguments[1]; room != 0) {
    text.resize(static_cast<std::size_t>(std::min(length, room - 1)));
    for (const Bytes source : sources)
      requireApart("sprintf", {call.arguments[0], text.size() + 1}, source, false, call.memory, call.recorder);
    call.memory.write(call.arguments[0], {text.c_str(), text.size() + 1});
    checkTextFits({call.arguments[0], text.size() + 1}, call.memory, call.recorder);
  }
  return length;
}

Value textLength(IntrinsicCall& call) { return call.memory.readText(call.arguments[0]).size(); }

Value parseDouble(IntrinsicCall& call) {
  const std::string text = textArgument(call, 0);
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  const auto used = static_cast<std::uint64_t>(end - text.c_str());
  call.memory.write(call.arguments[1], {reinterpret_cast<const char*>(&used), sizeof used});
  return fromDouble(number);
}

// ---- Storage

struct Allocator {
  AllocationKind kind;
  Access release;
};

Allocator allocatorOf(Value number) {
  if (number == 1) return {AllocationKind::Malloc, Access::Free};
  if (number == 2) return {AllocationKind::OperatorNew, Access::OperatorDelete};
  return {AllocationKind::Buffer, Access::Write};
}

Value allocateBytes(IntrinsicCall& call) {
  return call.memory.allocate(allocatorOf(call.arguments[1]).kind, nullptr, call.arguments[0]);
}

void releaseBytes(IntrinsicCall& call) {
  if (call.arguments[0] != 0)
    call.memory.deallocate(call.arguments[0], allocatorOf(call.arguments[1]).release, nullptr);
}

Value blockSize(IntrinsicCall& call) { return call.memory.allocationAt(call.arguments[0]).size; }

void copyBytes(IntrinsicCall& call) {
  call.memory.copy(call.arguments[0], call.arguments[1], call.arguments[2], EventKind::Write);
}

void fillBytes(IntrinsicCall& call) {
  call.memory.fill(call.arguments[0], static_cast<std::uint8_t>(call.arguments[1]), call.arguments[2]);
}

Value compareBytes(IntrinsicCall& call) {
  return static_cast<Value>(call.memory.compare(call.arguments[0], call.arguments[1], call.arguments[2]));
}

void requireBytesApart(IntrinsicCall& call) {
  const Arguments& given = call.arguments;
  requireApart(call.memory.readText(given[0]), {given[1], given[2]}, {given[3], given[4]}, given[5] != 0, call.memory,
               call.recorder);
}

void checkBytesPlain(IntrinsicCall& call) {
  const Arguments& given = call.arguments;
  checkPlain(call.memory.readText(given[0]), {given[1], given[2]}, given[3] != 0 ? Access::Write : Access::Read,
             call.memory, call.recorder);
}

void checkWrittenText(IntrinsicCall& call) {
  checkTextFits({call.arguments[0], call.arguments[1]}, call.memory, call.recorder);
}

Value hasEnded(IntrinsicCall& call) { return call.memory.stateAt(call.arguments[0]) == ByteState::Destroyed ? 1 : 0; }

// ---- A container's unused capacity

void keepSpare(IntrinsicCall& call) { call.memory.vacate(call.arguments[0], call.arguments[1], ByteState::Spare); }

void moveEnd(IntrinsicCall& call) {
  const Pointer from = call.arguments[0];
  const Pointer to = call.arguments[1];
  if (to > from) {
    call.memory.beginLifetime(from, static_cast<std::uint32_t>(to - from));
  } else {
    call.memory.vacate(to, from, ByteState::Removed);
  }
}

void requireCharacter(IntrinsicCall& call) {
  const Pointer place = call.arguments[0];
  call.memory.requireUsable(place, 1, Access::Read);
  const ByteState next = call.memory.stateAt(advance(place, 1));
  if (next == ByteState::Destroyed) call.recorder.fail({.kind = FaultKind::SpareCapacity, .address = place});
  if (isUnusedCapacity(next)) call.memory.requireUsable(advance(place, 1), 1, Access::Read);
}

// To step past the end, and never look there, is left alone.
void requireNotRemoved(IntrinsicCall& call) {
  const Pointer element = call.arguments[0];
  if (!call.memory.isLive(element) || call.memory.stateAt(element) == ByteState::Removed)
    call.memory.requireUsable(element, 1, Access::Advance);
}

// ---- A vector's iterators

Value stampIterator(IntrinsicCall& call) { return call.vectorEdits.newStamp(); }

Value checkIterator(IntrinsicCall& call) {
  if (call.memory.isLive(call.arguments[0])) call.vectorEdits.check(call.arguments[0], call.arguments[1]);
  return call.vectorEdits.newStamp();
}

void noteVectorEdit(IntrinsicCall& call) { call.vectorEdits.add(call.arguments[0], call.arguments[1] != 0); }

// ---- Stopping

Fault libraryFault(IntrinsicCall& call) {
  return {.kind = FaultKind::Library,
          .name = textArgument(call, 0),
          .text = textArgument(call, 1),
          .remedy = textArgument(call, 2)};
}

Value raiseFault(IntrinsicCall& call) { call.recorder.fail(libraryFault(call)); }

void raiseWarning(IntrinsicCall& call) { call.recorder.warn(libraryFault(call)); }

Value refuseFeature(IntrinsicCall& call) {
  call.recorder.fail({.kind = FaultKind::Unsupported, .text = textArgument(call, 0)});
}

Value exitProgram(IntrinsicCall& call) {
  call.wantsExit = true;
  return call.arguments[0];
}

// ---- Numbers

Value mathFunction(IntrinsicCall& call) {
  constexpr std::pair<Name, double (*)(double)> kOfOne[] = {
      {"sqrt", sqrt},   {"cbrt", cbrt}, {"exp", exp},     {"log", log},    {"log2", log2}, {"log10", log10},
      {"sin", sin},     {"cos", cos},   {"tan", tan},     {"asin", asin},  {"acos", acos}, {"atan", atan},
      {"floor", floor}, {"ceil", ceil}, {"round", round}, {"trunc", trunc}};
  constexpr std::pair<Name, double (*)(double, double)> kOfTwo[] = {
      {"pow", pow}, {"atan2", atan2}, {"hypot", hypot}, {"fmod", fmod}};
  const Name wanted = call.memory.readText(call.arguments[0]);
  const double x = asDouble(call.arguments[1]);
  for (const auto& [name, function] : kOfOne) {
    if (name == wanted) return fromDouble(function(x));
  }
  for (const auto& [name, function] : kOfTwo) {
    if (name == wanted) return fromDouble(function(x, asDouble(call.arguments[2])));
  }
  return refuseFeature(call);
}

// ---- Ptr

template <PtrMember member>
Value ptrMember(IntrinsicCall& call) {
  const Arguments& arguments = call.arguments;
  PtrCall ptr{.member = member, .self = arguments[0], .isTraced = arguments[1] != 0};
  std::size_t next = 2;
  if (needsConstructedSelf(member)) ptr.hasTable = arguments[next++] != 0;
  if (member != PtrMember::Constructor && member != PtrMember::Destructor) ptr.other = arguments[next++];
  if (next < arguments.nodes.size()) ptr.address = arguments[next];
  return call.ptrs.begin(ptr, call.depth);
}

void ptrResume(IntrinsicCall& call) { call.ptrs.resume(call.depth); }

template <void (*intrinsic)(IntrinsicCall&)>
Value yieldingNothing(IntrinsicCall& call) {
  intrinsic(call);
  return 0;
}

constexpr std::pair<Name, Intrinsic> kIntrinsics[] = {
    {"__write", yieldingNothing<writeText>},
    {"__print", printFormatted},
    {"__format", formatIntoBuffer},
    {"__text_length", textLength},
    {"__parse_double", parseDouble},
    {"__allocate", allocateBytes},
    {"__release", yieldingNothing<releaseBytes>},
    {"__block_size", blockSize},
    {"__copy_bytes", yieldingNothing<copyBytes>},
    {"__fill_bytes", yieldingNothing<fillBytes>},
    {"__compare_bytes", compareBytes},
    {"__require_apart", yieldingNothing<requireBytesApart>},
    {"__check_plain", yieldingNothing<checkBytesPlain>},
    {"__check_text_fits", yieldingNothing<checkWrittenText>},
    {"__object_ended", hasEnded},
    {"__keep_spare", yieldingNothing<keepSpare>},
    {"__move_end", yieldingNothing<moveEnd>},
    {"__require_character", yieldingNothing<requireCharacter>},
    {"__require_not_removed", yieldingNothing<requireNotRemoved>},
    {"__stamp_iterator", stampIterator},
    {"__check_iterator", checkIterator},
    {"__note_vector_edit", yieldingNothing<noteVectorEdit>},
    {"__fault", raiseFault},
    {"__warn", yieldingNothing<raiseWarning>},
    {"__unsupported", refuseFeature},
    {"__exit", exitProgram},
    {"__math", mathFunction},
    {"__ptr_construct", ptrMember<PtrMember::Constructor>},
    {"__ptr_copy", ptrMember<PtrMember::CopyConstructor>},
    {"__ptr_convert", ptrMember<PtrMember::ConvertingConstructor>},
    {"__ptr_destroy", ptrMember<PtrMember::Destructor>},
    {"__ptr_assign", ptrMember<PtrMember::Assignment>},
    {"__ptr_resume", yieldingNothing<ptrResume>},
};

}  // namespace

Intrinsic findIntrinsic(Name identifier) {
  for (const auto& [name, intrinsic] : kIntrinsics) {
    if (name == identifier) return intrinsic;
  }
  return nullptr;
}

}  // namespace playground
