#include "engine/lifetimes_json.h"

#include <array>

#include "engine/report_json.h"

namespace playground {
namespace {

using lifetimes::Lane;
using lifetimes::LaneKind;

constexpr std::array kLaneKinds{"object", "owner", "weak", "raw", "objects", "pointers"};
constexpr std::array kEndings{"", "deleted", "leaked", "released", "moved", "forgotten", "kept", "dangling", "expired"};
constexpr std::array kRelations{"owning", "weak", "raw", "dangling", "letting-go", "uncounted"};
constexpr std::array kTransits{"", "arriving", "leaving"};

void writeUnlessNever(JsonWriter& json, std::string_view key, std::uint32_t number) {
  if (number != kNever) json.number(key, number);
}

void writeLane(JsonWriter& json, const Sources& sources, const Lane& lane) {
  json.open("", '{').text("kind", kLaneKinds[static_cast<std::size_t>(lane.kind)]).text("name", lane.name);
  if (lane.kind == LaneKind::Object) json.text("box", idText({narration::BoxKind::Object, lane.key}));
  if (lane.members > 0)
    json.open("fold", '{')
        .number("key", lane.key)
        .number("members", lane.members)
        .number("troubled", lane.troubled)
        .close();
  json.number("from", lane.from).flag("addsToCount", lane.addsToCount);
  writeUnlessNever(json, "to", lane.to);
  writeUnlessNever(json, "troubleFrom", lane.troubleFrom);
  writeLine(json.open("begins", '{'), sources, lane.begins);
  writeLine(json.close().open("ends", '{'), sources, lane.ends);
  json.close().textIfAny("ending", kEndings[static_cast<std::size_t>(lane.ending)]).open("segments", '[');
  for (const auto& [from, least, most] : lane.segments)
    json.open("", '{').number("from", from).number("least", least).number("most", most).close();
  json.close().close();
}

}  // namespace

void writeLanes(JsonWriter& json, const Sources& sources, const lifetimes::Chart& chart,
                const std::vector<Lane>& lanes) {
  const lifetimes::Totals& totals = chart.totals;
  json.open("", '{').number("rows", chart.rowCount());
  writeUnlessNever(json, "selectedRow", chart.selectedRow);
  json.open("totals", '{').number("objects", totals.objects).number("countChanges", totals.countChanges);
  json.number("deleted", totals.deleted)
      .number("leaked", totals.leaked)
      .number("leakedCounters", totals.leakedCounters);
  json.close().open("lanes", '[');
  for (const Lane& lane : lanes) writeLane(json, sources, lane);
  json.close().close();
}

void writeCard(JsonWriter& json, const lifetimes::Card& card) {
  json.open("", '{').text("title", card.title).open("owners", '[');
  for (const lifetimes::Owner& owner : card.owners) {
    json.open("", '{').text("name", owner.name).text("kind", kRelations[static_cast<std::size_t>(owner.relation)]);
    json.textIfAny("transit", kTransits[static_cast<std::size_t>(owner.transit)]).close();
  }
  json.close().textIfAny("object", card.object).flag("isAlive", card.isAlive).textIfAny("why", card.why);
  writeUnlessNever(json, "previousChange", card.previousChange);
  writeUnlessNever(json, "nextChange", card.nextChange);
  json.close();
}

}  // namespace playground
