// expect: leak 2
// fixed: weak_ptr<Tree> a;
#include <memory>
#include <vector>
using namespace std;
struct Tree {
  shared_ptr<Tree> a;
  vector<shared_ptr<Tree>> b;
};
int main() {
  auto kid = make_shared<Tree>();
  auto root = make_shared<Tree>();
  kid->a = root;
  root->b.push_back(kid);
}
