// expect: ok
// Each result is worked out twice, as a constant and by the machine, at the edges of what is defined.
#include <climits>
#include <iostream>

template <class To>
constexpr To convert(double number) { return static_cast<To>(number); }
constexpr int remainderOf(int left, int right) { return left % right; }
constexpr long shiftLeft(long value, int count) { return value << count; }

template <auto Constant, class T>
void show(T computed) { std::cout << +Constant << ' ' << +computed << '\n'; }
#define BOTH(expression) show<(expression)>(expression)

int main() {
  BOTH(convert<unsigned long>(1e19));
  BOTH(convert<long>(9.2e18));
  BOTH(convert<long>(-9223372036854775808.0));
  BOTH(convert<unsigned long>(-0.9));
  BOTH(convert<unsigned>(4294967295.9));
  BOTH(convert<signed char>(-128.9));
  BOTH(remainderOf(INT_MIN + 1, -1));
  BOTH(remainderOf(-7, 2));
  BOTH(shiftLeft(-1, 63));
}
