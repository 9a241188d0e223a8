#include "support.h"

namespace playground::test {
namespace {

TEST(Expressions, BindByPrecedence) {
  EXPECT_EQ(statements("a = b += c + d * e - f;"), "(= a (+= b (- (+ c (* d e)) f)))");
  EXPECT_EQ(statements("a || b && c | d ^ e & f == g;"), "(|| a (&& b (| c (^ d (& e (== f g))))))");
  EXPECT_EQ(statements("a ? b, c : d = e, f;"), "(, (? a (, b c) (= d e)) f)");
  EXPECT_EQ(statements("-*p++ >> 1 >= not q;"), "(>= (>> (- (* (p ++))) 1) (! q))");
}

TEST(Expressions, LiteralsHaveTheTypesOfLinux) {
  EXPECT_EQ(statements("2147483648; 0xFFFFFFFF; 1'000ul; 0b11; 017; 1LL;"),
            "2147483648:long 4294967295:uint 1000:ulong 3 15 1:llong");
  EXPECT_EQ(statements(R"x('\xff'; "a\101" "\u00e9"; R"(\n)";)x"), "-1:char \"aAé\" \"\\n\"");
}

TEST(Expressions, NewTakesPlacementsAndDimensions) {
  EXPECT_EQ(statements("new int*[n][3](); new (p) Node{1};", "int n, p;"),
            "(new n of 3 of pointer to int) (new p Node {1})");
}

TEST(Expressions, FoldsFindTheirPack) {
  EXPECT_EQ(lastDeclaration("template <class... A> void f(A... a) { (a + ...); (out << ... << a); (a >> ... >> 0); }"),
            "<pack>(def f function(A...) giving void {(foldr + a _) (foldl << a out) (foldr >> a 0)})");
}

TEST(Expressions, LambdasListWhatTheyUseFromOutside) {
  EXPECT_EQ(statements("[=, own = 1](int p) { int local; p + own + local + b + [a, c = c] { d; }; b.x; };",
                       "int a, b, c, d;"),
            "(lambda b a c d)");
}

TEST(Ambiguities, DependOnWhatANameIs) {
  EXPECT_EQ(statements("a * b;", "struct a;"), "(var b pointer to a)");
  EXPECT_EQ(statements("a * b;", "int a, b;"), "(* a b)");
  EXPECT_EQ(statements("a < b > c;", "template <int> struct a; const int b = 1;"), "(var c a<=b>)");
  EXPECT_EQ(statements("a < b > c;", "int a, b, c;"), "(> (< a b) c)");
  EXPECT_EQ(statements("(a) - b;", "using a = int;"), "(cast a (- b))");
  EXPECT_EQ(statements("(a) - b;", "int a;"), "(- a b)");
  EXPECT_EQ(statements("int a; a * b;", "struct a;"), "(var a int) (* a b)");
}

TEST(Ambiguities, WhatCanBeADeclarationIsOne) {
  const std::string types = "struct T {}; struct U {}; int n;";
  EXPECT_EQ(statements("T(x);", types), "(var x T)");
  EXPECT_EQ(statements("T x(U());", types), "(def x function(function() giving U) giving T _)");
  EXPECT_EQ(statements("T x(n); T y(U{}); T z((U()));", types), "(var x T n) (var y T (make U {})) (var z T (make U))");
  EXPECT_EQ(statements("T(n).f(); T(n, n);", types), "(call (. (make T n) f)) (make T n n)");
}

TEST(Ambiguities, AMemberBodySeesLaterMembers) {
  EXPECT_EQ(lastDeclaration("struct size; struct S { void f() { size * 2; } int size; };"),
            "(class S (def f function() giving void {(* size 2)}) (var size int))");
}

TEST(Ambiguities, AnglesAfterAMemberNeedATemplate) {
  EXPECT_EQ(statements("s.get<int>(1); s.count < 2 && 3 > (4);", "struct S { template <class T> T get(int); } s;"),
            "(call (. s get<int>) 1) (&& (< (. s count) 2) (> 3 4))");
}

TEST(Ambiguities, AShiftClosesTwoLists) {
  EXPECT_EQ(statements("V<V<int>> a; N<(8 >> 1)> b;", "template <class> struct V; template <int> struct N;"),
            "(var a V<V<int>>) (var b N<=(>> 8 1)>)");
}

TEST(Declarators, FoldIntoTypes) {
  EXPECT_EQ(lastDeclaration("char const* const a[2][3];"), "(var a 2 of 3 of const pointer to const char)");
  EXPECT_EQ(lastDeclaration("long unsigned int (*(*f)(int...))[4];"),
            "(var f pointer to function(int, ...) giving pointer to 4 of ulong)");
  EXPECT_EQ(lastDeclaration("auto f(int (&)[2]) -> int*;"),
            "(def f function(reference to 2 of int) giving pointer to int _)");
  EXPECT_EQ(statements("int *a, b = 1;"), "(var a pointer to int) (var b int 1)");
}

TEST(Declarations, SpecialMembersHaveNoResult) {
  EXPECT_EQ(lastDeclaration("struct S { S(); ~S(); operator int*(); S (*make)(); };"),
            "(class S (def S function() giving _ _) (def ~S function() giving _ _) "
            "(def operator pointer to int function() giving _ _) (var make pointer to function() giving S))");
  EXPECT_EQ(lastDeclaration(
                "template <class T> struct P { struct I; }; template <class T> template <class U> P<T>::P(I, U) {}"),
            "<one><one>(def P<T>::P function(I, U) giving _ {})");
}

TEST(Declarations, AutoParametersMakeATemplate) {
  EXPECT_TRUE(
      lastDeclaration("template <class T> void f(T, auto, auto&&... rest);").starts_with("<one one pack>(def f"));
}

TEST(Declarations, AnUnnamedClassTakesItsTypedefsName) {
  EXPECT_EQ(statements("typedef struct { int x; } P, *Q;"), "(class P (var x int)) (alias P P) (alias Q pointer to P)");
}

TEST(Statements, ElseIfIsOneChain) {
  EXPECT_EQ(statements("if (a) b; else if (int c = d) e; else if (f) if (g) h; else i;"),
            "(if (a _ b) (_ (var c int d) e) (f _ (if (g _ h) i)) _)");
}

TEST(Programs, OddButValidOnesParse) {
  for (const char* text : {
           R"cpp(int (*f(int))[3];
                 void (*g[2])(int, ...);
                 int main() {
                   auto p = (void (*)())f;
                   int a = 1, b = 2;
                   bool c = a < b || b > a;
                   a >>= 1;
                   a = a >> 1;
                 })cpp",
           R"cpp(template <class... A>
                 auto s(A... a) {
                   return (a + ... + 0) + (... + a) + (0 + ... + a) + sizeof...(A);
                 }
                 template <class... A>
                 void p(A&&... a) {
                   (cout << ... << a);
                   ((cout << a), ...);
                   (cin >> ... >> a);
                 })cpp",
           R"cpp(template <template <class> class P, class T = int, int N = (3 > 2), typename T::x y = 0, class...>
                 struct X {
                   P<T> p;
                   typename T::template y<int>::z w;
                   template <class U>
                   friend class X;
                   friend T;
                 };)cpp",
           R"cpp(struct A {
                   A() : x(1), y{2} {}
                   A(int);
                   ~A();
                   int x;
                   int y{3};
                   operator bool() const;
                   operator const char*() const;
                   A& operator=(A a) & noexcept;
                   void* operator new(size_t);
                   void operator delete[](void*);
                   int operator()(int) const;
                 };
                 A::A(int) : A() {}
                 A::~A() {}
                 A::operator bool() const { return 1; }
                 A a;
                 a.~A();
                 a.operator=(a);
                 new (&a) A;)cpp",
           R"cpp(typedef struct {
                   int x;
                 } P, *PP;
                 typedef struct N {
                   struct N* next;
                 } N;
                 enum {
                   A,
                   B = 2,
                 };
                 enum class C : char { X };
                 struct {
                   int y;
                 } v;
                 P p{.x = 1};)cpp",
           R"cpp(auto f = [&, x = 1](auto a, auto&&... r) mutable noexcept -> int { return x; };
                 auto g = []<class T>(T t) {};
                 [] {}();
                 auto [a, b] = make_pair(1, 2);
                 for (auto& [k, v] : map<int, int>{}) {
                 }
                 for (int i = 0; auto x : {1, 2}) {
                 })cpp",
           R"cpp(namespace a::b {
                 inline namespace c {
                 int x;
                 }
                 }  // namespace a::b
                 namespace d = a::b;
                 extern "C" {
                 int f();
                 }
                 extern "C" int g();
                 static_assert(true,
                               "a"
                               "b");
                 if (int y = d::x; y > 0) {
                 } else if (auto* p = &y) {
                 } else
                   ;
                 switch (1)
                 case 1:
                 default:
                   break;)cpp",
           R"cpp(template <class T>
                 struct P {
                   friend ostream& operator<< <>(ostream&, const P&);
                   friend bool operator==(P a, P b) { return 1; }
                   template <class U>
                   P(const P<U>&);
                   P<T>(int);
                   static int n;
                   struct I;
                 };
                 template <class T>
                 template <class U>
                 P<T>::P(const P<U>&) {}
                 template <class T>
                 int P<T>::n = 0;
                 template <>
                 int P<int>::n = 1;
                 template <class T>
                 struct P<T>::I {};
                 template class P<int>;
                 template <class T>
                 P<T>::~P<T>() {})cpp",
           R"cpp(vector<vector<int>> v(3, vector<int>(2));
                 unique_ptr<int, void (*)(int*)> u(new int, [](int* p) { delete p; });
                 function<int(int)> f;
                 unique_ptr<int[]> q(new int[3]{1, 2, 3});
                 int** m = new int*[3]();
                 auto z = new (nothrow) int(3);
                 unsigned long long w = sizeof(int) * 2 + sizeof v + alignof(int);
                 cout << (int)3.5 << (v.size() < 3) << int(2.0) << string("a").size();)cpp",
           R"cpp(struct B {
                   virtual void f() = 0;
                   virtual ~B() = default;
                 };
                 struct D final : B {
                   using B::B;
                   void f() override final {
                     B::f();
                     this->B::f();
                     size < 3;
                     g<int>(1);
                   }
                   int size;
                   template <class T>
                   void g(T) {}
                 };
                 try {
                   throw 1;
                 } catch (const int&) {
                   throw;
                 } catch (...) {
                 })cpp",
           R"cpp(struct Node;
                 Node* make();
                 struct Node {
                   Node *left, *right;
                   int count;
                   bool f() { return count < 3 && count > 1; }
                 };
                 int count = 0;
                 int list[3];
                 list[0] = count * 2;
                 Node(n);
                 Node{};
                 Node();)cpp",
           R"cpp(template <class T, enable_if_t<is_same_v<T, int> && !is_const<T>::value, int> = 0>
                 decltype(auto) f(T t) {
                   return t.template g<T>();
                 }
                 template <class T>
                 auto h(T a) -> decltype(a + 1) {
                   return a;
                 }
                 template <class T>
                 using V = vector<T>;
                 V<int> v;
                 template <int N>
                 struct F {
                   static const int v = N * F<N - 1>::v;
                 };)cpp",
           R"cpp(int i = 0;
                 do i++;
                 while (i < 3);
                 i > 0 ? cout << 1 : cout << 2;
                 [[maybe_unused]] int j;
                 for (;;) break;
                 int a[] = {1, 2}, (&r)[2] = a;
                 char const* const s = "x";
                 long int unsigned k;
                 i = i ? i, 1 : throw 2;)cpp",
           R"cpp(struct S {
                   static S& get() {
                     static S s;
                     return s;
                   }
                   S(const S&) = delete;
                   S& operator=(S const&) = delete;

                  private:
                   S() {}
                   enum K { a, b } k;
                   int v[3] = {1, 2, 3};
                   void (*cb)(S*);
                   S (*mk)();
                   std::function<void()> f = [this] {};
                 };)cpp",
       }) {
    EXPECT_EQ(refusalOf(text).words, "") << text;
  }
}

}  // namespace
}  // namespace playground::test
