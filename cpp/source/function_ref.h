// function_ref.h: a parameter that takes any callable and keeps no copy, so it is for calls made before the callee
// returns.
//
// A std::function would add half a dozen functions to the page for each lambda that is passed as one.
#pragma once

#include <type_traits>
#include <utility>

namespace playground {

template <typename Signature>
class FunctionRef;

template <typename Result, typename... Arguments>
class FunctionRef<Result(Arguments...)> {
 public:
  template <typename Callable>
  requires std::is_invocable_r_v<Result, const Callable&, Arguments...> FunctionRef(const Callable& callable)
      : callable_(&callable), call_([](const void* erased, Arguments... arguments) -> Result {
          return static_cast<Result>((*static_cast<const Callable*>(erased))(std::forward<Arguments>(arguments)...));
        }) {}

  Result operator()(Arguments... arguments) const { return call_(callable_, std::forward<Arguments>(arguments)...); }

 private:
  const void* callable_;
  Result (*call_)(const void*, Arguments...);
};

}  // namespace playground
