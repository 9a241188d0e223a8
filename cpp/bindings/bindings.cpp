// What JavaScript sees of the engine. web/engine/load.ts is the other side.
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "engine/playback.h"
#include "engine/report_json.h"
#include "semantics/check.h"

namespace playground {
namespace {

using emscripten::val;

Argument argumentFrom(const val& value, std::string key = {}) {
  Argument argument{std::move(key)};
  if (value.isString()) {
    // On its way to UTF-8, half a surrogate pair would take the next character with it, be that a line's end.
    argument.text = value.call<std::string>("toWellFormed");
  } else if (value.isNumber() || value.isTrue()) {
    argument.number = value.isTrue() ? 1 : value.as<double>();
  } else if (value.as<bool>()) {
    const val keys = val::global("Object").call<val>("keys", value);
    for (int i = 0; i < keys["length"].as<int>(); ++i) {
      const val item = value[keys[i]];
      if (!item.isUndefined()) argument.items.push_back(argumentFrom(item, keys[i].as<std::string>()));
    }
  }
  return argument;
}

Project projectFrom(const val& given) {
  const Argument argument = argumentFrom(given);
  Project project{.main = argument.member("main").text,
                  .input = argument.member("input").text,
                  .isInputOpen = argument.member("isInputOpen").number != 0,
                  .preamble = argument.member("preamble").text};
  for (const Argument& file : argument.member("files").items)
    project.files.push_back({file.member("name").text, file.member("text").text});
  return project;
}

// A `maxSteps` of 0 is the usual limit.
Playback* play(const val& project, const val& maxSteps) {
  const std::uint32_t limit = argumentFrom(maxSteps).whole();
  return new Playback(projectFrom(project), limit != 0 ? limit : kDefaultMaxSteps);
}

// An answer can be megabytes long, and Embind would copy a returned string once more.
val ask(Playback& playback, const std::string& query, const val& arguments) {
  return val::u8string(playback.ask(query, argumentFrom(arguments)).c_str());
}

val queries() {
  val names = val::array();
  for (const char* name : Playback::queries()) names.call<void>("push", val(name));
  return names;
}

std::string checkPointer(const val& project) { return checkPointerJson(projectFrom(project)); }

std::string standalone(const val& given) {
  const Project project = projectFrom(given);
  const Project whole = exportedProgram(project);
  JsonWriter json;
  json.open("", '[');
  for (std::size_t i = 0; i < whole.files.size(); ++i) {
    const auto& [name, text] = whole.files[i];
    if (text != project.files[i].text) json.open("", '{').text("name", name).text("text", text).close();
  }
  return json.close().finish();
}

}  // namespace

EMSCRIPTEN_BINDINGS(engine) {
  emscripten::class_<Playback>("Playback").constructor(&play, emscripten::allow_raw_pointers()).function("ask", &ask);
  emscripten::function("queries", &queries);
  emscripten::function("checkPointer", &checkPointer);
  emscripten::function("standalone", &standalone);
}

}  // namespace playground
