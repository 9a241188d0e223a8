// json_writer.h: JSON, written as it goes. A snapshot can have thousands of boxes, so no tree is built first.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace playground {

class JsonWriter {
 public:
  // `bracket` is '{' or '['. An empty `key` is for an array's item, or for the whole text.
  JsonWriter& open(std::string_view key, char bracket);
  JsonWriter& close();
  // Bytes that are not UTF-8 pass through, for the reader's decoder to replace.
  JsonWriter& text(std::string_view key, std::string_view value);
  JsonWriter& number(std::string_view key, std::int64_t value);
  JsonWriter& boolean(std::string_view key, bool value);
  void null() { put("null"); }  // as the whole text
  // These leave the member out if it is false or empty.
  JsonWriter& flag(std::string_view key, bool value) { return value ? boolean(key, true) : *this; }
  JsonWriter& textIfAny(std::string_view key, std::string_view value) {
    return value.empty() ? *this : text(key, value);
  }

  // Growing by doubling would, for a moment, take three times the room.
  void expect(std::size_t bytes) { json_.resize(bytes); }
  std::string finish();

 private:
  void begin(std::string_view key);
  void put(std::string_view text);
  void put(char c) { put({&c, 1}); }

  std::string json_;  // longer than what has been written
  std::size_t length_ = 0;
  bool isFirst_ = true;
  std::string closers_;
};

}  // namespace playground
