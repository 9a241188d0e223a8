// expect: ok
// Manipulators, and reading from a string stream.
#include <iomanip>
#include <iostream>
#include <sstream>

int main() {
  std::cout << std::setw(6) << 42 << std::left << std::setfill('.') << std::setw(6) << "ab" << std::internal << std::setw(6) << -7 << "\n";
  std::cout << std::hex << std::showbase << 255 << " " << -1 << std::dec << " " << std::boolalpha << true << " " << std::quoted("a\"b") << "\n";
  std::cout << 1.0 / 3 << " " << 1e10 << " " << std::fixed << std::setprecision(2) << 2.675f << " " << std::scientific << 1234.5 << std::endl;
  std::ostringstream out;
  out << "n=" << 5 << ',' << 2.5;
  std::istringstream in(out.str() + " rest of it");
  std::string name;
  int n = 0;
  char comma = 0;
  double x = 0;
  std::getline(in, name, '=') >> n >> comma >> x;
  std::cout << name << n << comma << x << "\n";
  while (in >> name) std::cout << name << "|";
  std::cout << in.eof() << in.fail();
}
