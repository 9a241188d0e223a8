// The typed tree and the bytecode.
#include <unordered_set>
#include <vector>

#include "lowering/bytecode.h"
#include "tests/tools/dumps/dumps.h"
#include "tests/tools/dumps/spelling.h"

namespace playground::dumps {
namespace {

// In preorder, and without recursion: a chain of first operands can be thousands deep.
template <typename Visit>
void walk(const ir::Node& root, Visit visit) {
  std::vector<std::pair<const ir::Node*, std::size_t>> pending{{&root, 0}};
  while (!pending.empty()) {
    const auto [node, depth] = pending.back();
    pending.pop_back();
    visit(*node, depth);
    for (std::size_t i = node->operands.size(); i-- > 0;) pending.emplace_back(node->operands[i], depth + 1);
  }
}

// The search goes through the library too, since that calls the user's lambdas and destructors.
std::vector<Routine*> reachableRoutines(const ir::Program& program, Bytecode& bytecode) {
  std::vector<const ir::Function*> pending;
  std::unordered_set<const ir::Function*> seen;
  const auto reach = [&](const ir::Function* function) {
    if (function != nullptr && function->body != nullptr && seen.insert(function).second) pending.push_back(function);
  };
  const auto reachDestructor = [&](const ir::Shape* shape) {
    if (shape != nullptr) reach(innermostElement(*shape).destructor);
  };

  std::vector<Routine*> routines;
  reach(program.startup);
  for (std::size_t next = 0; next < pending.size(); ++next) {  // NOLINT(modernize-loop-convert): the list grows
    Routine& routine = bytecode.routine(bytecode.indexOf(*pending[next]));
    if (routine.author != Author::Library) routines.push_back(&routine);
    walk(*routine.function->body, [&](const ir::Node& node, std::size_t) {
      reach(node.function);
      reachDestructor(node.shape);
      if (node.local != nullptr) reachDestructor(node.local->shape);
      if (node.global != nullptr) reachDestructor(node.global->shape);
      if (node.table == nullptr) return;
      for (const ir::VirtualEntry& entry : node.table->entries) reach(entry.function);
    });
  }
  return routines;
}

std::string headingOf(const ir::Function& function) {
  if (function.kind == ir::FunctionKind::Startup) return "(startup)";
  std::string parameters = function.hasThis ? "this" : "";
  for (const ir::Local* parameter : function.parameters)
    parameters += (parameters.empty() ? "" : ", ") + parameter->shape->name + " " + std::string(parameter->name);
  return function.name + "(" + parameters + ")";
}

std::string flagsOf(const ir::Node& node) {
  const std::pair<bool, const char*> flags[] = {
      {node.isArray, " isArray"},           {node.isVirtual, " isVirtual"},     {node.isExtended, " isExtended"},
      {node.isAssignment, " isAssignment"}, {node.isCount, " isCount"},         {node.isDefault, " isDefault"},
      {node.isOnlyCheck, " isOnlyCheck"},   {node.isSubscript, " isSubscript"}, {node.yieldsOld, " yieldsOld"}};
  std::string text;
  for (const auto& [isSet, name] : flags) text += isSet ? name : "";
  return text;
}

std::string describe(const ir::Node& node) {
  std::string text = spell(node.op);
  if (node.op == ir::Op::Binary || node.op == ir::Op::Update) text += " " + spell(node.operation);
  if (!node.name.empty()) text += " " + std::string(node.name);
  text += subjectOf(node);
  if (node.op == ir::Op::Constant) {
    text += " " + spellNumber(node.number, node.scalar);
  } else if (node.number != 0 || node.op == ir::Op::Case) {
    text += " " + std::to_string(node.number);
  }
  text += flagsOf(node);
  return node.scalar == ir::Scalar::None ? text : text + " : " + spell(node.scalar);
}

// Which fields an opcode uses. The letters a, b and c are registers; the others are told in `operandText`.
std::string_view operandsOf(Opcode opcode) {
  using enum Opcode;
  // clang-format off
  switch (opcode) {
    case Resume: case Entered: case MissingReturn: case Rethrow: case Unwind: case BeginStatement: case Halt:
    case SetTables:
      return "";
    case Adopt: case Downcast: case CheckBinding: case Bind: case CancelDestroy: case Return: case Throw: case BeginTurn:
    case EndTurn: case Exit: case IsWhole:
      return "a";
    case Move: case Negate: case Convert: case DynamicCast: case TypeInfo: case Load: case LoadToCopy: case Store:
    case Count: case Extent: case VirtualBase:
      return "ab";
    case Binary: case Difference: case IndexVariable: return "abc";
    case Constant: case Zero: case BeginLifetime: return "an";
    case AliasGlobal: case StaticAddress: case Initialized: return "as";
    case Offset: case BaseCast: case Copy: return "abn";
    case Index: return "abcn";
    case CheckIndex: return "bcn";
    case CheckSubscript: return "bc";
    case Local: case Parameter: return "avl";
    case PushDestroy: case GrowDestroy: return "anl";
    case New: return "abl";
    case Delete: case NewException: case Catch: case PushDestroyAll: return "al";
    case Defer: case Leave: return "l";
    case Jump: case JumpBack: case NextStatic: return "j";
    case JumpUnless: return "aj";
    case JumpIfEqual: return "anj";
    case JumpIfInitialized: return "sj";
    case Call: case CallIndirect: return "abc";
    case CallVirtual: return "abcn";
    case Try: return "nl";
    case EndStatement: return "e";
  }
  // clang-format on
  return "";
}

std::string operandText(const Instruction& instruction, char letter) {
  switch (letter) {
    case 'a':
      return " r" + std::to_string(instruction.a);
    case 'b':
      return " r" + std::to_string(instruction.b);
    case 'c':
      return " r" + std::to_string(instruction.c);
    case 'e':
      return instruction.scalar != ir::Scalar::None ? operandText(instruction, 'a') : "";
    case 'j':
      return " -> " + std::to_string(instruction.c);
    case 'l':
      return " level " + std::to_string(instruction.c);
    case 's':
      return " slot " + std::to_string(instruction.number);
    case 'v':
      return " " + spell(static_cast<Visibility>(instruction.number));
    default:
      return " " + std::to_string(instruction.number);
  }
}

std::string describe(const Instruction& instruction, const Site& site) {
  std::string text = spell(instruction.opcode);
  if (instruction.opcode == Opcode::Binary) text += "." + spell(instruction.operation);
  if (instruction.opcode == Opcode::Convert) text += "." + spell(instruction.from);
  if (instruction.scalar != ir::Scalar::None) text += "." + spell(instruction.scalar);
  for (const char letter : operandsOf(instruction.opcode)) text += operandText(instruction, letter);
  if (instruction.flag) text += " flag";
  const std::string subject = subjectOf(site);
  return subject.empty() ? text : padded(text, 36) + ";" + subject;
}

}  // namespace

void printTree(std::ostream& out, const ir::Program& program, const Sources& sources) {
  constexpr std::size_t kDeepestIndent = 60;
  Bytecode bytecode;
  for (const Routine* routine : reachableRoutines(program, bytecode)) {
    out << headingOf(*routine->function) << '\n';
    walk(*routine->function->body, [&](const ir::Node& node, std::size_t depth) {
      const std::string indent(2 * std::min(depth, kDeepestIndent), ' ');
      out << "  " << lineColumn(node.span, sources) << indent << describe(node) << '\n';
    });
  }
}

void printBytecode(std::ostream& out, const ir::Program& program, const Sources& sources) {
  Bytecode bytecode;
  for (Routine* routine : reachableRoutines(program, bytecode)) {
    lower(*routine, bytecode);
    out << headingOf(*routine->function) << '\n';
    for (std::size_t index = 0; index < routine->code.size(); ++index) {
      const Instruction& instruction = routine->code[index];
      const Site& site = bytecode.sites()[instruction.site];
      out << "  " << lineColumn(site.span, sources) << padded(std::to_string(index), 4) << describe(instruction, site)
          << '\n';
    }
  }
}

}  // namespace playground::dumps
