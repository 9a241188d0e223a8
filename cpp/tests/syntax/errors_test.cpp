#include "source/limits.h"
#include "support.h"

namespace playground::test {
namespace {

struct Mistake {
  const char* text;
  const char* underlined;
  const char* words;
};

void expectRefusals(const char* kind, std::initializer_list<Mistake> mistakes) {
  for (const Mistake& mistake : mistakes) {
    const Refusal refusal = refusalOf(mistake.text);
    EXPECT_EQ(refusal.kind, kind) << mistake.text;
    EXPECT_EQ(refusal.underlined, mistake.underlined) << mistake.text;
    EXPECT_NE(refusal.words.find(mistake.words), std::string::npos) << mistake.text << "\n" << refusal.words;
  }
}

TEST(Errors, AMissingSemicolonIsShownWhereItBelongs) {
  expectRefusals("syntax", {{"int a = 42\nint b;", "42", "`;` is missing"},
                            {"int* p; int a = 42\n*p = 1;", "42", "`;` is missing"},
                            {"int a = 42\n++a;", "42", "`;` is missing"},
                            {"struct A { int x; }\nint main() {}", "}", "ends with `};`"},
                            {"struct A { void f() { return\n} };", "return", "`;` is missing"},
                            {"for (int i = 0, i < 3, ++i) {}", "(int i = 0, i < 3, ++i)", "semicolons"}});
}

TEST(Errors, AnUnclosedBraceIsFoundByItsIndentation) {
  EXPECT_EQ(refusalOf("int main() {\n  if (1) {\n    f();\n}\n").line, 2U);
}

TEST(Errors, JavaHabitsAreNamed) {
  expectRefusals("syntax", {{"class D extends B {};", "extends", "class Dog : public Animal"},
                            {"class A { public int x; };", "public", "colon"},
                            {"int[] a;", "[", "after its name"},
                            {"int main() { String[] names; }", "[", "after its name"},
                            {"import java.util.*;", "import", "#include"},
                            {"final int x = 1;", "final", "const"},
                            {"if (a instanceof B) {}", "instanceof", "dynamic_cast"},
                            {"try {} finally {}", "finally", "destructor"},
                            {"struct A { @Override void f(); };", "@", "override"}});
}

TEST(Errors, PastedCharactersAreNamed) {
  expectRefusals("syntax", {{"cout << “hi”;", "“", "curly quote"},
                            {"cout << \"hi”;", "\"hi”;", "curly quote"},
                            {"int a = –1;", "–", "dash"},
                            {"int a；", "；", "full-width"},
                            {"int \xE9;", "\xE9", "UTF-8"}});
}

TEST(Errors, CommonSlipsAreExplained) {
  expectRefusals("syntax", {{"std:cout << 1;", ":", "two colons"},
                            {"if (1); {} else {}", "else", "no `if`"},
                            {"int main() { void f() {} }", "f", "inside another function"},
                            {"main() {}", "main", "type of its result"},
                            {"int x; x = 3; int main() {}", "x", "outside any function"},
                            {"struct A { int x(3); };", "(", "Use `=` or braces"},
                            {"struct A { A() : x = 1 {} };", "x", "initialiser list"},
                            {"template <T> void f(T);", "T", "typename"},
                            {"int new = 3;", "new", "keyword"},
                            {"/* never", "/*", "never closed"}});
}

TEST(Errors, ValidCppOutsideTheSubsetIsRefusedByName) {
  expectRefusals("unsupported", {{"union { int a; };", "{", "anonymous union"},
                                 {"goto *end;", "*", "computed"},
                                 {"struct A { int x : 3; };", ":", "bit-fields"},
                                 {"template <class T> concept C = true;", "concept", "concepts"},
                                 {"template <std::integral T> void f(T);", "integral", "concepts"},
                                 {"void f() { co_return; }", "co_return", "coroutines"},
                                 {"thread t;", "thread", "threads"},
                                 {"import std;", "import", "modules"},
                                 {"long double x;", "double", "long double"},
                                 {"struct __attribute__((packed)) S {};", "packed", "attribute"},
                                 {"#include <nonsense>", "<nonsense>", "does not have the header"}});
}

std::string repeated(const std::string& text, int times) {
  std::string result;
  while (times-- > 0) result += text;
  return result;
}

TEST(Nesting, IsAllowedUpToTheLimitAndRefusedPastIt) {
  struct Nest {
    const char *before, *open, *middle, *close, *after;
  };
  for (const Nest& nest : std::initializer_list<Nest>{{"int a = ", "(", "1", ")", ";"},
                                                      {"int a = ", "1 + (", "1", ")", ";"},
                                                      {"int a = ", "f(", "1", ")", ";"},
                                                      {"int a = ", "{", "1", "}", ";"},
                                                      {"int a = ", "!", "1", "", ";"},
                                                      {"", "a = ", "1", "", ";"},
                                                      {"", "{", "", "}", ""},
                                                      {"", "if (1) {", "", "}", ""},
                                                      {"", "struct S {", "", "};", ""},
                                                      {"", "namespace n {", "", "}", ""},
                                                      {"", "vector<", "int", ">", " v;"},
                                                      {"int ", "(", "a", ")", ";"},
                                                      {"int ", "*", "a", "", ";"},
                                                      {"#define F(x) x\nint a = ", "F(", "1", ")", ";"}}) {
    const auto kindAt = [&](int depth) {
      return refusalOf(nest.before + repeated(nest.open, depth) + nest.middle + repeated(nest.close, depth) +
                       nest.after)
          .kind;
    };
    EXPECT_EQ(kindAt(kMaxNesting), "none") << nest.open;
    EXPECT_EQ(kindAt(kMaxNesting + 20), "limit") << nest.open;
  }
}

TEST(Nesting, ChainsDoNotCount) {
  EXPECT_EQ(refusalOf("int main() { out" + repeated(" << 1", 5000) + "; }").kind, "none");
  EXPECT_EQ(refusalOf("int main() { " + repeated("if (a) f(); else ", 5000) + "; }").kind, "none");
}

}  // namespace
}  // namespace playground::test
