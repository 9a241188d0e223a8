// expect: null-dereference
// says: added that entry
#include <map>
struct Seat {
  int row;
};
int main() {
  std::map<int, Seat*> seats;
  return seats[4]->row;
}
