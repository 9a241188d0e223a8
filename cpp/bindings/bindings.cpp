// What JavaScript sees of the engine. web/engine/load.ts is the other side.
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "engine/playback.h"
#include "semantics/check.h"

EMSCRIPTEN_BINDINGS(engine) {
  using playground::Playback;
  emscripten::class_<Playback>("Playback")
      .constructor<std::string, std::uint32_t>()
      .function("setView", &Playback::setView)
      .function("report", &Playback::report)
      // It can be megabytes long, and Embind would copy a returned string once more.
      .function(
          "outline", +[](Playback& playback) { return emscripten::val::u8string(playback.outline().c_str()); })
      .function("snapshot", &Playback::snapshot)
      .function("summaries", &Playback::summaries)
      .function("marks", &Playback::marks)
      .function("details", &Playback::details)
      .function("anchorOf", &Playback::anchorOf)
      .function("neighbour", &Playback::neighbour)
      .function("stepAt", &Playback::stepAt);
  emscripten::function("checkPointer", &playground::checkPointerJson);
  emscripten::function(
      "standalone", +[](const std::string& source) { return playground::exportedProgram(source); });
}
