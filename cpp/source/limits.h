// limits.h: how much a program may ask of the playground.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "source/diagnostic.h"

namespace playground {

constexpr std::size_t kKibibyte = 1024;
constexpr std::size_t kMebibyte = 1024 * kKibibyte;

constexpr std::size_t kMaxSourceBytes = 256 * kKibibyte;  // of a lone file
constexpr std::size_t kMaxFiles = 100;
constexpr std::size_t kMaxProjectBytes = kMebibyte;
constexpr std::size_t kMaxInputBytes = kMebibyte;
constexpr std::size_t kMaxExpandedBytes = 4 * kMebibyte;
constexpr int kMaxNesting = 200;
constexpr std::uint32_t kDefaultMaxSteps = 1'000'000;
constexpr std::uint32_t kMaxCallDepth = 10'000;
constexpr std::size_t kMaxMemoryBytes = 64 * kMebibyte;
constexpr std::size_t kMaxOutputBytes = kMebibyte;
// Not a limit of ours: what Linux and macOS give a program.
constexpr std::size_t kRealStackBytes = 8 * kMebibyte;

// One level of a recursion in the front end. A browser's worker has a small stack, so each is counted.
class NestingGuard {
 public:
  NestingGuard(int& depth, Span span, const char* what, int limit = kMaxNesting) : depth_(depth) {
    if (depth_ >= limit) {
      fail(
          "limit", span,
          std::string(what) + " are nested past the playground's limit of " + std::to_string(kMaxNesting) + " levels.");
    }
    ++depth_;
  }
  NestingGuard(const NestingGuard&) = delete;
  NestingGuard& operator=(const NestingGuard&) = delete;
  ~NestingGuard() { --depth_; }

 private:
  int& depth_;
};

}  // namespace playground
