#include "engine/json_writer.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace playground {

void JsonWriter::begin(std::string_view key) {
  if (!isFirst_) put(',');
  isFirst_ = false;
  if (key.empty()) return;
  put('"');
  put(key);
  put("\":");
}

void JsonWriter::put(std::string_view text) {
  if (length_ + text.size() > json_.size()) json_.resize(2 * length_ + text.size());
  char* to = json_.data() + length_;
  length_ += text.size();
  for (const char c : text) *to++ = c;
}

JsonWriter& JsonWriter::open(std::string_view key, char bracket) {
  begin(key);
  put(bracket);
  closers_ += bracket == '{' ? '}' : ']';
  isFirst_ = true;
  return *this;
}

JsonWriter& JsonWriter::close() {
  put(closers_.back());
  closers_.pop_back();
  isFirst_ = false;
  return *this;
}

JsonWriter& JsonWriter::text(std::string_view key, std::string_view value) {
  begin(key);
  put('"');
  while (true) {
    const auto needsEscape = [](unsigned char c) { return c < ' ' || c == '"' || c == '\\'; };
    const auto plain = static_cast<std::size_t>(std::ranges::find_if(value, needsEscape) - value.begin());
    put(value.substr(0, plain));
    if (plain == value.size()) break;
    put("\\u00");
    for (const int digit : {value[plain] >> 4, value[plain] & 0xF}) put("0123456789abcdef"[digit]);
    value.remove_prefix(plain + 1);
  }
  put('"');
  return *this;
}

JsonWriter& JsonWriter::number(std::string_view key, std::int64_t value) {
  begin(key);
  std::array<char, sizeof "-9223372036854775808"> digits{};
  put({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr});
  return *this;
}

JsonWriter& JsonWriter::boolean(std::string_view key, bool value) {
  begin(key);
  put(value ? "true" : "false");
  return *this;
}

std::string JsonWriter::finish() {
  json_.resize(length_);
  return std::move(json_);
}

}  // namespace playground
