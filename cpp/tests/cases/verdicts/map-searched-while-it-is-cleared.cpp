// expect: use-after-free
#include <map>
struct Member {
  ~Member();
};
std::map<int, Member> members;
Member::~Member() {
  members.erase(9);  // here
}
int main() {
  members[1], members[2];
  members.clear();
}
