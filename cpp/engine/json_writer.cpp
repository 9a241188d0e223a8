#include "engine/json_writer.h"

namespace playground {

void JsonWriter::begin(std::string_view key) {
  if (!json_.empty() && json_.back() != '{' && json_.back() != '[') json_ += ',';
  if (key.empty()) return;
  json_ += '"';
  json_ += key;
  json_ += "\":";
}

JsonWriter& JsonWriter::open(std::string_view key, char bracket) {
  begin(key);
  json_ += bracket;
  closers_ += bracket == '{' ? '}' : ']';
  return *this;
}

JsonWriter& JsonWriter::close() {
  json_ += closers_.back();
  closers_.pop_back();
  return *this;
}

JsonWriter& JsonWriter::text(std::string_view key, std::string_view value) {
  begin(key);
  json_ += '"';
  for (const char c : value) {
    if (c == '\n') {
      json_ += "\\n";
    } else if (static_cast<unsigned char>(c) < ' ') {
      json_ += {'\\', 'u', '0', '0', "01"[c >> 4], "0123456789abcdef"[c & 0xF]};
    } else {
      if (c == '"' || c == '\\') json_ += '\\';
      json_ += c;
    }
  }
  json_ += '"';
  return *this;
}

JsonWriter& JsonWriter::number(std::string_view key, std::int64_t value) {
  begin(key);
  json_ += std::to_string(value);
  return *this;
}

JsonWriter& JsonWriter::boolean(std::string_view key, bool value) {
  begin(key);
  json_ += value ? "true" : "false";
  return *this;
}

}  // namespace playground
