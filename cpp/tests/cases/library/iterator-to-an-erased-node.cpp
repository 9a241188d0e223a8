// expect: use-after-free
// Erasing an entry ends the iterator that names it.
#include <map>

int main() {
  std::map<int, int> squares{{1, 1}, {2, 4}};
  for (auto place = squares.begin(); place != squares.end(); ++place) {  // here
    if (place->first == 1) squares.erase(place);
  }
}
