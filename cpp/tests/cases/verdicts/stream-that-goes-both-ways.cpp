// expect: ok
#include <iostream>
#include <sstream>
struct Point {
  int x = 0;
};
std::istream& operator>>(std::istream& in, Point& point) { return in >> point.x; }
std::ostream& operator<<(std::ostream& out, const Point& point) { return out << point.x; }
bool isBroken(const std::ios& stream) { return stream.fail(); }
int main() {
  std::stringstream both;
  std::istream* in = &both;
  std::ostream* out = &both;
  *out << std::hex << Point{255};
  Point point;
  *in >> point;
  std::cout << point << out->eof() << isBroken(both) << '\n';
  both >> point;
  std::cout << !*out << isBroken(*in) << '\n';
  std::istringstream("12") >> point;
  std::cout << (std::ostringstream() << point << '!').str() << '\n';
}
