// lowerer.h: turns one function's typed tree into bytecode.
//
// An expression is given a `target` register and may use any from there up. It answers with the register that holds
// its value: the target, or one that does not change meanwhile, such as a local's.
#pragma once

#include <unordered_map>
#include <vector>

#include "lowering/bytecode.h"
#include "lowering/locals.h"

namespace playground {

class Lowerer {
 public:
  Lowerer(Routine& routine, Bytecode& bytecode);
  void lowerFunction();

 private:
  using Label = std::uint32_t;  // the index of an instruction
  using Level = std::uint32_t;

  // A block, or the rest of one from a declaration on. A jump leaves some of these and enters others.
  struct Region {
    const Region* outer;
    Level level;
    const ir::Node* declaration;
  };

  // What a node inherits from those around it.
  struct Context {
    const ir::Node* userNode = nullptr;
    Span userSpan{};
    Register destination = 0;
    const Region* region = nullptr;
    Level temporaryLevel = 0;
    Register yielded = 0;  // receives the value of the innermost Compound; 0 outside any
  };

  // Either end of a jump to a Label or a Case.
  struct JumpEnd {
    const ir::Node* node;
    Label at;
    Context context;
  };

  // An expression whose first operand is being lowered.
  struct Pending {
    const ir::Node* node;
    Register target;
    Context outer;
  };

  // A loop or switch, with the jumps that wait for its end.
  struct Exit {
    Level level;
    std::vector<Label> jumps{};
  };

  // lowerer.cpp
  Label emit(Instruction instruction);
  Label emit(Instruction instruction, const ir::Node& operation, const ir::Shape* shape = nullptr);
  Label emitAt(Instruction instruction, Site site);
  [[nodiscard]] Label here() const { return static_cast<Label>(routine_.code.size()); }
  void patchJump(Label jump) { routine_.code[jump].c = here(); }
  void locateAt(const ir::Node& node);
  void locateAtClosingBrace(const ir::Node& block);
  Level openScope();
  void closeScope();
  Level cleanupAt(Level level);
  void leaveScopesFrom(Level level);
  void parameter(const ir::Local& local);

  // expressions.cpp
  Register expression(const ir::Node& root, Register target);
  void expressionInto(const ir::Node& node, Register target);
  Register fullExpression(const ir::Node& node, Register target);
  Register beforeFirstOperand(const ir::Node& node, Register target);
  Register afterFirstOperand(const ir::Node& node, Register target, Register first);
  Register leaf(const ir::Node& node, Register target);
  Register unary(const ir::Node& node, Register target, Register first);
  Register binary(const ir::Node& node, Register target, Register first);
  Register conditional(const ir::Node& node, Register target, Register condition);
  Register update(const ir::Node& node, Register target, Register operand);
  Register compound(const ir::Node& node, Register target);
  Register call(const ir::Node& node, Register target, Register first);
  void convert(const ir::Node& operation, ir::Scalar from, ir::Scalar to, Register result, Register value);
  void checkBinding(const ir::Shape* type, Register referent);
  void allowUnsetByte(const ir::Node& stored);
  void move(Register to, Register from);
  void load(const ir::Node& operation, const ir::Node& place, ir::Scalar scalar, Register to, Register address);
  void store(const ir::Node& operation, const ir::Node& place, ir::Scalar scalar, Register address, Register value);

  // objects.cpp
  Register object(const ir::Node& node, Register target, Register first);
  void allocateLocal(const ir::Node& node, Level level);
  void initialize(const ir::Node& initializer, const ir::Shape* shape, Register address, Register target);
  void storeIfValue(const ir::Node& initializer, const ir::Shape* shape, Register address, Register value);
  void pushDestroy(const ir::Node& node, const ir::Shape& shape, Register address, Level level);
  void repeat(const ir::Node& node, Register target, Register count);
  Register newExpression(const ir::Node& node, Register target);
  void throwExpression(const ir::Node& node, Register target);
  void deferred(const ir::Node& node, Register target);

  // statements.cpp
  void statement(const ir::Node& node);
  void statementInContext(const ir::Node& node);
  void beginStatement(const ir::Node& node);
  void endStatement(const ir::Node& node, Register value);
  Register condition(const ir::Node& node);
  void block(const ir::Node& node);
  void openRegion(const ir::Node* declaration);
  void placeVariable(const ir::Node& declaration, Level level);
  void declare(const ir::Node& node);
  void declareStatic(const ir::Node& node);
  void ifStatement(const ir::Node& node);
  void loop(const ir::Node& node);
  void returnStatement(const ir::Node& node);
  void tryStatement(const ir::Node& node);

  // jumps.cpp
  void switchStatement(const ir::Node& node);
  void jump(const ir::Node& node);
  void patchExits(std::vector<Exit>& exits);
  void connect(const JumpEnd& from, const JumpEnd& to);

  Routine& routine_;
  Bytecode& bytecode_;
  Locals locals_;
  Register result_;   // the result, or where to build it
  Register scratch_;  // the first that a statement may use
  Register caught_ = 0;
  Context context_;
  std::vector<Pending> pending_;
  std::vector<bool> hasCleanups_;                         // by level
  std::unordered_map<const ir::Node*, Label> byteLoads_;  // those through a pointer
  std::vector<Exit> breaks_;
  std::vector<Exit> continues_;
  std::deque<Region> regions_;
  std::vector<JumpEnd> cases_;  // of the switches that are open
  std::vector<JumpEnd> gotos_;
  std::unordered_map<Name, JumpEnd> labels_;
};

}  // namespace playground
