#include "support.h"
#include "syntax/headers/standard_headers.h"

namespace playground::test {
namespace {

TEST(Macros, ExpandPasteAndQuote) {
  EXPECT_EQ(statements("TWICE(TWICE(a));", "#define TWICE(x) (x + x)"), "(+ (+ a a) (+ a a))");
  EXPECT_EQ(statements("JOIN(a, 1); SAY(a  + \"b\");", "#define JOIN(x, y) x##y\n#define SAY(x) #x"),
            "a1 \"a + \"b\"\"");
  EXPECT_EQ(statements("F(1); F(1, 2, 3); G(1);",
                       "#define F(x, ...) f(x __VA_OPT__(,) __VA_ARGS__)\n#define G(x, ...) g(x, ##__VA_ARGS__)"),
            "(call f 1) (call f 1 2 3) (call g 1)");
}

TEST(Macros, DoNotExpandWithinThemselves) { EXPECT_EQ(statements("a;", "#define a b + 1\n#define b a"), "(+ a 1)"); }

TEST(Lexer, JoinsAWordThatIsSplitAcrossLines) { EXPECT_EQ(statements("ri\\\ngh\\\r\nt \\\n;"), "right"); }

TEST(Macros, LineIsWhereTheMacroIsUsed) { EXPECT_EQ(statements("HERE;", "#define HERE \\\n __LINE__"), "4"); }

TEST(Macros, OfTheProgramDoNotReachTheLibrary) {
  EXPECT_EQ(statements("T;", "#define T 1\n#define size 2\n#include <vector>"), "1");
}

TEST(Headers, ThatTheLibraryHasAreNotListedAsAbsent) {
  for (const SourceFile& header : libraryHeaders())
    EXPECT_EQ(syntax::findAbsentHeader(header.name), nullptr) << header.name;
}

TEST(Conditionals, ChooseOneBranch) {
  EXPECT_EQ(statements("#if defined(A) && A > 2\n1;\n#elif A == 2 || 1 / 0\n2;\n#else\n3 ' @\n#endif", "#define A 2"),
            "2");
  EXPECT_EQ(statements("#if -1 < 0u\n1;\n#endif\n#if __has_include(<memory>)\n2;\n#endif"), "2");
}

TEST(SavedFiles, ReadAsCleanOnes) {
  const std::string clean = "#define A 1\nint main() {\n  int a = A; // é 日本\n}\n";
  const std::string messy =
      "\xEF\xBB\xBF#define\u00A0A \\\r\n1\r\nint main() {\r\n\t\u200Bint\u00A0a = A; // \xE9\r\n}";
  EXPECT_EQ(declarationsOf(messy), declarationsOf(clean));
  EXPECT_EQ(refusalOf("\xEF\xBB\xBFint a;\r\nint b;\rint c\n").line, 3U);
}

std::vector<const ast::Declaration*> libraryOf(const std::string& text, Arena& arena) {
  ast::Declarations declarations = parseText(text, arena).declarations;
  std::erase_if(declarations, [](const ast::Declaration* declaration) { return declaration->span.isUser(); });
  return declarations;
}

TEST(Headers, AreParsedOnceWhileTheIncludesStayTheSame) {
  Arena arena;
  const auto first = libraryOf("#include <memory>\nint main() {}", arena);
  EXPECT_EQ(libraryOf("#include <memory>\n#include <memory>\nint a; int main() { return 1; }", arena), first);
  EXPECT_LT(libraryOf("int main() {}", arena).size(), first.size());
}

TEST(Headers, AreReadAgainWhenAMacroChangesThem) {
  Arena arena;
  EXPECT_NE(libraryOf("#define PTR_TRACE\n#include \"ptr.h\"\nint main() {}", arena),
            libraryOf("#include \"ptr.h\"\nint main() {}", arena));
}

TEST(Headers, KeepNothingOfAnEarlierProgram) {
  EXPECT_EQ(statements("a * b;", "#include <string>\nnamespace std { struct a; } using namespace std;"),
            "(var b pointer to a)");
  EXPECT_EQ(statements("std::a * 2;", "#include <string>"), "(* std::a 2)");
}

TEST(Headers, EachStandsAlone) {
  for (const LibraryHeader& header : libraryHeaders()) {
    if (header.name.starts_with("__")) continue;
    EXPECT_EQ(refusalOf("#include <" + std::string(header.name) + ">\nint main() {}").words, "") << header.name;
  }
}

TEST(Headers, ThatAreMissingAreRefusedOnlyWhenUsed) {
  EXPECT_EQ(refusalOf("#include <thread>\nint main() {}").kind, "none");
  EXPECT_EQ(refusalOf("#include <thread>\nusing namespace std;\nint main() { thread t; }").kind, "unsupported");
}

}  // namespace
}  // namespace playground::test
