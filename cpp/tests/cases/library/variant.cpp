// expect: ok
#include <iostream>
#include <map>
#include <memory>
#include <string>
#include <variant>
#include <vector>
using namespace std;
template <char Name, bool MovesSafely>
struct Loud {
  int n;
  Loud(int n = 0) : n(n) {
    cout << Name << n << ' ';
    if (n < 0) throw n;
  }
  Loud(const Loud& o) : n(o.n) { cout << "copy" << Name << ' '; }
  Loud(Loud&& o) noexcept(MovesSafely) : n(o.n) { cout << "move" << Name << ' '; }
  Loud& operator=(const Loud& o) {
    cout << "=copy" << Name << ' ';
    n = o.n;
    return *this;
  }
  Loud& operator=(Loud&& o) {
    cout << "=move" << Name << ' ';
    n = o.n;
    return *this;
  }
  ~Loud() { cout << '~' << Name << n << ' '; }
};
using A = Loud<'A', true>;
using B = Loud<'B', false>;
struct Node;
using Tree = variant<monostate, int, unique_ptr<Node>>;
struct Node {
  Tree left, right;
};
struct Sum {
  int operator()(monostate) const { return 0; }
  int operator()(int n) const { return n; }
  int operator()(const unique_ptr<Node>& node) const { return visit(*this, node->left) + visit(*this, node->right); }
};
template <class... F>
struct Overloaded : F... { using F::operator()...; };
template <class... F>
Overloaded(F...) -> Overloaded<F...>;
int main() {
  {
    variant<A, B> v, w(in_place_index<1>, 2), x(in_place_type<A>, 3);
    A a(4);
    B b(5);
    cout << "| ", v = a, cout << "| ", v = b, cout << "| ", v = a, cout << "| ", v = B(6), cout << "| ", v = x;
    cout << "| ", v = w, cout << "| ", v = std::move(x), cout << "| ", v.emplace<A>(7), cout << "| ", v.swap(w);
    cout << "| ", swap(w, x), cout << "| ";
    auto copy = v, moved = std::move(w);
    try {
      v.emplace<0>(-1);
    } catch (int) {
      cout << v.valueless_by_exception() << (v.index() == variant_npos);
    }
  }
  cout << '\n';
  vector<variant<int, double, string, bool>> cells{1, 2.5, "text", true, 'c', 1.5f};
  for (const auto& cell : cells) visit([&](const auto& value) { cout << cell.index() << ':' << value << ' '; }, cell);
  if (auto* text = get_if<string>(&cells[2])) *text += "!";
  get<0>(cells[0]) += 4;
  cout << get<string>(cells[2]) << get<int>(cells[0]) << holds_alternative<int>(cells[1]) << !get_if<1>(&cells[0])
       << (cells[0] < cells[1]) << (cells[0] == cells[4]) << (cells[0] != cells[4]) << (cells[4] >= cells[0]) << '\n';
  try {
    get<bool>(cells[0]);
  } catch (const bad_variant_access& e) {
    cout << e.what() << '\n';
  }
  variant<int, long> p = 2, q = 3L;
  cout << visit([](auto one, auto other) -> long { return one * other; }, p, q) << variant_size_v<decltype(p)> << variant<float, long>(0).index() << is_copy_constructible_v<Tree> << '\n';

  vector<Tree> forest;
  forest.push_back(make_unique<Node>(Node{3, make_unique<Node>(Node{4, {}})}));
  forest.emplace_back(5);
  Tree taken = std::move(forest[0]);
  cout << visit(Sum{}, taken) << !get<2>(forest[0]) << '\n';
  taken = monostate{};
  visit(Overloaded{[](monostate) { cout << "none\n"; }, [](const auto&) { cout << "some\n"; }}, taken);
}
