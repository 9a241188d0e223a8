// expect: ok
#include <algorithm>
#include <cstdio>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <deque>
#include <list>
#include <sstream>
#include <vector>
using namespace std;
struct Point {
  int x, y;
  friend istream& operator>>(istream& in, Point& p) {
    char c;
    return in >> c >> p.x >> c >> p.y >> c;
  }
};
void show(const string& what) { cout << '[' << what << "] " << cin.rdstate() << ' ' << cin.gcount() << endl; }
int main() {
  cin.tie(NULL);
  cout.tie(0);
  int age;
  string name;
  cin >> age;
  getline(cin, name), show(name);
  getline(cin >> ws, name), show(name);
  char small[5];
  cin.getline(small, 5), show(small);
  cin.getline(small, 5), show(small);
  cin.getline(small, 5), show(small);
  cin.clear();
  cin.ignore(numeric_limits<streamsize>::max(), '\n'), show("ignored");
  cin.get(small, 5), show(small);
  cin.get(small, 5), show(small);
  cin.clear();
  cin.ignore();
  cin >> setw(3) >> small, show(small);
  cin >> small, show(small);
  cout << cin.get() << ' ' << cin.peek() << ' ';
  char c;
  cin.get(c).unget().get(c).putback('Z');
  cin >> name, show(name);
  Point p;
  cin >> p >> quoted(name);
  cout << p.x + p.y << quoted(name) << name << '\n';
  scanf("%d", &age);
  cout << age << (char)getchar();
  cin >> age;
  cout << age << '\n';
  getline(cin, name, ';'), show(name);
  while (!(cin >> age)) {
    cout << "again " << age << '\n';
    cin.clear();
    cin.ignore(1000, '\n');
  }
  cin.read(small, 3), show(string(small, 3));
  vector<int> rest{istream_iterator<int>(cin), istream_iterator<int>()};
  copy(rest.begin(), rest.end(), ostream_iterator<int>(cout, ","));
  show("end");
  auto numbers = [](auto all) {
    istringstream first("1 0 3"), second("4 5"), third("6");
    using It = istream_iterator<int>;
    all = decltype(all)(It(first), It());
    all.insert(next(all.begin()), It(second), It());
    for (int n : all) cout << n;
    all.assign(It(third), It());
    cout << all.size() << ' ';
  };
  numbers(vector<int>()), numbers(list<int>()), numbers(deque<int>()), numbers(vector<bool>());
  cin.clear();
  cout << (cin.get() == EOF) << cin.eof() << cin.fail() << !getline(cin, name) << name << '\n';
}
