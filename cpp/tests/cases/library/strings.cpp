// expect: ok
// A string's interface, growth and exceptions.
#include <iostream>
#include <stdexcept>
#include <string>
#include <string_view>

template <class F>
void attempt(F action) {
  try {
    action();
  } catch (const std::logic_error& error) {
    std::cout << error.what() << "\n";
  }
}

int main() {
  std::string s = "hello";
  for (int i = 0; i < 4; ++i) std::cout << (s += " world").capacity() << " ";
  s.replace(0, 5, "bye").insert(3, 2, '!').erase(12);
  std::cout << s << s.find("wor") << s.rfind('o') << s.find_first_not_of("bye") << (s.find("x") == std::string::npos) << "\n";
  std::string moved = std::move(s);
  std::cout << s.empty() << moved.substr(6, 3) + '?' + std::to_string(1.5) << (moved < "c") << ("bye" != moved) << sizeof s << "\n";
  std::string_view view = moved;
  view.remove_prefix(3);
  std::cout << view << view.starts_with("!!") << std::string(view.substr(2)) << std::stoi(" -12px") << std::stod("2.5e1") << "\n";
  using namespace std::literals;
  std::cout << ("a\0b"s + "c").size() << "de"sv.size() << "\n";
  attempt([&] { moved.at(40); });
  attempt([&] { moved.substr(40); });
  attempt([] { std::stoi("px"); });
  attempt([] { std::stoi("99999999999"); });
}
