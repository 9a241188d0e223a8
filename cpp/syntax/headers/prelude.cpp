#include "syntax/headers/prelude.h"

#include "syntax/parser/parser.h"

namespace playground::syntax {
namespace {

constexpr std::size_t kPreludesKept = 24;  // each unit of a project may need its own

std::shared_ptr<const Prelude> parsePrelude(Stretches text) {
  auto prelude = std::make_shared<Prelude>();
  prelude->text = std::move(text);
  Preprocessor preprocessor(prelude->arena);
  for (const TokenRange stretch : prelude->text) preprocessor.run(stretch);
  Parser(preprocessor.finish(), preprocessor.sources(), prelude->names, prelude->arena)
      .parseProgram(prelude->declarations);
  return prelude;
}

}  // namespace

std::shared_ptr<const Prelude> findPrelude(Stretches text) {
  static std::vector<std::shared_ptr<const Prelude>> recent;  // the latest is last
  const auto isSame = [](TokenRange a, TokenRange b) { return a.data() == b.data(); };
  const auto found =
      std::ranges::find_if(recent, [&](const auto& kept) { return std::ranges::equal(kept->text, text, isSame); });
  auto prelude = found == recent.end() ? parsePrelude(std::move(text)) : *found;
  std::erase(recent, prelude);
  if (recent.size() == kPreludesKept) recent.erase(recent.begin());
  recent.push_back(prelude);
  return prelude;
}

}  // namespace playground::syntax
