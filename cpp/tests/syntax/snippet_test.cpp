#include "support.h"
#include "syntax/headers/library_index.h"

namespace playground::test {
namespace {

using Texts = std::vector<std::string>;

bool isSnippet(const std::string& text) {
  Arena arena;
  return parseText(text, arena).snippet != nullptr;
}

std::string standaloneText(const std::string& text) { return standaloneProgram(singleFileProject(text)).files[0].text; }

TEST(Snippets, AreTextsWithoutMain) {
  EXPECT_TRUE(isSnippet(""));
  EXPECT_TRUE(isSnippet("// int main() {}\n#if 0\nint main() {}\n#endif"));
  EXPECT_TRUE(isSnippet("struct Test { static void main(); }; void Test::main() {} Test::main();"));
  EXPECT_FALSE(isSnippet("auto main(int, char**) -> int {}"));
}

TEST(Snippets, KeepAtFileScopeWhatTypesAndFunctionsName) {
  EXPECT_EQ(
      declarationsOf("int seed = 1; int total = seed, local; local = 2; int f(int local) { return total + local; }"),
      (Texts{"(var seed int 1)", "(var total int seed)", "(def f function(int) giving int {(return (+ total local))})",
             "(def main function() giving int {(var local int) (= local 2)})"}));
}

TEST(Snippets, KeepTypesAndQualifiedDefinitionsAtFileScope) {
  EXPECT_EQ(declarationsOf("struct S { static int n; S(); } s; int S::n = 0; S::S() {}"),
            (Texts{"(class S (var n int) (def S function() giving _ _))", "(var S::n int 0)",
                   "(def S::S function() giving _ {})", "(def main function() giving int {(var s S)})"}));
}

TEST(Standalone, HasOnlyTheHeadersAndNamesThatAreUsed) {
  EXPECT_EQ(standaloneText("// A list\nstruct String { int list; };\n\nPtr<String> p = new String;  // one\n"
                           "cout << p->list;\n#define PTR_TRACE\n"),
            R"(#define PTR_TRACE
#include <iostream>
#include "ptr.h"

using __rt::Ptr;
using std::cout;

// A list
struct String { int list; };

int main() {
  Ptr<String> p = new String;  // one
  cout << p->list;
}
)");
}

TEST(Standalone, MeansWhatTheSnippetMeans) {
  for (const char* snippet :
       {"int a = 1, *b; struct S { int f() { return a; } } s, t; s.f();",
        "f(1);\r\n#ifdef X\r\ng();\r\n#else\r\n#define N 3\r\n#endif\r\nint f(int) { return N; } /* a\nb */ f(N);",
        "\xEF\xBB\xBFint a;", "auto s = R\"(a\nb)\";", "#define TWO f(); g();\nTWO TWO"}) {
    const std::string program = standaloneText(snippet);
    EXPECT_FALSE(isSnippet(program));
    EXPECT_EQ(declarationsOf(program), declarationsOf(snippet)) << program;
  }
}

TEST(Standalone, KeepsLineNumbersThatAreAskedFor) {
  EXPECT_NE(standaloneText("\n\nint a = __LINE__;").find("#line 3\n  int a = __LINE__;"), std::string::npos);
}

TEST(Standalone, LeavesOtherTextsAlone) {
  EXPECT_EQ(standaloneText("int main() {}"), "int main() {}");
  EXPECT_EQ(standaloneText("int a = "), "int a = ");
}

TEST(LibraryIndex, NamesTheHeaderToInclude) {
  const auto headerDeclaring = [](Name identifier) {
    const syntax::LibraryName* name = syntax::findLibraryName(identifier);
    return name == nullptr ? Name{} : name->headers.front();
  };
  EXPECT_EQ(headerDeclaring("vector"), "vector");
  EXPECT_EQ(headerDeclaring("make_shared"), "memory");
  EXPECT_EQ(headerDeclaring("weak_ptr"), "memory");
  EXPECT_EQ(headerDeclaring("endl"), "iostream");
  EXPECT_EQ(headerDeclaring("assert"), "cassert");
  EXPECT_EQ(headerDeclaring("Ptr"), "ptr.h");
  EXPECT_EQ(headerDeclaring("String"), "java_lang.h");
  EXPECT_EQ(headerDeclaring("push_back"), "");
}

TEST(LibraryIndex, KnowsAPublicHeaderForEveryInternalOne) {
  for (const LibraryHeader& header : libraryHeaders()) {
    EXPECT_FALSE(syntax::publicHeaderFor(header.name).starts_with("__")) << header.name;
  }
}

}  // namespace
}  // namespace playground::test
