#include "syntax/snippets/late_variables.h"

namespace playground::syntax {
namespace {

using Style = ast::InitializerStyle;

constexpr std::string_view kSupport = R"(#include <new>
#include <type_traits>

// Room for a variable that functions can see, but that is made when main comes to its line.
struct LateVariable {
  template <class Reference>
  using Type = std::remove_reference_t<Reference>;

  template <class Maker>
  auto& reserve(Maker) {
    using T = std::remove_pointer_t<decltype(Maker()(nullptr))>;
    struct Holder { T value; };
    alignas(Holder) static char room[sizeof(Holder)];
    make = [] { Maker()(room); };
    end = [] {
      reinterpret_cast<Holder*>(room)->~Holder();
      for (char& byte : room) byte = 0;
    };
    return *reinterpret_cast<T*>(room);
  }

  struct Life {
    explicit Life(LateVariable& variable) : end(variable.end) { variable.make(); }
    ~Life() { end(); }
    void (*end)();
  };

  void (*make)();
  void (*end)();
};

)";

const ast::Variable& writtenOf(const LateVariable& variable) {
  return std::get<ast::Variable>(variable.declaration->form);
}

bool isWithin(Span inner, Span outer) { return inner.begin >= outer.begin && inner.end <= outer.end; }

const ast::Type& specifierOf(const ast::Type& type) {
  if (const auto* pointer = std::get_if<ast::PointerType>(&type.form)) return specifierOf(*pointer->target);
  if (const auto* reference = std::get_if<ast::ReferenceType>(&type.form)) return specifierOf(*reference->target);
  return type;
}

class LateRewriter {
 public:
  LateRewriter(const Snippet& snippet, const std::vector<LateVariable>& variables, TextEdits& text)
      : snippet_(snippet), variables_(variables), text_(text) {}

  LateCode run() {
    for (const SnippetItem& item : snippet_.items) {
      for (const ast::Expression* lambda : item.lambdas) rewriteCaptures(item, *lambda);
    }
    // A global ends after the statics that were made later, and even on `exit`.
    const auto isWordInText = [&](Name word) { return text_.original().find(word) != Name::npos; };
    const bool globalsEndInTime =
        !isWordInText("static") && !isWordInText("exit") &&
        std::ranges::all_of(variables_, [](const auto& one) { return one.endsWithMain || !one.hasDestructor; });
    const std::uint32_t firstOfBody = firstOffsetOfBody();
    for (const LateVariable& variable : variables_) {
      const bool isLeading = code_.making.empty() && variable.declaration->span.begin < firstOfBody;
      const bool endsInTime = !variable.endsWithMain || !variable.hasDestructor || globalsEndInTime;
      const bool isMadeInTime = isLeading || (variable.isConstantInitialized && !variable.hasDestructor);
      if (!isMadeInTime || !endsInTime || hasCaptures(variable)) rewrite(variable);
    }
    if (!rooms_.empty()) code_.support = std::string(kSupport) + rooms_;
    return std::move(code_);
  }

 private:
  [[nodiscard]] std::uint32_t firstOffsetOfBody() const {
    const auto isOfBody = [&](const ast::Declaration* one) { return !snippet_.atFileScope.contains(one); };
    for (const SnippetItem& item : snippet_.items) {
      if (item.statement != nullptr) return item.span.begin;
      if (const auto local = std::ranges::find_if(item.declarations, isOfBody); local != item.declarations.end())
        return (*local)->span.begin;
    }
    return text_.original().size();
  }

  // At file scope, a lambda may capture nothing.
  [[nodiscard]] bool hasCaptures(const LateVariable& variable) const {
    return std::ranges::any_of(capturing_, [&](Span lambda) { return isWithin(lambda, variable.declaration->span); });
  }

  [[nodiscard]] bool isVariableAtFileScope(const NameUse& use) const {
    const auto declaresIt = [&](const ast::Declaration* one) {
      const auto* variable = std::get_if<ast::Variable>(&one->form);
      return belongsToMain(*one) && variable->name.parts[0].identifier == use.name;
    };
    return use.meaning.home == kGlobalScope && !use.isQualified &&
           std::ranges::any_of(snippet_.atFileScope, declaresIt);
  }

  [[nodiscard]] bool isLate(Name name) const {
    return std::ranges::any_of(variables_,
                               [&](const auto& one) { return writtenOf(one).name.parts[0].identifier == name; });
  }

  // A global cannot be captured, but a capture can be made from one: `[n = n]`.
  void rewriteCaptures(const SnippetItem& item, const ast::Expression& expression) {
    const auto& lambda = std::get<ast::Lambda>(expression.form);
    const auto isAroundIt = [&](const ast::Declaration* one) {
      return !std::holds_alternative<ast::Variable>(one->form) && isWithin(expression.span, one->span);
    };
    if (lambda.captures.empty() && lambda.captureDefault == ast::CaptureDefault::None) return;
    if (std::ranges::any_of(item.declarations, isAroundIt) || !text_.original(expression.span).starts_with('[')) return;
    capturing_.push_back(expression.span);
    std::set<Name> copied;
    for (const NameUse& use : item.uses) {
      if (!isWithin(use.span, expression.span) || !isVariableAtFileScope(use)) continue;
      const auto written = std::ranges::find(lambda.captures, use.name, &ast::Capture::name);
      if (written == lambda.captures.end()) {
        if (lambda.captureDefault == ast::CaptureDefault::ByValue && isLate(use.name)) copied.insert(use.name);
      } else if (written->span == use.span) {
        text_.append(use.span, " = " + std::string(use.name));
      }
    }
    const auto sign = static_cast<std::uint32_t>(text_.original().find('=', expression.span.begin));
    for (const Name name : copied)
      text_.append({kUserFile, sign, sign + 1}, ", " + std::string(name) + " = " + std::string(name));
  }

  void rewrite(const LateVariable& variable) {
    const ast::Variable& written = writtenOf(variable);
    const ast::NamePart& name = written.name.parts.back();
    // What a macro declares cannot be taken apart.
    if (text_.original(name.span) != name.identifier) return;
    const ast::Initializer& initializer = written.initializer;
    const bool isAtTop = snippet_.atFileScope.contains(variable.declaration) && written.name.parts.size() == 1;
    const bool isAssignable = isAtTop && variable.isScalar && !written.type->isConst &&
                              !std::holds_alternative<ast::AutoType>(specifierOf(*written.type).form) &&
                              initializer.style == Style::Equals;
    const std::string statement = isAssignable                                      ? assign(written)
                                  : variable.isReference && !variable.ownsTemporary ? bind(variable)
                                                                                    : reserve(variable);
    code_.making.emplace(variable.declaration->span.begin, statement);
  }

  [[nodiscard]] std::string initializerOf(const ast::Variable& written) const {
    return text_.between(written.initializer.span.begin, written.initializer.span.end);
  }

  std::string assign(const ast::Variable& written) {
    std::string statement = std::string(written.name.parts[0].identifier) + " " + initializerOf(written) + ";";
    Span removed = written.initializer.span;
    while (text_.original()[removed.begin - 1] == ' ') --removed.begin;
    text_.replace(removed, "");
    return statement;
  }

  std::string newName(const ast::Variable& written, const char* suffix) {
    std::string name = std::string(written.name.parts.back().identifier) + suffix;
    while (!names_.insert(name = text_.freshName(name)).second) name += '_';
    return name;
  }

  // A reference has no room of its own, so it becomes a function that binds it when first called.
  std::string bind(const LateVariable& variable) {
    const ast::Variable& written = writtenOf(variable);
    const std::string name(written.name.parts.back().identifier);
    const std::string binder = newName(written, "_bound");
    const std::string declaration =
        text_.between(specifierOf(*written.type).span.begin, variable.declaration->span.end);
    const bool isConst = specifierOf(*written.type).isConst && !declaration.starts_with("const");
    const Span declarator{kUserFile, written.name.span.begin, variable.declaration->span.end};
    text_.replace(declarator,
                  binder + "() { static " + (isConst ? "const " : "") + declaration + "; return " + name + "; }");
    for (const SnippetItem& item : snippet_.items) {
      for (const NameUse& use : item.uses) {
        const bool isUse = use.name == name && use.meaning.home == kGlobalScope && use.span.begin >= declarator.end;
        if (isUse && text_.original(use.span) == name) text_.replace(use.span, binder + "()");
      }
    }
    return binder + "();";
  }

  // What follows the type in a `new`.
  [[nodiscard]] std::string newInitializerOf(const ast::Variable& written) const {
    if (written.initializer.style != Style::Equals) return initializerOf(written);
    const ast::Expression& value = *written.initializer.arguments[0];
    std::string text = text_.between(value.span.begin, value.span.end);
    if (std::holds_alternative<ast::BracedList>(value.form)) return text;
    return std::holds_alternative<ast::ArrayType>(written.type->form) ? "{" + text + "}" : "(" + text + ")";
  }

  std::string reserve(const LateVariable& variable) {
    const ast::Variable& written = writtenOf(variable);
    const std::string name(text_.original(written.name.span));
    const ast::Type& specifier = specifierOf(*written.type);
    const auto* array = std::get_if<ast::ArrayType>(&written.type->form);
    const bool isAuto = std::holds_alternative<ast::AutoType>(specifier.form);
    const auto* named = std::get_if<ast::NamedType>(&written.type->form);
    const bool isNamed = named != nullptr && !named->name.parts.back().identifier.starts_with(ast::kUnnamedTypePrefix);
    const std::string type = isAuto    ? "auto"
                             : isNamed ? std::string(text_.original(named->name.span))
                                       : "LateVariable::Type<decltype(" + name + ")>";
    const std::string room = newName(written, "_room");
    const std::string made = "new (room) " + type + newInitializerOf(written);
    const std::string maker = "[](void* room) { return " + (array != nullptr ? "(" + type + "*)" : "") + made + "; }";

    const auto makeReference = [&](Span span) {
      const std::string reference = (variable.isReference ? "" : "&") + std::string(text_.original(span));
      text_.replace(span, array != nullptr ? "(" + reference + ")" : reference);
    };
    makeReference(written.name.span);
    if (variable.forwardDeclaration.isUser()) makeReference(variable.forwardDeclaration);
    if (variable.hasDeducedArguments) text_.replace(specifier.span, "auto");
    if (array != nullptr && array->length == nullptr) {
      const auto bracket = static_cast<std::uint32_t>(text_.original().find('[', written.name.span.end));
      text_.append({kUserFile, bracket, bracket + 1}, std::to_string(variable.length));
    }
    const std::string reservation = "= " + room + ".reserve(" + maker + ")";
    if (written.initializer.style == Style::None) {
      text_.append({kUserFile, written.name.span.begin, variable.declaration->span.end}, " " + reservation);
    } else {
      text_.replace(written.initializer.span, (written.initializer.style == Style::Equals ? "" : " ") + reservation);
    }
    rooms_ += "LateVariable " + room + ";\n";
    return std::string(variable.endsWithMain ? "" : "static ") + "LateVariable::Life " + newName(written, "_life") +
           "(" + room + ");";
  }

  const Snippet& snippet_;
  const std::vector<LateVariable>& variables_;
  TextEdits& text_;
  LateCode code_;
  std::string rooms_;
  std::set<std::string> names_;
  std::vector<Span> capturing_;
};

}  // namespace

LateCode rewriteLateVariables(const Snippet& snippet, const std::vector<LateVariable>& variables, TextEdits& text) {
  return LateRewriter(snippet, variables, text).run();
}

}  // namespace playground::syntax
