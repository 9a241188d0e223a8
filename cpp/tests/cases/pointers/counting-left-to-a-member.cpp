// expect: ok
// The pointer has no special members of its own: a field does all the counting.
#include <functional>
#include <utility>

class Share {
  struct State {
    int count;
    std::function<void()> end;
  };
  State* state = nullptr;

 public:
  Share() = default;
  explicit Share(std::function<void()> end) : state(new State{1, end}) {}
  Share(const Share& other) : state(other.state) {
    if (state) ++state->count;  // without: copy
  }
  Share& operator=(Share other) {
    std::swap(state, other.state);
    return *this;
  }
  ~Share() {
    if (!state || --state->count) return;
    state->end();
    delete state;
  }
};

template <class T>
struct Cursor {
  T* at;
  Cursor(T* at) : at(at) {}
  T* operator->() const { return at; }
};

template <class T>
class Counted {
  T* object = nullptr;
  Share share;

  static std::function<void()> ending(T* raw) {
    return [raw] { delete raw; };
  }

 public:
  Counted() = default;
  explicit Counted(T* raw) : object(raw), share(ending(raw)) {}
  T* operator->() const { return object; }
};

int main() {
  Counted<int> a(new int(1)), b;
  b = a;
  a = Counted<int>(new int(2));
}
