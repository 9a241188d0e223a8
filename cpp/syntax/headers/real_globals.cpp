#include "syntax/headers/real_globals.h"

#include "source/diagnostic.h"
#include "syntax/token.h"

namespace playground::syntax {
namespace {

struct GlobalNames {
  Name names;
  Name headers;  // that bring them, with libstdc++ 12
};

constexpr auto kGlobalNames = std::to_array<GlobalNames>({
    {"abort abs atof atoi atol calloc div exit free getenv labs malloc qsort rand random realloc select srand system",
     "algorithm cmath cstdlib functional iomanip iostream math.h memory mutex sstream stdexcept stdlib.h string"},
    {"getc getchar getline perror printf putc putchar puts remove rename rewind scanf sprintf stderr stdin stdout",
     "cstdio iomanip iostream memory mutex sstream stdexcept stdio.h string"},
    {"clock ctime daylight time timezone", "ctime iomanip iostream memory mutex sstream time.h"},
    {"isalnum isalpha isdigit islower isspace isupper tolower toupper",
     "cctype ctype.h iostream memory sstream string"},
    {"clone", "iomanip iostream memory mutex sstream"},
    {"access alarm close crypt daemon dup fork link nice pause pipe read revoke sleep swab sync truncate unlink write",
     "memory unistd.h"},
    {"acos asin atan atan2 cbrt ceil cos cosh erf exp fabs finite floor fmax fmin fmod gamma hypot j0 j1 jn log log10 "
     "log2 nan pow remainder round sin sinh sqrt tan tanh trunc y0 y1 yn",
     "cmath math.h"},
    {"basename index memcmp memcpy memmove memset rindex strcat strchr strcmp strcpy strdup strlen strstr",
     "cstring string.h"},
});

}  // namespace

bool isRealGlobal(Name name) {
  return std::ranges::any_of(kGlobalNames, [&](const GlobalNames& group) { return isAmong(name, group.names); });
}

void rejectTakenName(const ast::Declaration& declaration, const std::vector<std::string>& headers) {
  const auto* variable = std::get_if<ast::Variable>(&declaration.form);
  if (variable == nullptr || variable->name.parts.size() != 1 || !declaration.span.isUser()) return;
  const Name name = variable->name.parts[0].identifier;
  for (const GlobalNames& group : kGlobalNames) {
    if (!isAmong(name, group.names)) continue;
    for (const std::string& header : headers) {
      if (header != "bits/stdc++.h" && !isAmong(header, group.headers)) continue;
      fail("redefinition", variable->name.span,
           quoted(name) + " is already a name of the C library, which " + quoted("<" + header + ">") + " brings in.",
           "Give this global another name.");
    }
  }
}

}  // namespace playground::syntax
