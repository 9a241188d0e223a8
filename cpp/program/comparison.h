// comparison.h: what the comparison operators mean, the same before a run and during it.
#pragma once

#include "program/program.h"

namespace playground::ir {

template <typename Number>
bool compareNumbers(Operator operation, Number left, Number right) {
  switch (operation) {
    case Operator::Equal:
      return left == right;
    case Operator::NotEqual:
      return left != right;
    case Operator::Less:
      return left < right;
    case Operator::LessEqual:
      return left <= right;
    case Operator::Greater:
      return left > right;
    default:
      return left >= right;
  }
}

}  // namespace playground::ir
