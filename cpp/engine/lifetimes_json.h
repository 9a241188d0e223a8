// lifetimes_json.h: lanes and the selected object's card, as web/engine/lifetimes.ts describes them.
#pragma once

#include "engine/json_writer.h"
#include "lifetimes/card.h"

namespace playground {

// Each is a whole answer.
void writeLanes(JsonWriter& json, const Sources& sources, const lifetimes::Chart& chart,
                const std::vector<lifetimes::Lane>& lanes);
void writeCard(JsonWriter& json, const lifetimes::Card& card);

}  // namespace playground
