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

// ---- Files

Files::Number fileArgument(IntrinsicCall& call) { return static_cast<Files::Number>(call.arguments[0]); }

Value openFile(IntrinsicCall& call) {
  return call.files.open(call.memory.readText(call.arguments[0]), static_cast<unsigned>(call.arguments[1]));
}

Value openText(IntrinsicCall& call) {
  return call.files.openText(call.memory.read(call.arguments[0], call.arguments[1]),
                             static_cast<unsigned>(call.arguments[2]));
}

void closeFile(IntrinsicCall& call) { call.files.close(fileArgument(call)); }

Value renameFile(IntrinsicCall& call) {
  return call.files.rename(textArgument(call, 0), textArgument(call, 1)) ? 1 : 0;
}

Value peekFile(IntrinsicCall& call) { return call.files.peek(fileArgument(call), call.arguments[1]); }

Value hasMetEnd(IntrinsicCall& call) {
  return call.files.hasMetEnd(fileArgument(call), call.arguments[1] != 0) ? 1 : 0;
}

void takeText(IntrinsicCall& call) {
  std::string text(call.files.take(fileArgument(call), call.arguments[1]));
  const Pointer target = call.arguments[2];
  const bool isTerminated = call.arguments[3] != 0;
  if (isTerminated) text += '\0';
  if (text.empty()) return;
  call.memory.write(target, text);
  if (isTerminated) checkTextFits({target, text.size()}, call.memory, call.recorder);
}

void passText(IntrinsicCall& call) { call.files.take(fileArgument(call), call.arguments[1]); }

Value seekFile(IntrinsicCall& call) {
  const Arguments& given = call.arguments;
  return call.files.seek(fileArgument(call), asSigned(given[1]), static_cast<int>(given[2]), given[3] != 0);
}

void noteRead(IntrinsicCall& call) {
  call.files.noteRead(fileArgument(call), call.arguments[1], static_cast<TransferKind>(call.arguments[2]));
}

void replaceNext(IntrinsicCall& call) {
  call.files.replaceNext(fileArgument(call), static_cast<char>(call.arguments[1]));
}

Value writeText(IntrinsicCall& call) {
  const Files::Number file = fileArgument(call);
  const Pointer start = call.arguments[1];
  const Value size = call.arguments[2];
  if (!call.files.isNamed(file)) return call.files.write(file, call.memory.read(start, size)) ? 1 : 0;
  // A struct may be saved whole, with its padding and the unused ends of its arrays.
  if (size != 0) call.memory.requireUsable(start, size, Access::Read);
  std::string bytes(static_cast<std::size_t>(size), '\0');
  for (std::size_t i = 0; i < size; ++i) {
    if (call.memory.stateAt(start + i) != ByteState::Unset)
      bytes[i] = static_cast<char>(call.memory.load(start + i, ir::Scalar::U8));
  }
  return call.files.write(file, bytes) ? 1 : 0;
}

Value printFormatted(IntrinsicCall& call) {
  const std::string text = formatText(call.arguments, 1, call.memory, call.recorder).text;
  return call.files.write(fileArgument(call), text) ? text.size() : ~Value{0};
}

void flushFile(IntrinsicCall& call) { call.files.flush(fileArgument(call)); }

Value copyText(IntrinsicCall& call) {
  const std::string_view text = call.files.textOf(fileArgument(call));
  if (call.arguments[1] != 0 && !text.empty()) call.memory.write(call.arguments[1], text);
  return text.size();
}

// ---- Text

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

Value readClock(IntrinsicCall& call) {
  constexpr Value kNanosecondsPerStep = 1000;
  call.idleTime += call.arguments[0];
  return call.idleTime + call.recorder.stepCount() * kNanosecondsPerStep;
}

// WebAssembly's small `pow` is often off in its last bit, where the GNU C library's rounds correctly.
double power(double base, double exponent) {
  constexpr double kLargestWhole = 1024;
  if (exponent != std::trunc(exponent) || std::abs(exponent) > kLargestWhole) return std::pow(base, exponent);
  long double product = 1;
  long double square = base;
  for (auto rest = static_cast<unsigned>(std::abs(exponent)); rest != 0; rest /= 2, square *= square) {
    if (rest % 2 != 0) product *= square;
  }
  return static_cast<double>(exponent < 0 ? 1 / product : product);
}

Value mathFunction(IntrinsicCall& call) {
  constexpr std::pair<Name, double (*)(double)> kOfOne[] = {
      {"sqrt", sqrt},   {"cbrt", cbrt}, {"exp", exp},     {"log", log},    {"log2", log2}, {"log10", log10},
      {"sin", sin},     {"cos", cos},   {"tan", tan},     {"asin", asin},  {"acos", acos}, {"atan", atan},
      {"floor", floor}, {"ceil", ceil}, {"round", round}, {"trunc", trunc}};
  constexpr std::pair<Name, double (*)(double, double)> kOfTwo[] = {
      {"pow", power}, {"atan2", atan2}, {"hypot", hypot}, {"fmod", fmod}};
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
    {"__open", openFile},
    {"__open_text", openText},
    {"__close", yieldingNothing<closeFile>},
    {"__rename", renameFile},
    {"__peek", peekFile},
    {"__met_end", hasMetEnd},
    {"__take", yieldingNothing<takeText>},
    {"__pass", yieldingNothing<passText>},
    {"__seek", seekFile},
    {"__note_read", yieldingNothing<noteRead>},
    {"__replace_next", yieldingNothing<replaceNext>},
    {"__write", writeText},
    {"__flush", yieldingNothing<flushFile>},
    {"__copy_text", copyText},
    {"__clock", readClock},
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
