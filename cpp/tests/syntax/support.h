// What the front end's tests share: a tree in a form that is easy to read, and the error that a text gets.
#pragma once

#include <gtest/gtest.h>

#include <string>
#include <variant>

#include "library/headers.h"
#include "source/diagnostic.h"
#include "syntax/parse.h"

namespace playground::test {

// Operators in prefix form, types in words. Only as much as the tests tell apart.
struct Printer {
  template <typename Node>
  std::string operator()(const Node* node) const {
    if (node == nullptr) return "_";
    if constexpr (std::is_same_v<Node, ast::Type>)
      return (node->isConst ? "const " : "") + std::visit(*this, node->form);
    if constexpr (std::is_same_v<Node, ast::Declaration>)
      return all(node->templates, "") + std::visit(*this, node->form);
    return std::visit(*this, node->form);
  }
  template <typename Items>
  std::string all(const Items& items, const char* separator = " ") const {
    std::string text;
    for (const auto& item : items) text += (text.empty() ? "" : separator) + (*this)(item);
    return text;
  }
  template <typename... Parts>
  std::string list(const Parts&... parts) const {
    std::string text;
    ((text += (text.empty() || (*this)(parts).empty() ? "" : " ") + (*this)(parts)), ...);
    return "(" + text + ")";
  }
  template <typename Other>
  std::string operator()(const Other&) const {
    return "?";
  }

  std::string operator()(const char* text) const { return text; }
  std::string operator()(Name text) const { return std::string(text); }
  std::string operator()(const std::string& text) const { return text; }
  std::string operator()(const ast::TemplateArgument& a) const {
    return (a.type != nullptr ? (*this)(a.type) : "=" + (*this)(a.value)) + (a.expansion ? "..." : "");
  }
  std::string operator()(const ast::NamePart& p) const {
    return std::string(p.identifier) + (p.conversionType != nullptr ? " " + (*this)(p.conversionType) : "") +
           (p.arguments ? "<" + all(*p.arguments, ", ") + ">" : "");
  }
  std::string operator()(const ast::QualifiedName& n) const { return (n.isGlobal ? "::" : "") + all(n.parts, "::"); }

  std::string operator()(ast::Builtin b) const {
    static constexpr const char* kNames[] = {"void", "bool", "char",  "schar", "uchar",  "short", "ushort", "int",
                                             "uint", "long", "ulong", "llong", "ullong", "float", "double"};
    return kNames[static_cast<int>(b)];
  }
  std::string operator()(const ast::NamedType& t) const { return (*this)(t.name); }
  std::string operator()(const ast::AutoType&) const { return "auto"; }
  std::string operator()(const ast::PointerType& t) const { return "pointer to " + (*this)(t.target); }
  std::string operator()(const ast::ReferenceType& t) const { return "reference to " + (*this)(t.target); }
  std::string operator()(const ast::ArrayType& t) const { return (*this)(t.length) + " of " + (*this)(t.element); }
  std::string operator()(const ast::Parameter& p) const { return (*this)(p.type) + (p.expansion ? "..." : ""); }
  std::string operator()(const ast::FunctionType& t) const {
    return "function(" + all(t.parameters, ", ") + (t.isVariadic ? ", ..." : "") + ") giving " + (*this)(t.result);
  }

  std::string operator()(const ast::Initializer& i) const { return all(i.arguments); }
  std::string operator()(const ast::IntegerLiteral& e) const {
    return std::to_string(static_cast<std::int64_t>(e.value)) +
           (e.type == ast::Builtin::Int ? "" : ":" + (*this)(e.type));
  }
  std::string operator()(const ast::StringLiteral& e) const { return '"' + e.bytes + '"'; }
  std::string operator()(const ast::Named& e) const { return (*this)(e.name); }
  std::string operator()(const ast::Parenthesized& e) const { return (*this)(e.inner); }
  std::string operator()(const ast::Unary& e) const {
    return e.isPostfix ? list(e.operand, e.op) : list(e.op, e.operand);
  }
  std::string operator()(const ast::Binary& e) const { return list(e.op, e.left, e.right); }
  std::string operator()(const ast::Conditional& e) const { return list("?", e.condition, e.whenTrue, e.whenFalse); }
  std::string operator()(const ast::Call& e) const { return list("call", e.callee, all(e.arguments)); }
  std::string operator()(const ast::Member& e) const { return list(e.isArrow ? "->" : ".", e.object, e.name); }
  std::string operator()(const ast::Cast& e) const { return list("cast", e.type, e.operand); }
  std::string operator()(const ast::Construct& e) const { return list("make", e.type, e.initializer); }
  std::string operator()(const ast::BracedList& e) const { return "{" + all(e.elements) + "}"; }
  std::string operator()(const ast::New& e) const { return list("new", all(e.placement), e.type, e.initializer); }
  std::string operator()(const ast::TypeQuery& e) const { return list("query", e.type, e.operand); }
  std::string operator()(const ast::Fold& e) const {
    return list(e.isLeft ? "foldl" : "foldr", e.op, e.pack.pattern, e.seed);
  }
  std::string operator()(const ast::Lambda& e) const { return list("lambda", all(e.freeNames)); }

  std::string operator()(const ast::Block& s) const { return "{" + all(s.statements) + "}"; }
  std::string operator()(const ast::ExpressionStatement& s) const { return (*this)(s.expression); }
  std::string operator()(const ast::DeclarationStatement& s) const { return all(s.declarations); }
  std::string operator()(const ast::Return& s) const { return list("return", s.value); }
  std::string operator()(const ast::Branch& b) const {
    return list(b.condition.expression, b.condition.variable, b.body);
  }
  std::string operator()(const ast::If& s) const { return list("if", all(s.branches), s.otherwise); }

  std::string operator()(const ast::TemplateParameter& p) const { return p.isPack ? "pack" : "one"; }
  std::string operator()(const ast::TemplateHeader& h) const { return "<" + all(h.parameters) + ">"; }
  std::string operator()(const ast::Variable& d) const { return list("var", d.name, d.type, d.initializer); }
  std::string operator()(const ast::Function& d) const { return list("def", d.name, d.type, d.body); }
  std::string operator()(const ast::Class& d) const { return list("class", d.name, all(d.members)); }
  std::string operator()(const ast::Alias& d) const { return list("alias", d.name, d.type); }
};

inline ast::TranslationUnit parseText(const std::string& text, Arena& arena) {
  return parse(*arena.make(singleFileProject(text)), arena).mainUnit();
}

// The user's declarations at file scope.
inline std::vector<std::string> declarationsOf(const std::string& text) {
  Arena arena;
  std::vector<std::string> printed;
  try {
    for (const ast::Declaration* declaration : parseText(text, arena).declarations) {
      if (declaration->span.isUser()) printed.push_back(Printer{}(declaration));
    }
  } catch (const CompileError& error) {
    printed = {error.diagnostic.message, error.diagnostic.message};
  }
  return printed;
}

// The last declaration of a text, which is given a `main`.
inline std::string lastDeclaration(const std::string& text) {
  const std::vector<std::string> printed = declarationsOf(text + "\nint main() {}");
  return printed[printed.size() - 2];
}

// The statements of `main`, in a program that begins with `before`.
inline std::string statements(const std::string& body, const std::string& before = "") {
  const std::string main = declarationsOf(before + "\nint main() {\n" + body + "\n}").back();
  const std::size_t open = main.find('{');
  return open == std::string::npos ? main : main.substr(open + 1, main.size() - open - 3);
}

struct Refusal {
  std::string kind = "none";
  std::string underlined{};
  std::uint32_t line = 0;
  std::string words{};  // the message and the advice
};

inline Refusal refusalOf(const std::string& text) {
  Arena arena;
  try {
    parseText(text, arena);
    return {};
  } catch (const CompileError& error) {
    const Project project = singleFileProject(text);
    const Sources sources(project, libraryHeaders());
    const Diagnostic& found = error.diagnostic;
    return {found.kind, std::string(sources.text(found.span)), sources.line(found.span),
            found.message + " " + found.advice};
  }
}

}  // namespace playground::test
