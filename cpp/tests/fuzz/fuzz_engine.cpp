// libFuzzer's target: any text is run, and then looked at as the page would. scripts/fuzz.sh builds and starts it.
#include <cstdint>
#include <string>

#include "engine/playback.h"
#include "semantics/check.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr std::uint32_t kMaxSteps = 300;
  const std::string source(data, data + size);
  playground::exportedProgram(source);
  playground::Playback playback(source, kMaxSteps);
  playback.setView(size % 2 == 0, "");
  playback.report();
  playback.outline();
  playback.marks();
  playback.summaries(0, kMaxSteps + 2);
  const auto last = static_cast<std::uint32_t>(playback.stepAt(0, 1, 0));
  std::uint32_t serial = 0;
  for (const std::uint32_t step : {last, last / 2, static_cast<std::uint32_t>(size % (last + 1))}) {
    playback.snapshot(step, static_cast<int>(step % 3), serial + 1, serial);
    ++serial;
    playback.anchorOf(step);
    playback.details("o" + std::to_string(size % 12), step);
  }
  return 0;
}
