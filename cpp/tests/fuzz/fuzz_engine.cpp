// libFuzzer's target: any text is run, and then looked at as the page would. scripts/fuzz.sh builds and starts it.
#include <cstdint>
#include <string>

#include "engine/playback.h"
#include "semantics/check.h"

using playground::Argument;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr std::uint32_t kMaxSteps = 300;
  const std::string source(data, data + size);
  playground::exportedProgram(playground::singleFileProject(source));
  playground::Playback playback(playground::singleFileProject(source), kMaxSteps);
  const auto ask = [&](const char* query, std::vector<Argument> arguments) {
    playback.ask(query, {.items = std::move(arguments)});
  };
  const auto number = [](std::size_t value, const char* key = "") {
    return Argument{.key = key, .number = static_cast<double>(value)};
  };
  const Argument options{.items = {number(size % 2, "showRuntime"), {"grain", size % 3 == 0 ? "line" : "inside"}}};
  ask("report", {});
  ask("outline", {options});
  ask("marks", {});
  ask("summaries", {number(0), number(kMaxSteps + 2)});
  const std::size_t last = playback.run.steps();
  std::size_t serial = 0;
  for (const std::size_t step : {last, last / 2, size % (last + 1)}) {
    ask("snapshot", {number(step), options, {.items = {number(serial + 1, "serial"), number(serial, "after")}}});
    ++serial;
    ask("anchorOf", {number(step)});
    ask("details", {{.text = "o" + std::to_string(size % 12)}, number(step)});
    ask("lanes", {number(0), number(40), {.items = {{.key = "selected", .text = "o" + std::to_string(size % 12)}}}});
  }
  return 0;
}
