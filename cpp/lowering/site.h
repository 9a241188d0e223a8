// site.h: what is known of an operation before it runs. Instructions and events name a Site instead of repeating it.
#pragma once

#include <cstdint>

#include "program/program.h"

namespace playground {

using SiteId = std::uint32_t;
constexpr SiteId kNoSite = 0;  // a valid index, of an empty Site

struct Site {
  // The innermost node of the user's text around the operation, within its function; null if there is none. `span` is
  // that node's, except at the end of a scope: there `node` is the Block and `span` is its closing brace. Locals that a
  // Return, Break or Continue ends have that statement; temporaries have their statement or condition.
  const ir::Node* node = nullptr;
  Span span{};

  const ir::Node* operation = nullptr;  // the node itself, whoever wrote it; null for a function's entry or parameter
  ir::Scalar scalar = ir::Scalar::None;
  const ir::Shape* shape = nullptr;
  const ir::Local* local = nullptr;
  const ir::Global* global = nullptr;
  const ir::Function* function = nullptr;
  const ir::VirtualTable* table = nullptr;
};

}  // namespace playground
