// expect: ok
#include <string>
std::ostream& operator<<(std::ostream&, const struct Tag&);
void load(std::ifstream&, std::stringstream&);
#include <iostream>
using namespace std;
int main() {
  setlocale(LC_ALL, "Klingon");
  srand(time(0));
  int row[] = {1, 3, 5};
  cout << plus<int>()(1, 2) << *lower_bound(row, row + 3, 2) << (clock() >= 0) << '\n';
}
