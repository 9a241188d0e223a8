// expect: ok
// never: \w
#include <algorithm>
#include <cctype>
#include <cstdio>
#include <cstring>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

int main() {
  string s = "hello";
  s += " world, this is long";
  s.erase(3);
  s.append(5, 'x');
  s.insert(1, "abc");
  s.replace(0, 2, "q");
  s.pop_back();
  s.resize(30, 'y');
  s.resize(4);
  cout << s << s[s.size()] + 0 << s.capacity();

  string t = move(s);
  s = "re";
  s.swap(t);
  t.swap(t);
  cout << s << t;
  t = t.c_str() + 1;
  t += t;
  t.shrink_to_fit();
  t.clear();
  t.push_back('z');
  cout << t << strlen(t.c_str());

  string f(15, 'a');
  for (char& c : f) c++;
  reverse(f.begin(), f.end());
  sort(f.begin(), f.end());
  cout << f << string(f.rbegin(), f.rend()) << string(f.begin(), f.begin() + 3);
  f.erase(remove(f.begin(), f.end(), 'b'), f.end());
  cout << f.size();

  string a(20, 'a'), b(40, 'b');
  a = move(b);
  cout << b.capacity() << b.size() << a.capacity();
  b += "again";
  cout << b;
  string sh = "x";
  sh = move(a);
  a = "k";
  cout << a << sh.size();
  sh = move(a);
  cout << sh << sh.capacity();

  string buf(10, 0);
  snprintf(buf.data(), 11, "%d", 1234567890);
  cout << buf;
  ostringstream o;
  o << "abc" << 12 << string(20, 'c');
  o.str("z");
  o << 1;
  cout << o.str();
  string u(5, ' ');
  copy(buf.begin(), buf.begin() + 5, u.begin());
  transform(u.begin(), u.end(), u.begin(), ::toupper);
  cout << u << to_string(5) + "x";

  for (auto it = u.begin(); it != u.end();)
    if (*it == '5' || *it == '2') it = u.erase(it);
    else ++it;
  cout << u;
  u.assign(3, 'k');
  u.insert(u.begin(), 'j');
  u.reserve(100);
  cout << u << u.capacity();
  vector<char> vc(u.begin(), u.end());
  cout << string(vc.begin(), vc.end());

  string full(20, 'f');
  const char* kept = full.c_str();
  full.shrink_to_fit();
  cout << kept << erase(full, 'f');
}
