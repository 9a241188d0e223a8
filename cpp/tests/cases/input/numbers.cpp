// expect: ok
// Each text is read as each type: what is stored, the stream's state, and what is left.
#include <iostream>
#include <sstream>
using namespace std;
template <class T>
void read(const string& text, ios_base& (*manner)(ios_base&) = dec) {
  istringstream in(text);
  T value = 1;
  in >> manner >> value;
  cout << ' ' << +value << '/' << in.rdstate() << '/';
  in.clear();
  string rest;
  getline(in, rest);
  cout << rest;
}
int main() {
  for (string text; getline(cin, text);) {
    cout << '[' << text << ']';
    read<int>(text), read<short>(text), read<unsigned>(text), read<long long>(text), read<size_t>(text);
    read<double>(text), read<float>(text), read<bool>(text), read<char>(text), read<unsigned char>(text);
    read<int>(text, hex), read<int>(text, oct), read<bool>(text, boolalpha), read<int>(text, noskipws);
    cout << '\n';
  }
}
