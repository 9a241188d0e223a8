// Programs in the playground see library/include/ptr.h, and real compilers runtime/ptr.h. Both must declare one class.
#include <gtest/gtest.h>

#include <fstream>
#include <regex>
#include <sstream>
#include <string>
#include <vector>

namespace {

std::string replaced(const std::string& text, const char* pattern, const char* replacement) {
  return std::regex_replace(text, std::regex(pattern), replacement);
}

// The declarations of `Ptr` up to its private helpers, without bodies, initializers, attributes or `std::`.
std::vector<std::string> interfaceOf(const std::string& header) {
  std::ostringstream file;
  file << std::ifstream(CPP_FOLDER "/" + header).rdbuf();
  const std::string text = replaced(file.str(), R"(//.*|\[\[.*?\]\]|std::)", "");

  std::string members;
  int depth = 0;
  for (std::size_t i = text.find("Ptr {") + 5; depth >= 0 && text.compare(i, 8, "private:") != 0; ++i) {
    if (text.at(i) == '{') ++depth;
    if (depth == 0 && text[i] != '}') members += text[i];
    if (text[i] == '}' && --depth == 0) members += ';';
  }

  std::vector<std::string> declarations;
  std::istringstream list(replaced(members, R"(\s+)", " "));
  for (std::string member; std::getline(list >> std::ws, member, ';');)
    declarations.push_back(replaced(member, " : .*| $", ""));
  return declarations;
}

TEST(PtrInterface, TheLibraryDeclaresWhatTheRuntimeDoes) {
  const std::vector<std::string> runtime = interfaceOf("runtime/ptr.h");
  ASSERT_FALSE(runtime.empty());
  EXPECT_EQ(runtime.back(), "bool operator==(nullptr_t) const");
  EXPECT_EQ(interfaceOf("library/include/ptr.h"), runtime);
}

}  // namespace
