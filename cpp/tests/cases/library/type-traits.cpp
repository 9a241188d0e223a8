// expect: ok
// Traits, enable_if and typeid.
#include <iostream>
#include <memory>
#include <type_traits>
#include <typeinfo>

template <class T, std::enable_if_t<std::is_integral_v<T>, int> = 0>
const char* kind(T) { return "whole"; }
template <class T, std::enable_if_t<!std::is_integral_v<T>, int> = 0>
const char* kind(T) { return "other"; }

int main() {
  using Sole = std::unique_ptr<int>;
  std::cout << kind(1) << kind(1.0) << std::is_copy_constructible_v<Sole> << std::is_nothrow_move_constructible<Sole>::value
            << std::is_same_v<std::decay_t<const int&>, int> << std::is_pointer_v<std::decay_t<int[2]>> << std::is_signed_v<char> << std::is_rvalue_reference_v<decltype(std::move(std::cout))> << typeid(int*).name() << (typeid(int) == typeid(const int));
}
