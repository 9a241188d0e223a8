// expect: leak
// The string's buffer is lost, since nothing calls ~string.
#include <new>
#include <string>
template <class T>
struct Vec {
  T* data = static_cast<T*>(::operator new(4 * sizeof(T)));
  int size = 0;
  void push(const T& x) { new (data + size++) T(x); }
  ~Vec() { ::operator delete(data); }
};
int main() {
  Vec<std::string> names;
  names.push("a name of more than fifteen letters");
}
