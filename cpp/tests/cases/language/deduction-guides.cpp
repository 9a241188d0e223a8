// expect: ok
#include <array>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>
using namespace std;
#define IS(value, ...) static_assert(is_same_v<decltype(value), __VA_ARGS__>)
template <class T>
struct Box {
  T value;
  Box(const T& value) : value(value) {}
  Box(T&& value) : value(std::move(value)) {}
  T get() const { return value; }
};
Box(const char*)->Box<string>;
Box(short)->Box<long>;
template <class T>
struct Handle {
  Handle(T) {}
  Handle(T*) {}
};
template <class T>
struct Stack {
  using size_type = size_t;
  vector<T> items;
  Stack(size_type n, T item) : items(n, item) {}
  Stack(initializer_list<T> all) : items(all) {}
  template <class I>
  Stack(I first, I last) : items(first, last) {}
};
template <class I>
Stack(I, I) -> Stack<typename iterator_traits<I>::value_type>;
template <class A, class B>
struct Both {
  A a;
  B b;
};
template <class A, class B>
Both(A, B) -> Both<A, B>;
template <class T = int>
struct Defaulted { T value{}; };
template <class... Ts>
struct overloaded : Ts... { using Ts::operator()...; };
template <class... Ts>
overloaded(Ts...) -> overloaded<Ts...>;
struct Named {
  string name;
  Named(string name) : name(name) {}
  ~Named() { cout << "~" << name << "\n"; }
};
struct Aged {
  int age;
  Aged(int age) : age(age) {}
};
template <class... Parts>
struct Mixed : public Parts... {
  template <class... A>
  Mixed(A... arguments) : Parts(arguments)... {}
};
int twice(int n) { return 2 * n; }
int main() {
  int n = 4;
  IS(Box("a"), Box<string>);
  IS(Box(n), Box<int>);
  IS(Box(1.5), Box<double>);
  IS(Box(short(1)), Box<long>);
  IS(Box(Box(1)), Box<int>);
  IS(Handle(&n), Handle<int>);
  IS(Defaulted(), Defaulted<int>);
  vector numbers{3, 1, 2};
  Stack range(numbers.begin(), numbers.end()), listed{1, 2};
  IS(range, Stack<int>);
  IS(Stack(2, 'c'), Stack<char>);
  Both both{1, "b"};
  IS(both, Both<int, const char*>);
  IS(vector(2, 1.0), vector<double>);
  IS(vector(2, 3), vector<int>);
  IS(vector{numbers}, vector<int>);
  IS((vector{numbers.begin(), numbers.end()}), vector<vector<int>::iterator>);
  IS(list(numbers.begin(), numbers.end()), list<int>);
  IS((deque{1, 2}), deque<int>);
  IS((list{"a"}), list<const char*>);
  IS(pair(1, "a"), pair<int, const char*>);
  IS(tuple(n, "a", 1.0), tuple<int, const char*, double>);
  IS(tuple(pair(1, 2)), tuple<int, int>);
  IS(optional("a"), optional<const char*>);
  IS((array{1, 2, 3}), array<int, 3>);
  set sorted(numbers.begin(), numbers.end());
  map ages{pair{"ann"s, 20}, {"bo"s, 30}};
  unordered_map copied(ages.begin(), ages.end());
  IS(copied, unordered_map<string, int>);
  IS((set{1, 2}), set<int>);
  IS(less(), less<void>);
  shared_ptr owner = make_unique<int>(7);
  weak_ptr watcher = owner;
  shared_ptr again(watcher);
  mutex guarded;
  { lock_guard lock(guarded); }
  { scoped_lock lock(guarded); }
  function plain = twice;
  function counter = [n](const string& text) mutable { return text.size() + n++; };
  IS(counter, function<size_t(const string&)>);
  overloaded print{[](int k) { cout << "int " << k << "\n"; }, [owner](const string& s) { cout << s << *owner << "\n"; },
                   [](auto other) { cout << "other " << other << "\n"; }};
  print(1);
  print("text"s);
  print(2.5);
  Mixed<Named, Aged> mixed("Ann", 3);
  cout << Box("boxed").get() << *sorted.begin() << copied["bo"] << plain(2) << counter("ab") << counter("ab") << again.use_count()
       << mixed.age << sizeof print << "\n";
}
