// expect: ok
#include <iostream>
#include <sstream>
#include <string>

std::istream& readLine(std::istream& in, std::string& line) {
  line.clear();
  std::istream::sentry guard(in, true);
  if (!guard) return in;
  for (int c = in.rdbuf()->sbumpc(); c != ';'; c = in.rdbuf()->sbumpc()) {
    if (c == EOF) {
      in.setstate(std::ios::eofbit);
      break;
    }
    line += static_cast<char>(c);
  }
  return in;
}

int main() {
  std::istringstream text(" one; two");
  for (std::string line; readLine(text, line);) std::cout << '[' << line << ']' << text.eof();
  std::istringstream blanks("  x");
  std::istream::sentry skipping(blanks);
  std::cout << bool(skipping) << static_cast<char>(blanks.peek()) << '\n';
}
