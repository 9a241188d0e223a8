// standalone.h: a snippet written out as the whole program that it stands for.
#pragma once

#include <string>

#include "syntax/snippet.h"

namespace playground::syntax {

std::string writeStandalone(std::string_view text, const Snippet& snippet);

}  // namespace playground::syntax
