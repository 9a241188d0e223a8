// expect: ok
#include <cstdio>
#include <stdexcept>
#include <string>
int main() {
  std::string text;
  try {
    text.resize(text.max_size() + 1);
  } catch (const std::length_error& e) {
    std::puts(e.what());
  }
}
