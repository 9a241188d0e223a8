#include <iostream>
using namespace std;

template <typename T>
struct Block {
  T* object;
  int strong;
  int weak;
  Block(T* p) : object(p), strong(1), weak(0) {}
};

template <typename T>
class Strong {
 public:
  Block<T>* block;

  Strong() : block(nullptr) {}
  explicit Strong(T* p) { block = new Block<T>(p); }

  Strong(const Strong& other) {
    block = other.block;
    if (block != nullptr) block->strong++;
  }

  ~Strong() { drop(); }

  Strong& operator=(const Strong& other) {
    Block<T>* incoming = other.block;
    if (incoming != nullptr) incoming->strong++;
    drop();
    block = incoming;
    return *this;
  }

  void drop() {
    if (block == nullptr) return;
    block->strong--;
    if (block->strong == 0) {
      delete block->object;
      block->object = nullptr;
      if (block->weak == 0) delete block;
    }
    block = nullptr;
  }

  T* operator->() const { return block->object; }
  bool isNull() const { return block == nullptr; }
};

template <typename T>
class Weak {
  Block<T>* block;

 public:
  Weak(const Strong<T>& owner) {
    block = owner.block;
    block->weak++;
  }

  Weak(const Weak& other) {
    block = other.block;
    block->weak++;
  }

  ~Weak() {
    block->weak--;
    if (block->weak == 0 && block->strong == 0) delete block;
  }

  Strong<T> lock() const {
    Strong<T> result;
    if (block->strong > 0) {
      result.block = block;
      block->strong++;
    }
    return result;
  }
};

struct Player {
  int score;
  Player(int s) : score(s) {}
  ~Player() { cout << "player with " << score << " leaves" << endl; }
};

void watch(Weak<Player> seat) {
  Strong<Player> player = seat.lock();
  if (player.isNull()) {
    cout << "empty seat" << endl;
    return;
  }
  cout << "score " << player->score << endl;
}

int main() {
  Strong<Player> ann(new Player(10));
  Weak<Player> seat(ann);
  watch(seat);
  {
    Strong<Player> copy = ann;
    Weak<Player> another(copy);
    copy->score += 5;
  }
  Strong<Player> bob(new Player(20));
  Strong<Player>& same = bob;
  bob = same;
  watch(bob);
  watch(seat);
  ann = bob;
  watch(seat);
  bob.drop();
  Strong<Player> nobody = bob;
  cout << ann->score << endl;
  ann = nobody;
}
