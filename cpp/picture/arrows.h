// arrows.h: where each arrow of a picture ends.
#pragma once

#include "picture/scene.h"

namespace playground::picture {

// Leads each arrow to a row if it is not to a whole box. One whose target is not drawn becomes text.
void resolveArrows(const Scene& scene, Snapshot& snapshot);

}  // namespace playground::picture
