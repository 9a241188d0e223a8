// expect: ok
// Which of the standard pointers can be made from, assigned from and reset to what.
#include <cstdio>
#include <memory>
#include <type_traits>
using namespace std;
struct Tool {};
struct Saw : Tool {};
struct Shed {
  void operator()(const Tool*) const {}
};
struct SawShed {
  using pointer = Saw*;
  void operator()(Saw*) const {}
};
struct Fixed {
  const int mark = 0;
  void operator()(const Tool*) const {}
};
using Function = void (*)(Tool*);

template <class P, class X>
auto resets(int) -> decltype(declval<P&>().reset(declval<X>()), true_type());
template <class P, class X>
false_type resets(long);
template <class P, class X>
int ways() {
  return is_constructible_v<P, X> + 2 * is_convertible_v<X, P> + 4 * is_assignable_v<P&, X> + 8 * decltype(resets<P, X>(0))::value + 16 * is_constructible_v<P, X, Shed>;
}
template <class P, class... X>
void printWays() { (printf(" %2d", ways<P, X>()), ...); }
template <class P>
void printRow() {
  printf("%d%d", is_default_constructible_v<P>, is_move_assignable_v<P>);
  printWays<P, Tool*, Saw*, const Tool*, nullptr_t, auto_ptr<Saw>>();
  printWays<P, unique_ptr<Saw>, unique_ptr<Tool[]>, unique_ptr<Saw[]>, unique_ptr<Tool, Shed>, unique_ptr<Tool, Shed&>, unique_ptr<int, SawShed>>();
  printWays<P, shared_ptr<Saw>, shared_ptr<Tool[]>, shared_ptr<Saw[]>, shared_ptr<Tool[2]>, weak_ptr<Saw>>();
  puts("");
}
template <class... P>
void printRows() { (printRow<P>(), ...); }

int main() {
  printRows<unique_ptr<Tool>, unique_ptr<Tool[]>, unique_ptr<const Tool[]>, unique_ptr<Tool, Shed>, unique_ptr<Tool, const Shed&>, unique_ptr<Tool, Function>, unique_ptr<Tool, Fixed>, unique_ptr<int, SawShed>>();
  printRows<shared_ptr<Tool>, shared_ptr<void>, shared_ptr<const Tool[]>, shared_ptr<Tool[3]>, weak_ptr<Tool>>();
}
