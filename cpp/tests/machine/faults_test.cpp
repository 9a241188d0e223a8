// The faults, warnings and limits that no sanitizer reports, and so no case file can record. Each program is a snippet.
#include <gtest/gtest.h>

#include <initializer_list>
#include <string>
#include <utility>

#include "run/run.h"

namespace playground {
namespace {

using Expectations = std::initializer_list<std::pair<FaultKind, const char*>>;

std::string causeOf(const Run& run) { return run.failure() != nullptr ? run.firstError().message : "no error"; }

void expectFaults(Expectations expectations) {
  for (const auto& [kind, source] : expectations) {
    const Run run(singleFileProject(source));
    const std::optional<Fault>& fault = run.recording().fault;
    EXPECT_TRUE(fault && fault->kind == kind) << source << '\n' << causeOf(run);
  }
}

TEST(Faults, BadAccesses) {
  expectFaults({
      {FaultKind::UninitializedRead, "int a; int b = a;"},
      {FaultKind::UninitializedRead, "struct S { int x, y; }; S a; a.x = 1; S b = a; int c = b.x; c = b.y;"},
      {FaultKind::UninitializedRead, "char text[4]; text[0] = 'a'; puts(text);"},
      {FaultKind::IndexOutOfBounds, "struct S { int a[2]; int b; }; S s{}; int i = 2; s.a[i] = 1;"},
      {FaultKind::OutOfBounds, "int a = 0; int* p = &a; p[1L << 30] = 1;"},
      {FaultKind::WrongTypeAccess, "long n = 8; int* p = *(int**)&n;"},
      {FaultKind::WriteToConstant, "char* text = (char*)\"abc\"; text[0] = 'x';"},
      {FaultKind::UnrelatedPointers, "int a, b; long d = &a - &b;"},
      {FaultKind::UseAfterDestroy,
       "auto p = make_shared<int>(1); weak_ptr<int> w = p; int* r = p.get(); p.reset(); int n = *r;"},
      {FaultKind::UseAfterDestroy,
       "auto p = make_shared<int>(1); weak_ptr<int> w = p; int* r = p.get(); p.reset(); *r = 2;"},
  });
}

TEST(Faults, WhereAContainerHasNoElement) {
  expectFaults({
      {FaultKind::SpareCapacity, "string s; s.reserve(50); strcpy(&s[0], \"hello\");"},
      {FaultKind::SpareCapacity, "string s = \"hello\"; *s.end() = 'x';"},
      {FaultKind::SpareCapacity, "string s(15, 'a'); char c = *s.end();"},
      {FaultKind::SpareCapacity, "vector<bool> v(2); *v.end() = true;"},
      {FaultKind::RemovedElement, "string s = \"hello\"; char* p = &s[3]; s.clear(); char c = *p;"},
      {FaultKind::RemovedElement, "string s = \"hello\"; const char* p = s.c_str(); s.append(20, 'x'); puts(p);"},
      {FaultKind::UseAfterFree, "deque<int> d{1, 2}; int& first = d.front(); d.pop_front(); int n = first;"},
  });
}

TEST(Faults, ErasingInsideARangeFor) {
  for (const std::string container : {"vector<char>", "string", "deque<char>", "list<char>", "set<char>"}) {
    for (const char erased : {'a', 'b', 'c'}) {
      const std::string source = container + " all{'a', 'b', 'c'};\nfor (char c : all) if (c == '" + erased +
                                 "') all.erase(find(all.begin(), all.end(), c));";
      const playground::Run run(singleFileProject(source));
      EXPECT_TRUE(run.failure() != nullptr && run.failure()->kind == "use-after-free") << source;
    }
  }
}

TEST(Faults, OverlappingCopies) {
  expectFaults({
      {FaultKind::OverlappingCopy, "char s[20] = \"ab\"; sprintf(s, \"%s!\", s);"},
      {FaultKind::OverlappingCopy, "char s[20] = \"abcdef\"; strncat(s, s + 1, 2);"},
      {FaultKind::OutOfBounds, "char s[4] = \"abc\"; memcpy(s, s + 1, 4);"},
  });
}

TEST(Faults, OnlyTheBytesOfAnObjectMayBeCopiedUnset) {
  expectFaults({
      {FaultKind::UninitializedRead, "char text[4]; char* p = text; char c = *p;"},
      {FaultKind::UninitializedRead, "struct S { char c; }; S s; char c = s.c;"},
      {FaultKind::UninitializedRead, "struct S { char c; }; S s; char c = *(char*)&s; int n = c;"},
      {FaultKind::WrongTypeAccess, "int x; int* p = &x; int n = *(int*)&p;"},
  });
}

TEST(Faults, BadDeletions) {
  expectFaults({
      {FaultKind::InvalidDelete, "int* a = new int[2]; delete[] (a + 1);"},
      {FaultKind::InvalidDelete, "string s(40, 'x'); delete[] s.data();"},
      {FaultKind::MismatchedDelete, "free(new int);"},
      {FaultKind::MismatchedDelete, "delete[] new int;"},
      {FaultKind::WrongTypeDelete, "struct A { int a; }; struct B : A { int b; }; A* p = new B[2]; delete[] p;"},
      {FaultKind::DoubleDelete, "struct A { virtual ~A() {} }; A* p = new A; delete p; delete p;"},
      {FaultKind::DoubleDelete, "Object a = new __Object(); Object b = a.raw();"},
      {FaultKind::BadAllocationSize, "int n = -1; new int[n];"},
  });
}

TEST(Faults, BadCallsAndNumbers) {
  expectFaults({
      {FaultKind::NullDereference, "void (*f)() = nullptr; f();"},
      {FaultKind::WrongTypeCall, "void f(int*) {}\n((void (*)(double))&f)(1);"},
      {FaultKind::PureVirtualCall,
       "struct A { A() { g(); } void g() { f(); } virtual void f() = 0; }; struct B : A { void f() {} }; B b;"},
      {FaultKind::MissingReturn, "int f(int n) { if (n) return 1; }\nf(0);"},
      {FaultKind::NothingToRethrow, "throw;"},
      {FaultKind::UncaughtException, "void f() noexcept { throw 1; }\ntry { f(); } catch (...) {}"},
      {FaultKind::DivisionOverflow, "int a = -2147483647 - 1, b = -1; a %= b;"},
      {FaultKind::DivisionOverflow, "int a = (-2147483647 - 1) % -1;"},
      {FaultKind::BadFormat, "printf(\"%s\", 1);"},
      {FaultKind::BadFormat, "printf(\"%d %d\", 1);"},
  });
}

TEST(Faults, WhatWorksInPracticeOnlyWarnsOnce) {
  const Expectations expectations{
      {FaultKind::SignedOverflow, "int n = 2147483647; for (int i = 0; i < 9; i++) n *= 3;"},
      {FaultKind::BadShift, "int by = 40; int n = 1 << by;"},
      {FaultKind::WrongTypeDelete, "struct A { int a; }; struct B : A {}; A* p = new B; delete p;"},
      {FaultKind::CallOnNoObject, "struct A { void f() {} }; A* p = nullptr; p->f();"},
      {FaultKind::BadDowncast, "struct A { virtual ~A() {} }; struct B : A {}; A a; B b; A* p = &b; (B*)p; (B*)&a;"},
      {FaultKind::BadDowncast,
       "struct A { virtual ~A() {} }; struct B : A {}; static_pointer_cast<B>(make_shared<A>());"},
      {FaultKind::BadFormat, "printf(\"%d\", sizeof(int));"},
      {FaultKind::ConversionOverflow, "double d = 1e10; int n = 5; n *= d;"},
      {FaultKind::ConversionOverflow, "auto n = static_cast<unsigned long>(-1.5);"},
      {FaultKind::OverlappingCopy, "int a[2] = {}; memcpy(a, a, sizeof a);"},
      {FaultKind::ClassAsBytes, "struct S { vector<int> all; S() { memset(this, 0, sizeof *this); } }; S s;"},
      {FaultKind::NullReference, "Ptr<int> p; int& r = *p;"},
      {FaultKind::NullReference, "int& at(int* p) { return *p; }\nint& r = at(nullptr);"},
      {FaultKind::NullReference, "struct S { int& r; S(int* p) : r(*p) {} }; S s(nullptr);"},
      {FaultKind::CallOnNoObject, "struct A { void f() {} }; unique_ptr<A> p; (*p).f();"},
  };
  for (const auto& [kind, source] : expectations) {
    const playground::Run run(singleFileProject(source));
    EXPECT_EQ(run.status(), Status::Ok) << source << '\n' << causeOf(run);
    const std::vector<Fault>& warnings = run.recording().warnings;
    EXPECT_TRUE(warnings.size() == 1 && warnings[0].kind == kind) << source;
  }
}

TEST(Limits, MemoryAndOutput) {
  expectFaults({
      {FaultKind::MemoryLimit, "new char[65L << 20];"},
      {FaultKind::MemoryLimit, "long n = 1L << 61; new long[n];"},
      {FaultKind::OutputLimit, "for (;;) printf(\"%100000d\", 1);"},
  });
}

TEST(Limits, EveryTurnOfALoopIsAStep) {
  const playground::Run run(singleFileProject("for (;;) {}"), 100);
  EXPECT_EQ(run.status(), Status::Limit);
  EXPECT_EQ(run.recording().steps.size(), 100U);
}

TEST(Limits, OnlyTheProgramsOwnCallsAreCounted) {
  const auto chainOf = [](std::uint32_t length) {
    return "struct N { unique_ptr<N> next; }; unique_ptr<N> head;\nfor (int i = 0; i < " + std::to_string(length) +
           "; i++) { N* n = new N; n->next.reset(head.release()); head.reset(n); }";
  };
  EXPECT_EQ(playground::Run(singleFileProject(chainOf(kMaxCallDepth))).status(), Status::Ok);
  expectFaults({{FaultKind::StackOverflow, chainOf(kMaxCallDepth + 1).c_str()}});
}

TEST(Handlers, MayNotDropTheConstOfWhatAPointerPointsTo) {
  const auto handlerOf = [](const std::string& type) {
    const std::string source = "try { throw (" + type + ")0; } catch (void*) { cout << 1; } catch (...) { cout << 2; }";
    return playground::Run(singleFileProject(source)).recording().output;
  };
  EXPECT_EQ(handlerOf("char*"), "1");
  EXPECT_EQ(handlerOf("const char*"), "2");
  EXPECT_EQ(handlerOf("const char**"), "1");
  EXPECT_EQ(handlerOf("char* const*"), "2");
}

TEST(Addresses, AreAlignedDistinctAndTheSameOnEveryRun) {
  const char* source =
      "char c; long n; static int s; int* h = new int; int* k = new int;\n"
      "cout << ((size_t)&n % 8) << (&c != (char*)&n) << ((size_t)k - (size_t)h) << ' ' << &n << &s << h; delete h; "
      "delete k;";
  const std::string output = playground::Run(singleFileProject(source)).recording().output;
  EXPECT_TRUE(output.starts_with("0132 0x7ff")) << output;
  EXPECT_EQ(playground::Run(singleFileProject(source)).recording().output, output);
}

}  // namespace
}  // namespace playground
