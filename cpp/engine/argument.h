// argument.h: a value that JavaScript passed in: a string, a number, a flag, an array or an object.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace playground {

struct Argument {
  std::string key{};  // in the object that holds it
  std::string text{};
  double number = 0;  // 1 for `true`
  std::vector<Argument> items{};

  // What is missing reads as empty, 0 or false.
  const Argument& operator[](std::size_t index) const {
    static const Argument kMissing;
    return index < items.size() ? items[index] : kMissing;
  }
  [[nodiscard]] const Argument& member(std::string_view name) const {
    return (*this)[std::ranges::find(items, name, &Argument::key) - items.begin()];
  }
  // The nearest that fits.
  [[nodiscard]] std::uint32_t whole() const {
    return number > 0 ? static_cast<std::uint32_t>(std::min<double>(number, UINT32_MAX)) : 0;
  }
};

}  // namespace playground
