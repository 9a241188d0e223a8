#include "machine/intrinsics/format.h"

#include <cstdio>
#include <cstdlib>

#include "source/limits.h"

namespace playground {
namespace {

constexpr std::int64_t kWidestField = kMaxOutputBytes + 1;

bool isOneOf(char character, std::string_view set) { return set.find(character) != std::string_view::npos; }

class Formatter {
 public:
  Formatter(const Arguments& arguments, std::size_t formatIndex, Memory& memory, Recorder& recorder)
      : arguments_(arguments),
        memory_(memory),
        recorder_(recorder),
        format_(memory.readText(arguments[formatIndex])),
        nextArgument_(formatIndex + 1) {}

  Formatted run() {
    while (at_ < format_.size()) {
      start_ = at_++;
      if (format_[start_] == '%') {
        conversion();
      } else {
        text_ += format_[start_];
      }
      if (text_.size() > kMaxMemoryBytes) recorder_.failLimit(FaultKind::MemoryLimit, kMaxMemoryBytes);
    }
    recorder_.work(static_cast<std::int64_t>(text_.size() / 8));
    return {std::move(text_), std::move(sources_)};
  }

 private:
  std::string_view takeAll(std::string_view set) {
    const std::size_t from = at_;
    while (at_ < format_.size() && isOneOf(format_[at_], set)) ++at_;
    return format_.substr(from, at_ - from);
  }

  bool take(char expected) {
    const bool isNext = at_ < format_.size() && format_[at_] == expected;
    if (isNext) ++at_;
    return isNext;
  }

  // A width or a precision.
  int amount() {
    std::int64_t number = take('*') ? asSigned(integer(ir::Scalar::I32)) : 0;
    for (const char digit : takeAll("0123456789")) number = std::min(number * 10 + (digit - '0'), kWidestField);
    return static_cast<int>(std::clamp(number, -kWidestField, kWidestField));
  }

  [[nodiscard]] ir::Scalar given() const {
    return nextArgument_ < arguments_.nodes.size() ? arguments_.nodes[nextArgument_]->scalar : ir::Scalar::None;
  }

  [[nodiscard]] Fault mismatch() const {
    return {.kind = FaultKind::BadFormat,
            .number = static_cast<std::int64_t>(given()),
            .text = std::string(format_.substr(start_, at_ - start_))};
  }

  Value argument(bool fits) {
    if (!fits) recorder_.fail(mismatch());
    return arguments_[nextArgument_++];
  }

  // An integer of another size, or an address, arrives in the same processor register, so it only warns.
  Value integer(ir::Scalar wanted, bool wantsAddress = false) {
    const ir::Scalar scalar = given();
    const bool isAddress = scalar == ir::Scalar::Pointer;
    const bool fits = scalar != ir::Scalar::None && !isFloating(scalar);
    if (fits && (isAddress != wantsAddress || (sizeOf(scalar) == 8) != (sizeOf(wanted) == 8)))
      recorder_.warn(mismatch());
    const Value value = argument(fits);
    return fromBits(isAddress ? recorder_.recording.addressOf(value) : value, wanted);
  }

  template <typename Number>
  void appendNumber(std::string_view suffix, Number number) {
    std::string hostFormat = "%";
    hostFormat.append(flags_).append("*.*").append(suffix);
    const std::size_t end = text_.size();
    constexpr int kLongestNumber = 320;
    const std::size_t room = std::abs(width_) + std::max(precision_, 0) + kLongestNumber;
    text_.resize(end + room);
    text_.resize(end + std::snprintf(&text_[end], room, hostFormat.c_str(), width_, precision_, number));
  }

  void appendPadded(std::string_view text) {
    const auto width = static_cast<std::size_t>(std::abs(width_));
    const std::size_t padding = width - std::min(width, text.size());
    const bool isLeft = width_ < 0 || isOneOf('-', flags_);
    text_.append(isLeft ? 0 : padding, ' ').append(text).append(isLeft ? padding : 0, ' ');
  }

  static ir::Scalar integerOf(std::string_view length, bool hasSign) {
    using ir::Scalar;
    if (length.empty()) return hasSign ? Scalar::I32 : Scalar::U32;
    if (length == "hh") return hasSign ? Scalar::I8 : Scalar::U8;
    if (length == "h") return hasSign ? Scalar::I16 : Scalar::U16;
    return hasSign ? Scalar::I64 : Scalar::U64;
  }

  void conversion() {
    flags_ = takeAll("-+ #0");
    width_ = amount();
    precision_ = take('.') ? amount() : -1;
    const std::string_view length = takeAll("hlzjtL");
    const char style = at_ < format_.size() ? format_[at_++] : '\0';
    if (style == '%') {
      text_ += '%';
    } else if (isOneOf(style, "diouxX")) {
      appendNumber(std::string("ll") + style,
                   static_cast<unsigned long long>(integer(integerOf(length, isOneOf(style, "di")))));
    } else if (isOneOf(style, "fFeEgGaA")) {
      appendNumber({&style, 1}, asDouble(argument(isFloating(given()))));
    } else if (style == 'c') {
      appendPadded(std::string(1, static_cast<char>(integer(ir::Scalar::U8))));
    } else if (style == 's') {
      const Pointer text = argument(given() == ir::Scalar::Pointer);
      const std::string_view read = memory_.readText(text, precision_ < 0 ? UINT64_MAX : precision_);
      sources_.push_back({text, read.size()});
      appendPadded(read);
    } else if (style == 'p') {
      address(integer(ir::Scalar::U64, true));
    } else {
      recorder_.fail({.kind = FaultKind::Unsupported, .text = "the printf conversion `" + mismatch().text + "`"});
    }
  }

  void address(unsigned long long number) {
    char digits[24];
    std::snprintf(digits, sizeof digits, "%#llx", number);
    appendPadded(number != 0 ? digits : "(nil)");
  }

  const Arguments& arguments_;
  Memory& memory_;
  Recorder& recorder_;
  std::string_view format_;
  std::size_t nextArgument_;
  std::size_t at_ = 0;
  std::string text_;
  std::vector<Bytes> sources_;
  // The conversion being read.
  std::size_t start_ = 0;
  std::string_view flags_;
  int width_ = 0;
  int precision_ = -1;
};

}  // namespace

Formatted formatText(const Arguments& arguments, std::size_t formatIndex, Memory& memory, Recorder& recorder) {
  return Formatter(arguments, formatIndex, memory, recorder).run();
}

}  // namespace playground
